package main

import (
	"errors"
	"testing"
)

func TestJoinedDataHasEachByteAtItsAddress(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x0a\x01\x00", "\x00\x02\x01x"
	const data = "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	joined, err := rewrite([]byte(before+data+after), dataSection, joinSegments)
	if want := before + "\x0b\x0c\x01\x00\x41\x00\x0b\x06" + "\x00ab\x00\x00c" + after; string(joined) != want || err != nil {
		t.Errorf("got %q and %v, want %q", joined, err, want)
	}
	for length := range len(before + data) {
		if _, err := rewrite([]byte(before + data)[:length], dataSection, joinSegments); !errors.Is(err, errStrangeProgram) {
			t.Errorf("cut to %d bytes: %v", length, err)
		}
	}
}
