package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Codes of the WebAssembly binary format.
const (
	wasmHeaderSize = 8
	exportSection  = 7
	dataSection    = 11
	i32Const       = 0x41
	endOfConstant  = 0x0b
)

var errStrangeProgram = errors.New("the WebAssembly is not laid out as expected")

// reshape fits the linker's program to the page.
func reshape(program []byte) ([]byte, error) {
	program, err := rewrite(program, exportSection, exportInsides)
	if err != nil {
		return nil, err
	}
	return rewrite(program, dataSection, joinSegments)
}

func rewrite(program []byte, id int, change func(section []byte) ([]byte, error)) ([]byte, error) {
	r := wasmReader{rest: program}
	r.take(wasmHeaderSize)
	for len(r.rest) > 0 {
		before := program[:len(program)-len(r.rest)]
		found := r.number() == id
		section := r.take(r.number())
		if found && !r.failed {
			changed, err := change(section)
			return slices.Concat(before, []byte{byte(id)}, withSize(changed), r.rest), err
		}
	}
	return nil, errStrangeProgram
}

// exportInsides gives precompile.js the table of functions, and the first global, which is Go's stack pointer.
func exportInsides(section []byte) ([]byte, error) {
	const table, global, first = 1, 3, 0
	r := wasmReader{rest: section}
	count := binary.AppendUvarint(nil, uint64(r.number()+2))
	functions := append(withSize([]byte("functions")), table, first)
	stack := append(withSize([]byte("stack")), global, first)
	return slices.Concat(count, r.rest, functions, stack), nil
}

// joinSegments makes a program's data one segment. The linker cuts it into 100,000 to leave out the zeros between
// them, but zeros pack far better than the segments' addresses do.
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
