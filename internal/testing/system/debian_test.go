package system

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// smallProject is a repository that the build packs as it does the game, in much less time.
type smallProject struct {
	*testing.T
	folder string
}

func newSmallProject(t *testing.T) smallProject {
	p := smallProject{t, t.TempDir()}
	for name, content := range map[string]string{
		"go.mod":                 "module small\n",
		"main.go":                "package main\nfunc main() {}\n",
		"fonts/cyrillic/OFL.txt": "terms",
	} {
		path := filepath.Join(p.folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(content), 0o600))
	}
	check(t, os.CopyFS(filepath.Join(p.folder, "build", "brotli"), os.DirFS(filepath.Join(projectRoot, "build", "brotli"))))
	p.output("git", "init")
	return p
}

func (p smallProject) output(program string, args ...string) string {
	p.Helper()
	command := exec.Command(need(p.T, program), args...)
	command.Dir, command.Env = p.folder, append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	out, err := command.CombinedOutput()
	if err != nil {
		p.Fatalf("%s %s: %v\n%s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (p smallProject) commit() {
	p.output("git", strings.Fields("-c user.name=Test -c user.email=test@example.com commit --allow-empty -m Change")...)
}

// pack builds the .deb, and gives its path.
func (p smallProject) pack() string {
	p.output(compile(p.T, "./build"), "-quick", "linux-amd64")
	return filepath.Join("dist", "pyramids-linux-amd64.deb")
}

func TestDpkgReadsTheDebianPackage(t *testing.T) {
	t.Parallel()
	p := newSmallProject(t)
	p.commit()
	p.output("git", "tag", "v1.2.3")
	deb, commit := p.pack(), p.output("git", "rev-parse", "--short=12", "HEAD")
	if fields := p.output("dpkg-deb", "--field", deb); !strings.Contains(fields, "Version: 1.2.3+r1.g"+commit+"\nArchitecture: amd64") {
		t.Errorf("the fields are:\n%s", fields)
	}
	p.output("dpkg-deb", "--extract", deb, "installed")
	p.output(filepath.Join(p.folder, "installed", "usr", "games", "pyramids"))
}

func TestDebianVersionsRiseWithEveryCommit(t *testing.T) {
	t.Parallel()
	p := newSmallProject(t)
	before := "0.0.0+gffffffffffff+changes" // the highest that the first release could make
	versionIs := func(order string) {
		t.Helper()
		version := p.output(compile(t, "./build"), "version")
		p.output("dpkg", "--compare-versions", version, order, before)
		before = version
	}
	for range 10 { // so that the count gains a digit
		p.commit()
		versionIs("gt")
	}
	for _, tag := range []struct{ name, order string }{{"v0.9.0", "gt"}, {"v0.10.0", "gt"}, {"v0.9.1", "eq"}} {
		p.output("git", "tag", tag.name)
		versionIs(tag.order)
		p.commit()
		versionIs("gt")
	}
	if !strings.HasPrefix(before, "0.10.0+") {
		t.Errorf("the last version is %s", before)
	}
	if packed := p.output("dpkg-deb", "--field", p.pack(), "Version"); packed != before {
		t.Errorf("the package has the version %s, not %s", packed, before)
	}
}
