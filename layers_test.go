package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// floors is every package, from the bottom up. A package may import its own floor and those beneath it,
// less whatever its floor forbids. A name that ends in a slash stands for all that is under it too.
var floors = []struct{ packages, forbidden string }{
	{"internal/fault rules/", engine + "|" + files + "|time|math/rand.*"},
	{"internal/plaintext internal/geom internal/letters internal/text internal/settings internal/stats", engine + "|" + files + "|pyramids/rules/.*/(solver|bot)"},
	{"internal/store", engine + "|pyramids/rules/.+|pyramids/internal/text"},
	{"internal/match internal/share", engine + "|pyramids/internal/store"},
	{"internal/journey", engine + "|" + files},
	{"internal/referee internal/backup", engine + "|" + files},
	{"internal/dom sprites/ audio fonts", storage + "|pyramids/internal/match"},
	{"scenes/kit/action scenes/kit/input scenes/kit/tween scenes/kit/graph scenes/kit/ui scenes/kit/award", storage + "|pyramids/internal/match"},
	{"scenes/play/table scenes/cards/cardtable scenes/tiles/tileboard", storage + "|" + files + "|pyramids/rules/.*/(solver|bot)"},
	{"scenes scenes/pages scenes/lessons", "pyramids/internal/referee|pyramids/scenes/(cardtable|tileboard)"},
	{"scenes/play", "pyramids/internal/store|pyramids/rules/.+|pyramids/scenes/(cardtable|tileboard)"},
	{"scenes/games", files},
	{"scenes/menu scenes/statistics scenes/journeymap/ scenes/daily", files},
	{"internal/cli", engine + "|pyramids/(scenes|sprites|audio).*"},
	{"internal/app .", ""},
	{"internal/testing/ build/", ""},
}

const (
	engine  = ".*ebiten.*"
	files   = "os|os/.*|path/filepath|net|net/http|syscall.*"
	storage = "pyramids/internal/(store|referee|backup|stats|journey)"
)

func floorOf(pkg string) int {
	return slices.IndexFunc(floors, func(floor struct{ packages, forbidden string }) bool {
		return slices.ContainsFunc(strings.Fields(floor.packages), func(name string) bool {
			return pkg == name || strings.HasSuffix(name, "/") && strings.HasPrefix(pkg+"/", name)
		})
	})
}

// sources lists the Go files that are not tests, for every system.
func sources(t *testing.T) (names []string) {
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") && !strings.Contains(name, "testdata") {
			names = append(names, filepath.ToSlash(name))
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatal(len(names), err)
	}
	return names
}

func TestImportsOnlyGoDownstairs(t *testing.T) {
	for _, name := range sources(t) {
		floor := floorOf(path.Dir(name))
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil || floor < 0 {
			t.Fatalf("%s is on no floor, or cannot be read: %v", name, err)
		}
		forbidden := regexp.MustCompile("^(" + floors[floor].forbidden + ")$")
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			own, isOwn := strings.CutPrefix(imported, "pyramids/")
			if forbidden.MatchString(imported) || isOwn && floorOf(own) > floor {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}
