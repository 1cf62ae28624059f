package main

import (
	"crypto/sha256"
	"fmt"

	"pyramids/internal/climb"
	"pyramids/internal/ondemand"
	"pyramids/rules"
)

// onDemand is what the web game fetches after it has started, through ondemand.Served.
// The worker keeps each file once it has been asked for, and those marked ahead in any case.
var onDemand = []struct {
	name  ondemand.Name
	data  []byte
	ahead bool
}{
	{climb.PoolName, climb.PoolFile, true},
}

// listing is what the page and the worker know of such a file.
type listing struct {
	File      string `json:"file"`
	Integrity string `json:"integrity"` // gzipped and not, as a host may have the browser unpack it
	Ahead     bool   `json:"ahead"`
}

// onDemandFiles names each by its contents, and lists them in JSON.
func onDemandFiles() (files []file, list string) {
	listings := map[ondemand.Name]listing{}
	for _, d := range onDemand {
		packed := gzipped(d.data)
		name := fmt.Sprintf("%s-%.6x.data.gz", d.name, sha256.Sum256(packed))
		files = append(files, file{name: name, data: packed})
		listings[d.name] = listing{name, integrity(packed) + " " + integrity(d.data), d.ahead}
	}
	return files, string(rules.Encode(listings))
}
