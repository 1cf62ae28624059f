package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// release is one run of the build.
type release struct {
	folder, scratch string
	commit          string
	version         string // three numbers: the highest tag's, or 0.0.0
	commits         string // how many lead up to this one, or empty without the whole history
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
func (r release) compile(p platform, linkerFlags string, finish func(path string) error) ([]byte, error) {
	path := filepath.Join(r.scratch, "program.exe")
	defer func() { _ = os.Remove(path) }()
	flags := fmt.Sprintf("-s -w -buildid= -X pyramids/internal/cli.version=%s %s", r.commit, linkerFlags)
	_, err := p.goTool("build", "-trimpath", "-ldflags", flags, "-o", path, ".")
	if err == nil && finish != nil {
		err = finish(path)
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licences gathers the terms of Go and of every module that is linked in.
func (p platform) licences() (file, error) {
	root, rootErr := p.goTool("env", "GOROOT")
	listed, listErr := p.goTool("list", "-deps", "-f", `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}`, ".")
	if err := cmp.Or(rootErr, listErr); err != nil {
		return file{}, err
	}
	modules := slices.Compact(slices.Sorted(strings.FieldsFuncSeq(listed, func(r rune) bool { return r == '\n' })))
	text := []byte("Pyramids includes the following software and typefaces.\n")
	for _, module := range append([]string{"Go|" + root}, modules...) {
		name, folder, _ := strings.Cut(module, "|")
		var found []string
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				found = append(found, entry.Name())
			}
		}
		if strings.HasPrefix(name, "golang.org/x/image ") {
			found = append(found, "font/gofont/ttfs/README") // the Go typeface's own terms
		}
		if len(found) == 0 && name == "Go" { // some distributions keep it elsewhere
			text = append(text, "\n==== Go ====\n\nSee https://go.dev/LICENSE\n"...)
		} else if len(found) == 0 {
			return file{}, fmt.Errorf("%s has no licence", name)
		}
		for _, relative := range found {
			terms, err := os.ReadFile(filepath.Join(folder, relative))
			if err != nil {
				return file{}, err
			}
			text = fmt.Appendf(text, "\n==== %s: %s ====\n\n%s", name, relative, terms)
		}
	}
	terms, err := os.ReadFile("fonts/cyrillic/OFL.txt")
	if err != nil {
		return file{}, err
	}
	text = fmt.Appendf(text, "\n==== Cyrillic letters from Computer Modern Unicode 0.7.0 ====\n\n%s", terms)
	return file{name: "LICENCES.txt", data: text}, nil
}
