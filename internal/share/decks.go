package share

import (
	"regexp"
	"slices"
	"strings"

	"pyramids/internal/fault"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// TypedDeck is a deck that was given card by card, or by its number.
type TypedDeck struct {
	Deck solitaire.Deck
	Deal rules.Deal // zero if the cards were given
	Line int        // where it starts, from 1
}

// Game starts a game with the deck.
func (d TypedDeck) Game(o solitaire.Options) *solitaire.Game {
	if d.Deal != 0 {
		return solitaire.NewGame(d.Deal, o)
	}
	return solitaire.FromDeck(d.Deck, o)
}

var (
	// dealLine is a line with a number and no cards: digits, maybe after a # or "ms" and before a comment.
	dealLine = regexp.MustCompile(`^#?((?i:ms) ?)?(-?\d[\d\s\pZ,.'’_]*?)[\s\pZ,;"]*(#.*)?$`)

	stockLabel = regexp.MustCompile(`(?i)^(the )?(stock|talon)\b`)
	laterRow   = regexp.MustCompile(`(?i)^(row ?[2-9]|bottom row)\b`)
)

// deckReader gathers typed lines into decks.
type deckReader struct {
	cards []solitaire.Card
	lines []int // of each card
	// misplaced is from the first label that shows that the cards would be laid out wrongly.
	misplaced error
}

// read takes the next line. If that completes a deck, it is whole.
func (d *deckReader) read(text string, line int) (deck TypedDeck, whole bool, err error) {
	number := dealLine.FindStringSubmatch(strings.TrimFunc(text, solitaire.IsSeparator))
	if number != nil && len(d.cards) > 0 {
		return d.finish()
	}
	if number != nil {
		*d = deckReader{}
		return numbered(number[1], number[2], line)
	}
	typed, err := readLine(text)
	if err != nil {
		return deck, false, fault.New("line %d: %w", line, err)
	}
	// A line that is a deck by itself ends a short one before it.
	if len(d.cards) > 0 && len(typed.cards) >= solitaire.DeckSize-1 && len(d.cards)+len(typed.cards) != solitaire.DeckSize {
		return d.finish()
	}
	d.add(typed, line)
	if len(d.cards) < solitaire.DeckSize {
		return deck, false, nil
	}
	return d.finish()
}

func (d *deckReader) add(typed typedLine, line int) {
	for _, l := range typed.labels {
		if d.misplaced == nil {
			d.misplaced = label{l.text, len(d.cards) + l.after}.check()
		}
	}
	d.cards = append(d.cards, typed.cards...)
	d.lines = append(d.lines, slices.Repeat([]int{line}, len(typed.cards))...)
}

func numbered(prefix, digits string, line int) (deck TypedDeck, whole bool, err error) {
	deal, err := rules.ParseDeal(prefix + digits)
	if strings.ContainsAny(digits, " \t") { // "100 200" may be one deal or two
		err = fault.New("%.24q: give one deal number a line, without spaces", digits)
	}
	if err != nil {
		return deck, false, fault.New("line %d: %w", line, err)
	}
	return TypedDeck{solitaire.Shuffle(deal), deal, line}, true, nil
}

// finish makes a deck of the cards so far, and starts afresh.
func (d *deckReader) finish() (typed TypedDeck, whole bool, err error) {
	gathered := *d
	*d = deckReader{}
	deck, err := solitaire.NewDeck(gathered.cards)
	if err == nil {
		err = gathered.misplaced
	}
	if err != nil {
		return typed, false, fault.New("%s: %w", gathered.blame(), err)
	}
	return TypedDeck{Deck: deck, Line: gathered.lines[0]}, true, nil
}

// check refuses a label that does not belong after so many cards.
func (l label) check() error {
	switch {
	case stockLabel.MatchString(l.text) && l.after == 0, laterRow.MatchString(l.text) && l.after == 0:
		return outOfOrder(l.text)
	case stockLabel.MatchString(l.text) && l.after < solitaire.PyramidSize:
		return fault.New("%.40q comes after %d cards, and the pyramid needs %d", l.text, l.after, solitaire.PyramidSize)
	case stockLabel.MatchString(l.text) && l.after > solitaire.PyramidSize && l.after < solitaire.DeckSize:
		return fault.New("%.40q comes after %d cards, and the pyramid has only %d", l.text, l.after, solitaire.PyramidSize)
	}
	return nil
}

// blame names the lines where cards come again, or else those of the whole deck.
func (d *deckReader) blame() error {
	var lines []int
	for i, c := range d.cards {
		if slices.Contains(d.cards[:i], c) {
			lines = append(lines, d.lines[i])
		}
	}
	if len(lines) == 0 {
		lines = d.lines
	}
	first, last := lines[0], lines[len(lines)-1]
	if first == last {
		return fault.New("line %d", first)
	}
	return fault.New("lines %d to %d", first, last)
}
