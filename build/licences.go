package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// gamepadTerms is kept here, as the engine embeds the database without them.
//
//go:embed notices/gamecontrollerdb.txt
var gamepadTerms string

// linked is a package, as `go list` describes it.
type linked struct {
	Dir                         string
	Module                      *module // nil in the standard library
	GoFiles, SFiles, EmbedFiles []string
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// linkedPackages is all that the program has from others, by module.
func (p platform) linkedPackages() (map[module][]linked, error) {
	root, rootErr := p.goTool("env", "GOROOT")
	listed, listErr := p.goTool("list", "-deps", "-json=Dir,Module,GoFiles,SFiles,EmbedFiles", ".")
	if err := cmp.Or(rootErr, listErr); err != nil {
		return nil, err
	}
	modules := map[module][]linked{}
	for decoder := json.NewDecoder(strings.NewReader(listed)); decoder.More(); {
		var pkg linked
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		if m := *cmp.Or(pkg.Module, &module{Path: "Go", Dir: root}); !m.Main {
			modules[m] = append(modules[m], pkg)
		}
	}
	return modules, nil
}

// licences gathers the terms of everything that is linked in.
func (p platform) licences() (file, error) {
	modules, listErr := p.linkedPackages()
	cyrillic, readErr := os.ReadFile("fonts/cyrillic/OFL.txt")
	if err := cmp.Or(listErr, readErr); err != nil {
		return file{}, err
	}
	text := []byte("Pyramids includes the following software and typefaces.\n")
	for _, m := range slices.SortedFunc(maps.Keys(modules), func(a, b module) int { return cmp.Compare(a.Path, b.Path) }) {
		terms, termsErr := m.terms(modules[m])
		notices, noticesErr := sourceNotices(modules[m])
		if err := cmp.Or(termsErr, noticesErr); err != nil {
			return file{}, err
		}
		text = append(text, terms...)
		if notices != "" {
			text = append(text, section(m.title("notices in its source"), notices)...)
		}
		if slices.ContainsFunc(modules[m], linked.hasGamepadDatabase) {
			text = append(text, section("SDL_GameControllerDB", gamepadTerms)...)
		}
	}
	text = append(text, section("Cyrillic letters from Computer Modern Unicode 0.7.0", string(cyrillic))...)
	return file{name: "LICENCES.txt", data: text}, nil
}

func section(title, text string) string { return "\n==== " + title + " ====\n\n" + text }

func (m module) title(part string) string {
	return strings.TrimSpace(m.Path+" "+m.Version) + ": " + part
}

func (pkg linked) hasGamepadDatabase() bool {
	return slices.ContainsFunc(pkg.EmbedFiles, func(name string) bool { return strings.HasPrefix(name, "gamecontrollerdb") })
}

// terms is the text of a module's licence files.
func (m module) terms(packages []linked) (string, error) {
	names := m.licenceFiles(packages)
	switch {
	case len(names) == 0 && m.Path == "Go": // some distributions keep it elsewhere
		return section("Go", "See https://go.dev/LICENSE\n"), nil
	case len(names) == 0:
		return "", fmt.Errorf("%s has no licence", m.Path)
	case m.Path == "golang.org/x/image":
		names = append(names, "font/gofont/ttfs/README") // the Go typeface's own terms
	}
	var text strings.Builder
	for _, name := range names {
		terms, err := os.ReadFile(filepath.Join(m.Dir, name))
		if err != nil {
			return "", err
		}
		text.WriteString(section(m.title(name), string(terms)))
	}
	return text.String(), nil
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// licenceFiles looks in each package's folder, and in those above it within the module.
func (m module) licenceFiles(packages []linked) (names []string) {
	seen := map[string]bool{}
	for _, pkg := range packages {
		for folder, _ := filepath.Rel(m.Dir, pkg.Dir); !seen[folder]; folder = filepath.Dir(folder) {
			seen[folder] = true
			entries, _ := os.ReadDir(filepath.Join(m.Dir, folder)) // reading its sources reports a failure
			for _, entry := range entries {
				if !entry.IsDir() && licenceName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" {
					names = append(names, filepath.ToSlash(filepath.Join(folder, entry.Name())))
				}
			}
		}
	}
	slices.Sort(names)
	return names
}

// sourceNotices is each comment that claims a copyright, once. Code taken from elsewhere often has its terms only there.
func sourceNotices(packages []linked) (string, error) {
	notices := map[string]bool{}
	for _, pkg := range packages {
		for _, name := range slices.Concat(pkg.GoFiles, pkg.SFiles) {
			source, err := os.ReadFile(filepath.Join(pkg.Dir, name))
			if err != nil {
				return "", err
			}
			for paragraph := range strings.SplitSeq(string(source), "\n\n") {
				if strings.Contains(paragraph, "Copyright") {
					notices[commentsIn(paragraph)] = true
				}
			}
		}
	}
	delete(notices, "")
	return strings.Join(slices.Sorted(maps.Keys(notices)), "\n"), nil
}

var commentLine = regexp.MustCompile(`(?m)^\s*(?://|/?\*) ?(.*)`)

func commentsIn(source string) string {
	var text strings.Builder
	for _, line := range commentLine.FindAllStringSubmatch(source, -1) {
		text.WriteString(line[1] + "\n")
	}
	return text.String()
}
