package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// git is silent where there is no git, or no repository.
func git(args ...string) string {
	out, _ := exec.Command("git", args...).Output()
	return strings.TrimSpace(string(out))
}

var threeNumbers = regexp.MustCompile(`\d+\.\d+\.\d+`)

func describeRelease(folder, scratch string) release {
	r := release{folder: folder, scratch: scratch}
	r.commit = fmt.Sprintf("%.12s", cmp.Or(git("rev-parse", "HEAD"), checkedOutCommit(), "unknown"))
	if git("status", "--porcelain", "--untracked-files=no") != "" {
		r.commit += "+changes"
	}
	// The highest tag, since after a merge the nearest may be an older one.
	tags := git("tag", "--list", "v*", "--merged", "HEAD", "--sort=-version:refname")
	r.version = cmp.Or(threeNumbers.FindString(tags), "0.0.0")
	if git("rev-parse", "--is-shallow-repository") == "false" {
		r.commits = git("rev-list", "--count", "HEAD")
	}
	r.webGame = sync.OnceValues(r.buildWebGame)
	return r
}

// debianVersion rises with each commit. Its "+r" sorts after the "+g" and bare commit of the first release.
func (r release) debianVersion() string {
	return fmt.Sprintf("%s+r%s.g%s", r.version, cmp.Or(r.commits, "0"), r.commit)
}

// checkedOutCommit is for a clone on a machine without git.
func checkedOutCommit() string {
	head, _ := os.ReadFile(filepath.Join(".git", "HEAD"))
	if branch, ok := strings.CutPrefix(strings.TrimSpace(string(head)), "ref: "); ok {
		head, _ = os.ReadFile(filepath.Join(".git", filepath.FromSlash(branch)))
	}
	return strings.TrimSpace(string(head))
}
