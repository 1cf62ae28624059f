package rules

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"pyramids/internal/fault"
)

// PlainText reads UTF-8 or UTF-16, with or without byte-order marks, as UTF-8 without them.
// It looks only two bytes ahead, so that a program can converse through it.
func PlainText(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	var text io.Reader = buffered
	if head, _ := buffered.Peek(2); len(head) == 2 {
		switch {
		case head[1] == 0 || string(head) == "\xff\xfe":
			text = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Reader(text)
		case head[0] == 0 || string(head) == "\xfe\xff":
			text = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Reader(text)
		}
	}
	return transform.NewReader(text, runes.Remove(runes.Predicate(func(r rune) bool { return r == '\ufeff' })))
}

var errTooLarge = fault.New("the record is larger than the limit of %d MB", MaxRecordBytes>>20)

// Records reads records one after another, each as soon as it is whole. It ends at the first error.
func Records(r io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		limited := &io.LimitedReader{R: PlainText(r)}
		decoder := json.NewDecoder(limited)
		for allowed := int64(0); ; {
			start := decoder.InputOffset()
			limited.N += start + MaxRecordBytes - allowed
			allowed = start + MaxRecordBytes

			var raw json.RawMessage
			var record Record
			err := decoder.Decode(&raw)
			syntax, malformed := errors.AsType[*json.SyntaxError](err)
			switch {
			case err == nil:
				record, err = ParseRecord(raw)
			case malformed:
				err = fault.New("not a record: %w", syntaxFault{syntax})
			case limited.N == 0:
				err = errTooLarge
			case errors.Is(err, io.EOF):
				return
			case errors.Is(err, io.ErrUnexpectedEOF):
				err = fault.New("the record is cut short")
			}
			if !yield(record, err) || err != nil {
				return
			}
		}
	}
}

// ReadRecord reads a source that holds exactly one record.
func ReadRecord(r io.Reader) (Record, error) {
	var found []Record
	for record, err := range Records(r) {
		if err != nil {
			return Record{}, err
		}
		found = append(found, record)
		if len(found) > 1 {
			return Record{}, fault.New("it holds more than one record")
		}
	}
	if len(found) == 0 {
		return Record{}, fault.New("it is empty")
	}
	return found[0], nil
}
