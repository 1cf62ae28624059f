package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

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

// Codes of the WebAssembly binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	i32Const       = 0x41
	endOfConstant  = 0x0b
)

var errStrangeProgram = errors.New("the WebAssembly is not laid out as expected")

// joinData makes a program's data one segment. The linker cuts it into 100,000 to leave out the zeros between
// them, but zeros pack far better than the segments' addresses do.
func joinData(program []byte) ([]byte, error) {
	r := wasmReader{rest: program}
	r.take(wasmHeaderSize)
	for len(r.rest) > 0 {
		before := program[:len(program)-len(r.rest)]
		id := r.number()
		section := r.take(r.number())
		if id == dataSection && !r.failed {
			joined, err := joinSegments(section)
			return slices.Concat(before, []byte{dataSection}, withSize(joined), r.rest), err
		}
	}
	return nil, errStrangeProgram
}

func joinSegments(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	for range r.number() {
		kind, start, address, end := r.number(), r.number(), r.number(), r.number()
		data := r.take(r.number())
		if r.failed || kind != 0 || start != i32Const || end != endOfConstant {
			return nil, errStrangeProgram
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	oneAtZero := []byte{1, 0, i32Const, 0, endOfConstant}
	return append(oneAtZero, withSize(memory)...), nil
}

func withSize(data []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(data))), data...)
}

// wasmReader has nothing left once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(count int) (taken []byte) {
	if count <= len(r.rest) && count >= 0 {
		taken, r.rest = r.rest[:count], r.rest[count:]
		return taken
	}
	r.rest, r.failed = nil, true
	return nil
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.failed = nil, true
		return 0
	}
	r.take(size)
	return int(value)
}
