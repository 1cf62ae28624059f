package shortest

import (
	"errors"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// unwinnable stands for the length of a line that does not exist.
const unwinnable = -1

// known is a position with the length of its shortest win.
type known struct {
	name   string
	start  solitaire.State
	length int
}

func number(t testing.TB, text string) int {
	t.Helper()
	n, err := strconv.Atoi(text)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func variantCases(t testing.TB) (cases []known) {
	data, err := os.ReadFile("testdata/variant-shortest.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(data)) {
		fields := strings.Fields(row)
		variant, err := solitaire.ParseVariant(fields[1])
		if err != nil {
			t.Fatal(err)
		}
		o := solitaire.Options{
			Variant: variant, Win: solitaire.Goal(fields[2]), Unlimited: fields[3] == "unlimited", Cover: fields[4] == "true",
		}
		if !o.Unlimited {
			o.Redeals = number(t, fields[3])
		}
		length := unwinnable
		if fields[5] != "unwinnable" {
			length = number(t, fields[5])
		}
		deck := solitaire.Shuffle(rules.Deal(number(t, fields[0])))
		cases = append(cases, known{strings.Join(fields[:5], " "), solitaire.Start(deck, o), length})
	}
	return cases
}

// publishedCases is Mitchell Chung's decks, which are not part of the project.
func publishedCases(t testing.TB) (cases []known) {
	data, err := os.ReadFile("../../../../shared/public/shortest.tsv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the published decks are absent")
	}
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(data)) {
		cards, moves, _ := strings.Cut(strings.TrimSpace(row), "\t")
		deck, err := solitaire.ParseDeck(cards)
		if err != nil {
			t.Fatal(err)
		}
		length := number(t, moves)
		if length == 0 {
			length = unwinnable
		}
		cases = append(cases, known{cards, solitaire.Start(deck, solitaire.Arcade.Options()), length})
	}
	return cases
}

// check holds the searcher to a known length, and replays its line by the real rules.
func check(t testing.TB, s *Searcher, c known) {
	t.Helper()
	line, winnable, err := s.Solve(c.start)
	if err != nil {
		t.Fatalf("%s: %v", c.name, err)
	}
	length := len(line)
	if !winnable {
		length = unwinnable
	}
	if length != c.length {
		t.Fatalf("%s: %d moves, want %d: %v", c.name, length, c.length, line)
	}
	state := c.start
	for _, move := range line {
		state, _, err = state.Apply(move)
		if err != nil {
			t.Fatalf("%s: %v in %v: %v", c.name, move, line, err)
		}
	}
	if winnable && state.Status() != solitaire.Won {
		t.Fatalf("%s: %v does not win", c.name, line)
	}
}

func TestVariantCases(t *testing.T) {
	var s Searcher
	for _, c := range variantCases(t) {
		check(t, &s, c)
	}
}

func TestPublishedLengths(t *testing.T) {
	var s Searcher
	for _, c := range publishedCases(t) {
		check(t, &s, c)
	}
}

func TestAWonGameNeedsNoMove(t *testing.T) {
	var s Searcher
	state := variantCases(t)[0].start
	line, _, _ := s.Solve(state)
	for _, move := range line {
		state, _, _ = state.Apply(move)
	}
	check(t, &s, known{"won", state, 0})
}
