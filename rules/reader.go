package rules

import (
	"encoding/json"
	"errors"
	"io"
	"iter"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"pyramids/internal/fault"
)

var errTooLarge = fault.New("the record is larger than the limit of %d MB", MaxRecordBytes>>20)

// Records reads records in UTF-8 one after another, each as soon as it is whole. It ends at the first error.
func Records(r io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		// Files that were joined each bring a byte-order mark, which JSON does not take for white space.
		marks := runes.Predicate(func(r rune) bool { return r == '\ufeff' })
		limited := &io.LimitedReader{R: transform.NewReader(r, runes.Remove(marks))}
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
