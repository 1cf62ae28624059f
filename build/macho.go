package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	machHeaderSize    = 32
	loadCodeSignature = 0x1d
	signatureLoadSize = 16
	largestPage       = 16 << 10
)

// machO is a 64-bit program without its signature, and the places in it that speak of one.
type machO struct {
	code          []byte
	text          macho.SegmentHeader
	linkEdit      macho.SegmentHeader // the last segment, which a signature ends
	linkEditLoad  int
	signatureLoad int
}

// unsigned drops the signature that Go's linker gives to arm64 programs, or makes room for a first one.
func unsigned(program []byte) (*machO, error) {
	f, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	text := f.Segment("__TEXT")
	linkEdit := f.Segment("__LINKEDIT")
	if text == nil || linkEdit == nil || linkEdit.Offset+linkEdit.Filesz != uint64(len(program)) {
		return nil, errors.New("the program does not end with its __LINKEDIT segment")
	}
	m := &machO{code: slices.Clone(program), text: text.SegmentHeader, linkEdit: linkEdit.SegmentHeader}
	at := machHeaderSize
	for _, load := range f.Loads {
		raw := load.Raw()
		switch {
		case load == linkEdit:
			m.linkEditLoad = at
		case binary.LittleEndian.Uint32(raw) == loadCodeSignature:
			m.signatureLoad = at
			m.code = m.code[:binary.LittleEndian.Uint32(raw[8:])]
		}
		at += len(raw)
	}
	if m.signatureLoad == 0 {
		if uint32(at+signatureLoadSize) > f.Sections[0].Offset {
			return nil, errors.New("the program's header has no room for a signature")
		}
		m.signatureLoad = at
		m.put(16, f.Ncmd+1, f.Cmdsz+signatureLoadSize)
	}
	m.code = append(m.code, make([]byte, roundUp(len(m.code), 16)-len(m.code))...)
	return m, nil
}

// reserve has the header tell of a signature of some size, right after the code.
func (m *machO) reserve(size int) {
	m.put(m.signatureLoad, loadCodeSignature, signatureLoadSize, uint32(len(m.code)), uint32(size))
	inFile := len(m.code) + size - int(m.linkEdit.Offset)
	binary.LittleEndian.PutUint64(m.code[m.linkEditLoad+32:], uint64(roundUp(inFile, largestPage))) // vmsize
	binary.LittleEndian.PutUint64(m.code[m.linkEditLoad+48:], uint64(inFile))                       // filesize
}

func (m *machO) put(at int, words ...uint32) {
	for i, word := range words {
		binary.LittleEndian.PutUint32(m.code[at+4*i:], word)
	}
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }
