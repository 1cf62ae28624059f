package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
		t.Skipf("this test needs %s, which is not installed", program)
	}
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func TestDebianVersionsRiseWithEveryCommit(t *testing.T) {
	packages := t.TempDir()
	t.Chdir(t.TempDir())
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	history := []string{"commit", "commit", "commit", "commit", "commit", "commit", "commit", "commit", "commit", "commit",
		"tag v0.9.0", "commit", "tag v0.10.0", "commit", "tag v0.9.1", "commit"}
	output(t, "git", "init")
	before := "0.0.0+gffffffffffff+changes" // the highest that the first release could make
	for _, step := range history {
		args := strings.Fields(step)
		if step == "commit" {
			args = strings.Fields("-c user.name=Test -c user.email=test@example.com commit --allow-empty -m Change")
		}
		output(t, "git", args...)
		check(t, writeFiles(packages, []file{{name: "a.deb", data: debian(describeRelease("", ""), "amd64", sample)}}))
		version := output(t, "dpkg-deb", "--field", filepath.Join(packages, "a.deb"), "Version")
		order := "gt"
		if step == "tag v0.9.1" { // lower than a tag that is there already
			order = "eq"
		}
		output(t, "dpkg", "--compare-versions", version, order, before)
		before = version
	}
	if !strings.HasPrefix(before, "0.10.0+") {
		t.Errorf("the last version is %s", before)
	}
}
