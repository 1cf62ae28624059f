package share

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"pyramids/internal/fault"
	"pyramids/internal/plaintext"
	"pyramids/rules/solitaire"
)

// typedLine is what one line of a typed deck holds.
type typedLine struct {
	cards  []solitaire.Card
	labels []label
}

// label is a heading among cards, such as "Stock:".
type label struct {
	text  string
	after int // cards
}

var (
	// layoutMarks is what people draw round cards, beyond the separators.
	layoutMarks = regexp.MustCompile("[-–—|/\\\\\\[\\]()'‘’“”`.=•·]")
	rowNumber   = regexp.MustCompile(`^\d{1,2}[.):]`)
	// heading is a word that is a label even with no colon after it.
	heading     = regexp.MustCompile(`(?i)^(pyramids?|triangle|tableau|reserve|stock|talon|deck|cards?|row\d?)$`)
	labelStart  = regexp.MustCompile(`^(\pL{3,}\d*|\pL\d+|[1-9](st|nd|rd)|(?i:my))$`)
	labelWord   = regexp.MustCompile(`^(\pL+\d*|\d+)$`)
	smallNumber = regexp.MustCompile(`^\d$`)
	// otherOrder is a label that says that its cards are not in dealing order.
	otherOrder = regexp.MustCompile(`(?i)bottom (card )?(first|up|to)|from (the )?bottom|top (card )?last|right to left|` +
		`revers|backward|waste|discard|foundation|(pile|column) ?\d`)
)

// TypedCards reads any number of cards as people type them: with or without spaces, in rows, under labels and with comments.
func TypedCards(text string) ([]solitaire.Card, error) {
	if len(text) > longestLine {
		return nil, fault.New("it is too long to be a deck")
	}
	var d deckReader
	lines := splitLines(text)
	for i, line := range lines {
		typed, err := readLine(line)
		if err != nil && len(lines) > 1 {
			err = fault.New("line %d: %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
		d.add(typed, i+1)
	}
	return d.cards, d.misplaced
}

func splitLines(text string) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
}

func readLine(text string) (typedLine, error) {
	var line typedLine
	text, _, _ = strings.Cut(text, "#")
	text = rowNumber.ReplaceAllString(strings.TrimFunc(text, solitaire.IsSeparator), "")
	parts := strings.Split(layoutMarks.ReplaceAllString(text, " "), ":")
	for i, part := range parts {
		err := line.readWords(strings.FieldsFunc(part, solitaire.IsSeparator), i < len(parts)-1)
		if err != nil && !utf8.ValidString(text) {
			return line, plaintext.ErrNotText
		}
		if err != nil {
			return line, err
		}
	}
	return line, nil
}

// readWords takes each word as cards or as part of a label. No other word is passed over.
func (l *typedLine) readWords(words []string, beforeColon bool) error {
	for len(words) > 0 {
		length := labelLength(words, beforeColon)
		if length == 0 {
			cards, err := spelledCards(words[0])
			if err != nil {
				return err
			}
			l.cards = append(l.cards, cards...)
			words = words[1:]
			continue
		}
		text := strings.Join(words[:length], " ")
		if otherOrder.MatchString(text) {
			return outOfOrder(text)
		}
		l.labels = append(l.labels, label{text, len(l.cards)})
		words = words[length:]
	}
	return nil
}

func outOfOrder(label string) error {
	return fault.New("%.40q: give the cards in dealing order, the table row by row from the top and then the stock from its top", label)
}

// labelLength is how many of the first words make a label, if any do.
func labelLength(words []string, beforeColon bool) int {
	switch {
	case beforeColon && isLabel(words):
		return len(words)
	case !heading.MatchString(words[0]):
		return 0
	case len(words) > 1 && strings.EqualFold(words[0], "row") && smallNumber.MatchString(words[1]):
		return 2
	default:
		return 1
	}
}

// isLabel is false of words with a card among them, so that a label cannot swallow one.
func isLabel(words []string) bool {
	if _, err := solitaire.ParseCards(words[0]); err == nil || !labelStart.MatchString(words[0]) {
		return false
	}
	if len(words) > 1 && isCards(words[0]) { // alone, "D2:" is a label
		return false
	}
	return !slices.ContainsFunc(words[1:], func(word string) bool { return isCards(word) || !labelWord.MatchString(word) })
}

// isCards is false of the words in a label that happen to spell a card.
func isCards(word string) bool {
	_, err := spelledCards(word)
	return err == nil && !slices.Contains([]string{"as", "da", "sa", "ha"}, word)
}

var cardLike = []*regexp.Regexp{
	regexp.MustCompile(`(10|[2-9atjqk])[cdhs♣♧♦♢♥♡❤♠♤]`),
	regexp.MustCompile(`[cdhs♣♧♦♢♥♡❤♠♤]\x{fe0f}?(10|[2-9])`),
}

// LooksTyped reports whether a text is meant as a deck or a deal number, even if it has a mistake.
func LooksTyped(text string) bool {
	const manyCards = 20 // more than prose or a file's name holds by chance
	for _, line := range splitLines(text) {
		if dealLine.MatchString(strings.TrimFunc(line, solitaire.IsSeparator)) {
			return true
		}
	}
	for _, pattern := range cardLike {
		different := map[string]bool{}
		for _, card := range pattern.FindAllString(strings.ToLower(text), -1) {
			different[card] = true
		}
		if len(different) >= manyCards {
			return true
		}
	}
	cards, _ := TypedCards(text)
	return len(cards) > 1
}
