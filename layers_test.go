package main

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers is every package, from the bottom up. A package may import its own layer and those beneath it,
// less whatever its layer forbids. A name that ends in a slash stands for all that is under it too.
var layers = []struct{ packages, forbidden string }{
	{"internal/fault rules/", engine + "|" + files + "|time|math/rand.*"},
	{"internal/ondemand", engine + "|net|net/http"},
	{"internal/plaintext internal/geom internal/letters internal/text internal/settings internal/stats", engine + "|" + files + "|" + searches},
	{"internal/store", engine + "|pyramids/rules/.+|" + words},
	{"internal/match internal/share", engine + "|pyramids/internal/store"},
	{"internal/referee internal/seat", engine + "|" + files + "|" + words + "|time|pyramids/internal/(store|stats|settings)"},
	{"internal/online/protocol internal/online/tables", engine + "|" + files + "|" + words + "|pyramids/internal/store"},
	{"internal/online/client", engine + "|net|net/http|" + words + "|pyramids/internal/(store|online/tables)"},
	{"internal/journey internal/honours internal/climb", engine + "|" + files},
	{"internal/local internal/backup internal/online/contacts", engine + "|" + files},
	{"internal/dom sprites/ audio fonts scenes/kit/", storage + "|pyramids/internal/(match|referee|seat)"},
	{"scenes/play/table scenes/cards/cardtable scenes/tiles/tileboard", storage + "|" + files + "|" + searches + "|pyramids/internal/referee"},
	{"scenes scenes/pages scenes/lessons", "pyramids/internal/(referee|local)|pyramids/scenes/(cards|tiles)/.*"},
	{"scenes/play", "pyramids/internal/store|" + searches + "|pyramids/scenes/(cards|tiles)/.*"},
	{"scenes/ceremony scenes/company", files + "|pyramids/internal/referee|pyramids/scenes/(cards|tiles)/.*"},
	{"scenes/tiles", files + "|pyramids/internal/referee"},
	{"scenes/cards scenes/games scenes/standings", files + "|pyramids/internal/referee"},
	{"scenes/menu scenes/lobby scenes/statistics scenes/cabinet scenes/climb scenes/journeymap/ scenes/daily scenes/dynasty", files + "|pyramids/internal/referee"},
	{"internal/online/database internal/online/server internal/online/site internal/online/night", engine + "|pyramids/(scenes|sprites|audio|internal/(store|local)).*"},
	{"internal/cli", engine + "|pyramids/(scenes|sprites|audio).*"},
	{"internal/app .", ""},
	{"internal/testing/ build/ docs/bot", ""},
}

const (
	engine   = ".*ebiten.*"
	files    = "os|os/.*|path/filepath|net|net/http|syscall.*"
	words    = "pyramids/internal/text"
	searches = "pyramids/rules/.*/(solver|bot)"
	storage  = "pyramids/internal/(store|local|backup|stats|journey)"
)

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer struct{ packages, forbidden string }) bool {
		return slices.ContainsFunc(strings.Fields(layer.packages), func(name string) bool {
			return pkg == name || strings.HasSuffix(name, "/") && strings.HasPrefix(pkg+"/", name)
		})
	})
}

// sources lists the Go files that are not tests, for every system.
func sources(t *testing.T, root string) (names []string) {
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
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

func TestImportsOnlyGoDownwards(t *testing.T) {
	for _, name := range sources(t, ".") {
		layer := layerOf(path.Dir(name))
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil || layer < 0 {
			t.Fatalf("%s is in no layer, or cannot be read: %v", name, err)
		}
		forbidden := regexp.MustCompile("^(" + layers[layer].forbidden + ")$")
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			own, isOwn := strings.CutPrefix(imported, "pyramids/")
			if forbidden.MatchString(imported) || isOwn && layerOf(own) > layer {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

func TestNoSceneLooksBehindItsSeat(t *testing.T) {
	for _, name := range sources(t, "scenes") {
		source, err := os.ReadFile(name)
		if err != nil || bytes.Contains(source, []byte("local.Unveil")) {
			t.Error(name, err)
		}
	}
}
