package main

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"pyramids/internal/climb"
	"pyramids/internal/ondemand"
	"pyramids/internal/text"
	"pyramids/rules"
)

// onDemand is what the web game fetches through ondemand.Served. The worker keeps it all, for offline play.
func onDemand() map[ondemand.Name][]byte {
	all := map[ondemand.Name][]byte{climb.PoolName: climb.PoolFile}
	for _, language := range text.Languages()[1:] {
		all[language.FileName()] = language.Served()
	}
	return all
}

// listing is what the page and the worker know of such a file.
type listing struct {
	File      string `json:"file"`
	Integrity string `json:"integrity"` // gzipped and not, as a host may have the browser unpack it
}

// onDemandFiles names each by its contents, and lists them in JSON.
func onDemandFiles() (w webGame, list string) {
	listings := map[ondemand.Name]listing{}
	contents := onDemand()
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		packed := gzipped(contents[name])
		f := file{name: fmt.Sprintf("%s-%.6x.data.gz", name, sha256.Sum256(packed)), data: packed}
		w.files = append(w.files, f)
		w.unpacked = append(w.unpacked, file{name: f.name, data: contents[name]})
		listings[name] = listing{f.name, integrity(packed) + " " + integrity(contents[name])}
	}
	return w, string(rules.Encode(listings))
}
