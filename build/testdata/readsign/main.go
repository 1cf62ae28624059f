// Readsign prints what another project's parser finds in an app's signature and seal, as JSON.
// It is a module of its own, to keep those parsers out of the game's.
package main

import (
	"encoding/json"
	"log"
	"os"
	"path/filepath"

	"github.com/blacktop/go-macho"
	"howett.net/plist"
)

type reading struct {
	Identifier     string
	Flags          uint32
	CodeLimit      uint64
	SignatureStart uint64
	SignatureEnd   uint64
	SegmentEnd     uint64
	Outer          map[uint32][]byte
	Pages          [][]byte
	Seal           struct {
		Files  map[string][]byte            `plist:"files"`
		Files2 map[string]map[string][]byte `plist:"files2"`
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	contents := os.Args[1]
	program, err := macho.Open(filepath.Join(contents, "MacOS", "pyramids"))
	check(err)
	signature := program.CodeSignature()
	if signature == nil || len(signature.CodeDirectories) != 1 || len(signature.Errors) > 0 {
		log.Fatalf("the signature is %+v", signature)
	}
	directory := signature.CodeDirectories[0]
	linkEdit := program.Segment("__LINKEDIT")
	r := reading{
		Identifier:     directory.ID,
		Flags:          uint32(directory.Header.Flags),
		CodeLimit:      directory.CodeLimit,
		SignatureStart: uint64(signature.Offset),
		SignatureEnd:   uint64(signature.Offset + signature.Size),
		SegmentEnd:     linkEdit.Offset + min(linkEdit.Filesz, linkEdit.Memsz),
		Outer:          map[uint32][]byte{},
	}
	for _, slot := range directory.SpecialSlots {
		r.Outer[slot.Index] = slot.Hash
	}
	for _, slot := range directory.CodeSlots {
		r.Pages = append(r.Pages, slot.Hash)
	}
	seal, err := os.ReadFile(filepath.Join(contents, "_CodeSignature", "CodeResources"))
	check(err)
	_, err = plist.Unmarshal(seal, &r.Seal)
	check(err)
	check(json.NewEncoder(os.Stdout).Encode(r))
}
