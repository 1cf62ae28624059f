package main

// notInlined is the packages that the web game compiles without inlining, which makes WebAssembly much larger.
// They run seldom, or leave their work to others. The rules, the store, the painter and the tables must stay fast.
var notInlined = []string{
	"pyramids/scenes/...", "pyramids/sprites", "pyramids/internal/online/...",
	"pyramids/internal/app", "pyramids/internal/backup", "pyramids/internal/local", "pyramids/internal/match", "pyramids/internal/share",
	// The engine brings these, most of them for its shaders.
	"github.com/hajimehoshi/ebiten/v2/internal/shader...", "go/...", "text/...", "math/big",
	"archive/zip", "encoding/gob", "fmt", "log/...", "net/...", "os/...", "regexp/...",
}

var inlinedAfterAll = []string{"pyramids/scenes/kit/graph", "pyramids/scenes/cards/cardtable", "pyramids/scenes/tiles/tileboard"}

// shrinkingFlags are for go build, where the last pattern that matches a package wins.
func shrinkingFlags() (flags []string) {
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	for _, pattern := range inlinedAfterAll {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}
