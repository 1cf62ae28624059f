package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// Brotli's qualities. The best takes minutes, so only packages have it.
const (
	bestQuality  = 11
	quickQuality = 5
)

// webGame is the files for any host, and what each gzipped one unpacks to.
type webGame struct{ files, unpacked []file }

// buildCarried is the zip that a desktop program serves. Use release.carried, which builds it once.
// It has each packed file twice, as browsers take Brotli only over HTTPS or on loopback, and a game night has neither.
func (r release) buildCarried(quality int) ([]byte, error) {
	w, err := r.webGame()
	if err != nil {
		return nil, err
	}
	files := slices.Clone(w.files)
	// Brotli finds distant repeats itself, and does far better on a program that has not been squeezed.
	for _, f := range w.unpacked {
		packed, err := r.brotli(f.data, quality)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: f.name + ".br", data: packed})
	}
	return zipped(files), nil
}

// brotli runs build/brotli, which takes files.
func (r release) brotli(data []byte, quality int) ([]byte, error) {
	from, to := filepath.Join(r.scratch, "plain"), filepath.Join(r.scratch, "packed")
	if err := os.WriteFile(from, data, 0o600); err != nil {
		return nil, err
	}
	if _, err := (platform{}).goTool("run", "-C", "build/brotli", ".", strconv.Itoa(quality), from, to); err != nil {
		return nil, err
	}
	return os.ReadFile(to)
}
