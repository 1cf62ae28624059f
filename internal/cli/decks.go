package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// dealLine is a line with a number and no cards: digits, maybe after a # and before a comment.
var dealLine = regexp.MustCompile(`^#?(-?\d[\d\s\pZ,.'’_]*?)[\s\pZ,;"]*(#.*)?$`)

// deckReader gathers typed lines into decks.
type deckReader struct {
	cards []solitaire.Card
	lines []int // of each card
}

// decks reads decks and deal numbers, each as soon as it is whole. It ends at the first error.
func decks(r io.Reader) iter.Seq2[solitaire.Deck, error] {
	return func(yield func(solitaire.Deck, error) bool) {
		var d deckReader
		lines, n := bufio.NewScanner(rules.PlainText(r)), 0
		for lines.Scan() {
			for text := range strings.SplitSeq(lines.Text(), "\r") { // old Macs and some spreadsheets end lines so
				n++
				if deck, whole, err := d.read(text, n); (whole || err != nil) && (!yield(deck, err) || err != nil) {
					return
				}
			}
		}
		switch err := lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(solitaire.Deck{}, fmt.Errorf("line %d is too long to be a deck", n+1))
		case err != nil:
			yield(solitaire.Deck{}, err)
		case len(d.cards) > 0:
			yield(d.finish())
		}
	}
}

func (d *deckReader) read(text string, line int) (deck solitaire.Deck, whole bool, err error) {
	text = strings.TrimFunc(text, solitaire.IsSeparator)
	if match := dealLine.FindStringSubmatch(text); match != nil && len(d.cards) == 0 {
		deal, err := rules.ParseDeal(match[1])
		if strings.ContainsAny(match[1], " \t") { // "100 200" may be one deal or two
			err = fmt.Errorf("%.24q: give one deal number a line, without spaces", match[1])
		}
		if err != nil {
			return deck, false, fmt.Errorf("line %d: %w", line, err)
		}
		return solitaire.Shuffle(deal), true, nil
	} else if match != nil {
		deck, err = d.finish()
		return deck, false, err
	}
	text, _, _ = strings.Cut(text, "#")
	cards, err := solitaire.ParseCards(text)
	if err != nil {
		return deck, false, fmt.Errorf("line %d: %w", line, err)
	}
	// A line that is a deck by itself ends a short one before it.
	if len(d.cards) == 0 || len(cards) < solitaire.DeckSize-1 || len(d.cards)+len(cards) == solitaire.DeckSize {
		d.cards, d.lines = append(d.cards, cards...), append(d.lines, slices.Repeat([]int{line}, len(cards))...)
		if len(d.cards) < solitaire.DeckSize {
			return deck, false, nil
		}
	}
	deck, err = d.finish()
	return deck, true, err
}

// finish blames the line of a repeated card, or else the lines of the whole deck.
func (d *deckReader) finish() (solitaire.Deck, error) {
	cards, lines := d.cards, d.lines
	*d = deckReader{}
	deck, err := solitaire.NewDeck(cards)
	if err == nil {
		return deck, nil
	}
	first, last := lines[0], lines[len(lines)-1]
	for i, c := range cards {
		if slices.Contains(cards[:i], c) {
			first, last = lines[i], lines[i]
			break
		}
	}
	if first == last {
		return deck, fmt.Errorf("line %d: %w", first, err)
	}
	return deck, fmt.Errorf("lines %d to %d: %w", first, last, err)
}
