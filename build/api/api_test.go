package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// project is a small module with one of everything that the check must tell apart.
var project = map[string]string{
	"go.mod":             "module pyramids\n\ngo 1.26\n",
	"main.go":            "package main\nfunc Command() {}\nfunc main() {}\n",
	"internal/geom/a.go": "package geom\ntype Vec struct{ Across float64 }\n",
	"scenes/a_js.go":     "package scenes\nfunc InBrowser() {}\n",
	"scenes/a.go": `package scenes
import "pyramids/internal/geom"
const Gap = 4
var Width int
type Kind uint8
type Stage struct{ Away bool }
func (s *Stage) Pop() {}
type Page struct{ Heading string }
func Tell(stage *Stage, text string) {}
func Celebrate(page *Page) {}
func Title(name string, at geom.Vec) {}
func Sum(terms ...int) {}
func First[T any](items []T) {}
type Mover interface{ Move() }
type inner struct{ Depth int }
type Replay struct { Moves int; inner; playing bool }
func (r *Replay) Jump(move int) {}
func (r Replay) Rest() {}
func (r *Replay) Key(stage *Stage) {}
type hidden struct{ Reachable int }
func Reveal() hidden { return hidden{} }
`,
}

func writeProject(t *testing.T, edit *strings.Replacer) {
	t.Helper()
	for path, text := range project {
		writeFile(t, path, edit.Replace(text))
	}
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		t.Fatal(err)
	}
	err = os.WriteFile(path, []byte(text), 0o644)
	if err != nil {
		t.Fatal(err)
	}
}

// release enters a new copy of the project, and records its names.
func release(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeProject(t, strings.NewReplacer())
	writeFile(t, releasedFile, "")
	err := run(true)
	if err != nil {
		t.Fatal(err)
	}
}

func TestBreakingEditsFail(t *testing.T) {
	release(t)
	for _, c := range []struct{ name, from, to, blamed string }{
		{"a renamed function", "Title", "Caption", "Title"},
		{"a parameter's type", "name string", "name []byte", "Title"},
		{"a slice for a variadic", "...int", "[]int", "Sum"},
		{"a tighter constraint", "T any", "T comparable", "First"},
		{"a constant's value", "Gap = 4", "Gap = 5", "Gap"},
		{"a constant's type", "Gap = 4", "Gap int = 4", "Gap"},
		{"a variable's type", "Width int", "Width int64", "Width"},
		{"an underlying type", "Kind uint8", "Kind string", "Kind"},
		{"a removed field", "Moves int;", "", "Replay.Moves"},
		{"a removed promoted field", "Depth int", "", "Replay.Depth"},
		{"a field of an unexported result", "Reachable int", "", "hidden.Reachable"},
		{"an incomparable struct", "playing bool", "playing []bool", "Replay: comparable"},
		{"a removed method", "Jump", "jump", "Replay.Jump"},
		{"a method that now needs a pointer", "(r Replay)", "(r *Replay)", "Replay.Rest"},
		{"a method that now needs a stage", "move int", "stage *Stage", "Replay.Jump"},
		{"a method added to an interface", "Move()", "Move(); Stop()", "Mover"},
		{"a name on one system", "InBrowser", "inBrowser", "InBrowser"},
	} {
		t.Run(c.name, func(t *testing.T) {
			writeProject(t, strings.NewReplacer(c.from, c.to))
			// Recording must not be a way around the check.
			err := run(true)
			if err == nil || !strings.Contains(err.Error(), "pyramids/scenes."+c.blamed) {
				t.Errorf("%s was not blamed: %v", c.blamed, err)
			}
		})
	}
}

func TestHarmlessEditsPass(t *testing.T) {
	release(t)
	for _, c := range []struct{ name, from, to string }{
		{"a new name", "var Width", "var Height, Width"},
		{"a new field", "Moves int", "At, Moves int"},
		{"a renamed parameter", "name string", "text string"},
		{"a renamed type parameter", "[T any](items []T)", "[E any](items []E)"},
		{"a method that no longer needs a pointer", "(r *Replay) Jump", "(r Replay) Jump"},
		{"a field that is no longer promoted", "inner;", "Depth int;"},
		{"the inside of an internal type", "Across float64", "Along []int"},
		{"a command's name", "Command", "command"},
		{"the stage's field", "Away bool", ""},
		{"the stage's method", "Pop", "Close"},
		{"a page's field", "Heading string", ""},
		{"a function that takes the stage", "Tell", "Say"},
		{"a function that takes a page", "Celebrate", "Cheer"},
		{"a method that takes the stage", "Key", "Press"},
	} {
		t.Run(c.name, func(t *testing.T) {
			writeProject(t, strings.NewReplacer(c.from, c.to))
			err := run(false)
			if err != nil {
				t.Error(err)
			}
		})
	}
}
