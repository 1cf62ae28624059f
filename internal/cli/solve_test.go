package cli

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pyramids/internal/share"
	"pyramids/rules/solitaire"
)

var deckTwo = solitaire.Shuffle(2).String()

func asPyramid(deck string) string {
	cards, text := strings.Fields(deck), ""
	for row := 1; row <= 7; row++ {
		text += strings.Repeat("  ", 7-row) + strings.Join(cards[:row], "  ") + "\n"
		cards = cards[row:]
	}
	return text + "\n# the stock\n" + strings.Join(cards, " ") + " #24 cards\n"
}

func typedDecks() map[string]string {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(deckTwo + "\r\n")
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(deckTwo) }
	return map[string]string{
		"number": "2", "hash": "#2 # a good one", "padded": " 002,\r\n", "upper": strings.ToUpper(deckTwo), "lower": strings.ToLower(deckTwo),
		"tens": with("T", "10"), "symbols": with("c", "♣", "d", "♦", "h", "♡", "s", "♠"), "emoji": with("c", "♣️", "d", "♦️", "h", "❤️", "s", "♠️"),
		"commas": with(" ", ", "), "semicolons": with(" ", ";") + ";", "tabs": with(" ", "\t"), "no-break": with(" ", "\u00a0"),
		"quoted": `"` + with(" ", `","`) + `"`, "column": with(" ", "\r"), "pyramid": asPyramid(deckTwo),
		"CRLF": strings.ReplaceAll(asPyramid(deckTwo), "\n", "\r\n"), "comments": "# 5\n#5 is next\n\n" + deckTwo + "\n\n",
		"mark": "\ufeff" + deckTwo, "UTF-16": utf16,
	}
}

func TestDecksAsPeopleTypeThem(t *testing.T) {
	want := run(deckTwo, "solve")
	if !strings.HasPrefix(want.out, "winnable ") {
		t.Fatalf("%+v", want)
	}
	for name, text := range typedDecks() {
		if got := run(text, "solve"); got != want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestBadDecksNameTheLineAndTheCause(t *testing.T) {
	short := strings.TrimSuffix(deckTwo, " Jh")
	for text, want := range map[string]string{
		"\n" + short:                 "line 2: the deck has 51 cards, not 52; missing: Jh",
		short + "\n" + deckTwo:       "line 1: the deck has 51 cards",
		short + "\n7":                "line 1: the deck has 51 cards",
		asPyramid(short):             "lines 1 to 10: the deck has 51 cards",
		asPyramid(short + " Qd"):     "line 10: Qd is in the deck twice; missing: Jh",
		deckTwo + " As":              "line 1: As is in the deck twice",
		"2\n" + short + " Jx":        `line 2: "Jx" is not a card`,
		"0":                          "line 1: there is no deal 0",
		"100 200":                    "one deal number a line",
		strings.Repeat("x", 100_000): "line 1 is too long",
	} {
		if got := run(text, "solve"); got.status != 1 || !strings.Contains(got.err, want) {
			t.Errorf("%.30q: %q, want %q", text, got.err, want)
		}
	}
}

func TestSolveKeepsItsOrder(t *testing.T) {
	var input, want strings.Builder
	for deal := 1; deal <= 100; deal++ {
		fmt.Fprintln(&input, deal)
		want.WriteString(run(fmt.Sprint(deal), "solve", "--win", "pyramid", "--redeals", "1").out)
	}
	got := run(input.String(), "solve", "--redeals=1", "--win=pyramid")
	if got.out != want.String() || !strings.Contains(got.out, "\nunwinnable\n") {
		t.Errorf("%+v", got)
	}
	converse(t, "solve", "2", "winnable ")
}

func TestShortestGivesThePublishedLength(t *testing.T) {
	for _, row := range publicRows(t, "shortest.tsv")[:5] {
		got := run(row[0], "solve", "--shortest", "--variant", "arcade")
		moves := len(strings.Fields(got.out)) - 1
		if got.status != 0 || fmt.Sprint(moves) != row[1] {
			t.Errorf("want %s moves: %+v", row[1], got)
		}
	}
}

func TestASearchThatGivesUpStopsAtItsLine(t *testing.T) {
	givesUp := func() search {
		return func(position solitaire.State) ([]solitaire.Move, bool, error) {
			deck, _, _ := position.Cards()
			if deck == solitaire.Shuffle(2) {
				return nil, false, errors.New("too hard")
			}
			return nil, false, nil
		}
	}
	var out strings.Builder
	err := Program{Out: &out}.solveEach(strings.NewReader("1\n\n"+asPyramid(deckTwo)+"3\n"), solitaire.DefaultOptions(), givesUp)
	if out.String() != "unwinnable\n" || fmt.Sprint(err) != "line 3: too hard" {
		t.Errorf("%q, %v", out.String(), err)
	}
}

func FuzzDecks(f *testing.F) {
	for _, text := range typedDecks() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for deck, err := range share.Decks(strings.NewReader(text)) {
			if _, invalid := solitaire.NewDeck(deck.Deck[:]); err == nil && invalid != nil {
				t.Fatal(invalid)
			}
		}
	})
}
