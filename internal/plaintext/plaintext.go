// Package plaintext turns the bytes of a file or a pipe into UTF-8. It is called once, where they enter the program.
package plaintext

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"pyramids/internal/fault"
)

// ErrNotText is for a zero byte, of which UTF-16 without its mark is full.
var ErrNotText = fault.New("it is not text in UTF-8, nor in UTF-16 with a byte-order mark")

// NewReader reads UTF-8, or UTF-16 that begins with its byte-order mark. It waits for the first byte.
func NewReader(r io.Reader) io.Reader {
	source := bufio.NewReader(r)
	// BOMOverride waits for three bytes, and a program may send "1\n" and wait too. No mark begins with ASCII.
	if first, err := source.Peek(1); err == nil && first[0] < utf8.RuneSelf {
		return textOnly{source}
	}
	return textOnly{transform.NewReader(source, unicode.BOMOverride(transform.Nop))}
}

// Decode is NewReader for a file that is in memory.
func Decode(data []byte) ([]byte, error) { return io.ReadAll(NewReader(bytes.NewReader(data))) }

type textOnly struct{ source io.Reader }

func (t textOnly) Read(p []byte) (int, error) {
	n, err := t.source.Read(p)
	if zero := bytes.IndexByte(p[:n], 0); zero >= 0 {
		return zero, ErrNotText
	}
	return n, err
}
