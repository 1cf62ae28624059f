package share

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"

	"pyramids/internal/fault"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

const longestLine = 64 << 10

// Decks reads decks and deal numbers, each as soon as it is whole. It ends at the first error.
func Decks(r io.Reader) iter.Seq2[TypedDeck, error] {
	return func(yield func(TypedDeck, error) bool) {
		in := newInput(r)
		for {
			deck, err := in.deck()
			if errors.Is(err, io.EOF) {
				return
			}
			if errors.Is(err, errRecord) {
				err = in.refuseObject()
			}
			if !yield(deck, err) || err != nil {
				return
			}
		}
	}
}

// Games is Decks with records among them. Those keep their own rules, and the decks take the given ones.
func Games(r io.Reader, o solitaire.Options) iter.Seq2[match.Game, error] {
	return func(yield func(match.Game, error) bool) {
		in := newInput(r)
		for {
			var game match.Game
			deck, err := in.deck()
			switch {
			case errors.Is(err, io.EOF):
				return
			case errors.Is(err, errRecord):
				game, err = in.record()
			case err == nil:
				game = deck.Game(o)
			}
			if !yield(game, err) || err != nil {
				return
			}
		}
	}
}

var errRecord = fault.New("this is a record, not a deck or a deal number")

// input is a stream of typed lines and records. It never waits for more than the one that it is reading.
type input struct {
	text    *bufio.Reader
	line    int // that the next byte is on
	last    byte
	records int
	typed   []byte // room for a line
}

func newInput(r io.Reader) *input {
	return &input{text: bufio.NewReader(r), line: 1, typed: make([]byte, longestLine)}
}

// deck reads the next deck. It gives io.EOF at the end, and errRecord if a record comes first.
func (in *input) deck() (TypedDeck, error) {
	var d deckReader
	for {
		line := in.line
		text, err := in.readLine()
		if len(d.cards) > 0 && (errors.Is(err, io.EOF) || errors.Is(err, errRecord)) {
			deck, _, err := d.finish()
			return deck, err
		}
		if err != nil {
			return TypedDeck{}, err
		}
		if saysNothing(text) {
			continue
		}
		deck, whole, err := d.read(string(text), line)
		if whole || err != nil {
			return deck, err
		}
	}
}

// saysNothing passes over blank lines and most comments quickly. A comment with a digit may be a deal number.
func saysNothing(line []byte) bool {
	line = bytes.TrimLeftFunc(line, solitaire.IsSeparator)
	return len(line) == 0 || line[0] == '#' && !bytes.ContainsAny(line, "0123456789")
}

// refuseObject says why the JSON that comes next is no deck.
func (in *input) refuseObject() error {
	line, cause := in.line, errRecord
	if _, err := in.nextRecord(); err != nil {
		cause = err
	}
	return fault.New("line %d: %w", line, cause)
}

// readLine ends a line at a CR too, as old Macs and some spreadsheets do. The text lasts until the next call.
func (in *input) readLine() ([]byte, error) {
	text := in.typed[:0]
	for len(text) < longestLine {
		next, err := in.text.Peek(1)
		switch {
		case errors.Is(err, io.EOF) && len(text) > 0:
			return text, nil
		case err != nil:
			return nil, err
		case next[0] == '{' && len(text) == 0:
			return nil, errRecord
		}
		b := next[0]
		_, _ = in.text.Discard(1) // it is in the buffer
		if in.count(b) {
			return text, nil
		}
		text = append(text, b)
		switch string(text) {
		case " ", "\t", "\n", "\ufeff": // the last begins each of several files that were joined
			text = text[:0]
		}
	}
	return nil, fault.New("line %d is too long to be a deck", in.line)
}

// count reports whether a byte that has been read ends a line.
func (in *input) count(b byte) bool {
	ends := b == '\r' || b == '\n' && in.last != '\r'
	in.last = b
	if ends {
		in.line++
	}
	return ends
}

// record opens the record that comes next.
func (in *input) record() (game match.Game, err error) {
	in.records++
	record, err := in.nextRecord()
	if err == nil {
		game, err = match.Open(record)
	}
	if err != nil {
		return nil, fault.New("record %d: %w", in.records, err)
	}
	return game, nil
}

func (in *input) nextRecord() (rules.Record, error) {
	next, stop := iter.Pull2(rules.Records(in))
	defer stop()
	record, err, _ := next()
	return record, err
}

// Read stops at each closing brace, so that the reader of a record takes nothing of what follows it.
func (in *input) Read(p []byte) (int, error) {
	if _, err := in.text.Peek(1); err != nil {
		return 0, err
	}
	ready, _ := in.text.Peek(min(len(p), in.text.Buffered()))
	brace := bytes.IndexByte(ready, '}')
	if brace >= 0 {
		ready = ready[:brace+1]
	}
	for _, b := range ready {
		in.count(b)
	}
	return in.text.Read(p[:len(ready)])
}
