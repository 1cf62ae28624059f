//go:build !js

package fonts

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// library is the system's fonts. Nothing is read until some text needs it, and then in the background.
// It is guarded by the cache's lock.
type library struct {
	scan    func() []fontscan.Footprint
	started bool
	scanned bool
	index   []fontscan.Footprint
	files   map[fontscan.Location]*fontFile
}

type fontFile struct {
	read   bool
	parsed *font.Font // nil if the file is damaged
	faces  map[font.Weight]*font.Face
}

// face sets a variable font to a weight. Any other font has only its own.
func (f *fontFile) face(weight font.Weight) *font.Face {
	if f.faces[weight] == nil {
		own := *f.parsed // the shaper remembers one face for each font
		f.faces[weight] = font.NewFace(&own)
		f.faces[weight].SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
	}
	return f.faces[weight]
}

var system = &library{scan: sync.OnceValue(scanSystem)}

// find is a font that can draw a cluster, or nil if the system has none. It never waits: done is false if it has to read first.
func (l *library) find(want wish) (face *font.Face, done bool) {
	if !l.started {
		l.started = true
		l.files = map[fontscan.Location]*fontFile{}
		inBackground(l.scan, func(index []fontscan.Footprint) { l.index, l.scanned = index, true })
	}
	if !l.scanned {
		return nil, false
	}
	for _, location := range want.candidates(l.index) {
		file := l.open(location)
		if !file.read {
			return nil, false
		}
		if file.parsed != nil && draws(file.face(want.weight), want.characters[0]) {
			return file.face(want.weight), true
		}
	}
	return nil, true
}

func (l *library) open(location fontscan.Location) *fontFile {
	if l.files[location] == nil {
		file := &fontFile{faces: map[font.Weight]*font.Face{}}
		l.files[location] = file
		inBackground(func() *font.Font { return readFont(location) }, func(parsed *font.Font) { file.parsed, file.read = parsed, true })
	}
	return l.files[location]
}

// inBackground reads without the lock, keeps the result with it, and has all borrowed text shaped again.
func inBackground[T any](read func() T, keep func(T)) {
	searches.Add(1)
	go func() {
		result := unlessDamaged(read)
		cache.Lock()
		defer cache.Unlock()
		keep(result)
		clear(runs)
		arrivals.Add(1)
		searches.Add(-1)
	}()
}

// unlessDamaged gives the zero value if work panics. A bad font on the system must not end a game.
func unlessDamaged[T any](work func() T) T {
	defer func() {
		if problem := recover(); problem != nil {
			log.Printf("a system font is damaged: %v", problem)
		}
	}()
	return work()
}

func scanSystem() []fontscan.Footprint {
	folder, err := indexFolder()
	if err != nil { // the scan fails unless it can write its index
		folder, _ = os.MkdirTemp("", "pyramids-fonts")
		defer func() { _ = os.RemoveAll(folder) }()
	}
	index, err := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder)
	if err != nil {
		log.Printf("looking for the system's fonts: %v", err)
	}
	return index
}

// indexFolder is where the list of fonts is kept between runs, if it can be written.
func indexFolder() (string, error) {
	caches, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(caches, "pyramids")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	trial, err := os.MkdirTemp(folder, "")
	if err != nil {
		return "", err
	}
	return folder, os.Remove(trial)
}

func readFont(location fontscan.Location) *font.Font {
	file, err := os.Open(location.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(location.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[location.Index])
	if err != nil {
		return nil
	}
	return parsed
}
