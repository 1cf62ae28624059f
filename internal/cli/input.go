package cli

import (
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"pyramids/internal/plaintext"
	"pyramids/internal/share"
)

// read hands over the text of the named file, or standard input, and puts the name on any error.
func (p Program) read(files []string, use func(io.Reader) error) error {
	if len(files) == 0 || files[0] == "-" {
		return use(plaintext.NewReader(p.In))
	}
	file, err := os.Open(files[0])
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if err := use(plaintext.NewReader(file)); err != nil {
		return fmt.Errorf("%s: %w", files[0], err)
	}
	return nil
}

// readTyped is read, where a deck or a deal number may stand in place of a file's name. A file of that name comes first.
func (p Program) readTyped(sources []string, use func(io.Reader) error) error {
	if len(sources) > 0 && share.LooksTyped(sources[0]) {
		if _, err := os.Stat(sources[0]); err != nil {
			return use(strings.NewReader(sources[0]))
		}
	}
	return p.read(sources, use)
}

// answerEach prints a line for each item. It stops at a bad one, so that line n always answers item n.
// An input with no items is worth a word, but is no failure: a script may have had nothing to ask.
func answerEach[T any](p Program, items iter.Seq2[T, error], wanted string, answer func(T) (string, error)) error {
	empty := true
	for item, err := range items {
		if err != nil {
			return err
		}
		line, err := answer(item)
		if err != nil {
			return err
		}
		err = p.answer(line)
		if err != nil {
			return err
		}
		empty = false
	}
	if empty {
		_, _ = fmt.Fprintln(p.Err, "pyramids: the input is empty: it holds no", wanted)
	}
	return nil
}
