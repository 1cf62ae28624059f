package main

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// The parts of an Apple code signature, each of which is a blob that begins with its magic number and length.
const (
	magicSignature    = 0xfade0cc0
	magicDirectory    = 0xfade0c02
	magicRequirements = 0xfade0c01
	magicCertificates = 0xfade0b01
	blobHeaderSize    = 8

	slotDirectory    = 0
	slotRequirements = 2
	slotCertificates = 0x10000

	signedPageBits = 12
)

// codeDirectory is followed by the identifier, the hashes of what is outside the program, and those of its pages.
type codeDirectory struct {
	Version, Flags                  uint32
	HashOffset, IdentifierOffset    uint32
	OuterHashes, PageHashes         uint32
	CodeLimit                       uint32
	HashSize, HashType              uint8
	_                               uint8 // platform
	PageBits                        uint8
	_                               [24]byte // scatter, team and a 64-bit limit
	TextOffset, TextSize, TextFlags uint64
}

// signAdHoc binds a program to its bundle's Info.plist and resource seal, in nobody's name.
func signAdHoc(program []byte, identifier string, info, seal []byte) ([]byte, error) {
	m, err := unsigned(program)
	if err != nil {
		return nil, err
	}
	// The header gives the signature's size and is itself signed, so the first signature is only to measure.
	m.reserve(len(signature(m, identifier, info, seal)))
	return append(m.code, signature(m, identifier, info, seal)...), nil
}

func signature(m *machO, identifier string, info, seal []byte) []byte {
	noRequirements := blob(magicRequirements, make([]byte, 4))
	parts := []struct {
		slot uint32
		data []byte
	}{
		{slotDirectory, directory(m, identifier, [][]byte{seal, noRequirements, info})},
		{slotRequirements, noRequirements},
		{slotCertificates, blob(magicCertificates, nil)},
	}
	index := binary.BigEndian.AppendUint32(nil, uint32(len(parts)))
	start := blobHeaderSize + len(index) + 8*len(parts)
	var body []byte
	for _, part := range parts {
		index = binary.BigEndian.AppendUint32(index, part.slot)
		index = binary.BigEndian.AppendUint32(index, uint32(start+len(body)))
		body = append(body, part.data...)
	}
	signed := blob(magicSignature, append(index, body...))
	return append(signed, make([]byte, roundUp(len(signed), 16)-len(signed))...)
}

// directory is given what is outside the program in the order of its slots, which count down to -1.
func directory(m *machO, identifier string, outer [][]byte) []byte {
	const withTextSegment, adHoc, bySHA256, mainProgram = 0x20400, 2, 2, 1
	pages := slices.Collect(slices.Chunk(m.code, 1<<signedPageBits))
	name := append([]byte(identifier), 0)
	nameOffset := blobHeaderSize + binary.Size(codeDirectory{})
	body, err := binary.Append(nil, binary.BigEndian, codeDirectory{
		Version:          withTextSegment,
		Flags:            adHoc,
		HashOffset:       uint32(nameOffset + len(name) + len(outer)*sha256.Size),
		IdentifierOffset: uint32(nameOffset),
		OuterHashes:      uint32(len(outer)),
		PageHashes:       uint32(len(pages)),
		CodeLimit:        uint32(len(m.code)),
		HashSize:         sha256.Size,
		HashType:         bySHA256,
		PageBits:         signedPageBits,
		TextOffset:       m.text.Offset,
		TextSize:         m.text.Filesz,
		TextFlags:        mainProgram,
	})
	inMemory(err)
	body = append(body, name...)
	for _, data := range slices.Concat(outer, pages) {
		hash := sha256.Sum256(data)
		body = append(body, hash[:]...)
	}
	return blob(magicDirectory, body)
}

func blob(magic uint32, body []byte) []byte {
	header := binary.BigEndian.AppendUint32(nil, magic)
	header = binary.BigEndian.AppendUint32(header, uint32(blobHeaderSize+len(body)))
	return append(header, body...)
}
