package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// release is one run of the build.
type release struct {
	folder, scratch string
	commit          string
	version         string // three numbers: the highest tag's, or 0.0.0
	commits         string // how many lead up to this one, or empty without the whole history
	webGame         func() (webGame, error)
	carried         func() ([]byte, error)
}

// platform is a system and a processor, as Go names them. Its zero value is this machine.
type platform struct{ os, arch string }

// goTool runs the go command with nothing from the environment that would change what it builds.
func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false", "GOAMD64=v1", "GOARM64=v8.0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// compile builds the game, lets finish alter the file if it is set, and returns the result.
func (r release) compile(p platform, linkerFlags string, finish func(path string) error, goFlags ...string) ([]byte, error) {
	path := filepath.Join(r.scratch, "program.exe")
	defer func() { _ = os.Remove(path) }()
	flags := fmt.Sprintf("-s -w -buildid= -X pyramids/internal/cli.version=%s %s", r.commit, linkerFlags)
	_, err := p.goTool(slices.Concat([]string{"build", "-trimpath", "-ldflags", flags, "-o", path}, goFlags, []string{"."})...)
	if err == nil && finish != nil {
		err = finish(path)
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// carriedPath is the empty file that a desktop build takes the web game for.
const carriedPath = "internal/online/site/carried.zip"

// compileDesktop is compile, for a program that carries the web game. The source is left as it is.
func (r release) compileDesktop(p platform, linkerFlags string, finish func(path string) error) ([]byte, error) {
	carried, err := r.carried()
	if err != nil {
		return nil, err
	}
	game := file{name: "web.zip", data: carried}
	replacements := map[string]string{carriedPath: filepath.Join(r.scratch, game.name)}
	overlay := file{name: "overlay.json", data: []byte(asJSON(struct{ Replace map[string]string }{replacements}))}
	if err := writeFiles(r.scratch, []file{game, overlay}); err != nil {
		return nil, err
	}
	return r.compile(p, linkerFlags, finish, "-overlay", filepath.Join(r.scratch, overlay.name))
}
