package share

import (
	"errors"
	"os"
	"strings"
	"testing"

	"pyramids/internal/plaintext"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
)

func sample(t *testing.T, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func firstDeck(text string) (TypedDeck, error) { return newInput(strings.NewReader(text)).deck() }

func firstError(text string) error {
	for _, err := range Decks(strings.NewReader(text)) {
		if err != nil {
			return err
		}
	}
	return nil
}

func TestOtherLettersAndSuitFirstAreRead(t *testing.T) {
	want := solitaire.Shuffle(41)
	russian, suitFirst := sample(t, "russian-letters-deck.txt"), sample(t, "suit-first-deck.txt")
	for _, deck := range []string{
		russian, suitFirst,
		strings.NewReplacer("X", "10", "C", "♣️", "H", "♥").Replace(suitFirst),
		strings.NewReplacer("J", "B", "Q", "D").Replace(suitFirst),
		strings.NewReplacer("J", "B", "Q", "D").Replace(want.String()),
		strings.NewReplacer("J", "V", "Q", "D", "K", "R").Replace(want.String()),
	} {
		cards := strings.Fields(deck)
		labelled := "Cartas da mesa: " + strings.Join(cards[:28], " ") + " Stock: " + strings.Join(cards[28:], " ")
		for _, text := range []string{deck, strings.ToLower(deck), strings.Join(cards, ""), labelled, "card\n" + strings.Join(cards, "\n")} {
			if got, err := firstDeck(text); err != nil || got.Deck != want {
				t.Errorf("%q: %v", text, err)
			}
		}
	}
}

func TestATypoAmongOtherLettersIsNamed(t *testing.T) {
	for _, name := range []string{"russian-letters-deck.txt", "suit-first-deck.txt"} {
		cards := strings.Fields(sample(t, name))
		cards[9] = "Zz"
		for _, between := range []string{" ", ""} {
			if _, err := parse([]byte(strings.Join(cards, between))); err == nil || !strings.Contains(err.Error(), `"Zz" is not a card`) {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestTypedCardsRefusesWhatWouldBeMisread(t *testing.T) {
	for _, text := range []string{"hard", "Stock: " + run(28, 52, " ") + "\nPyramid: " + run(0, 28, " "), strings.Repeat("\n", 1<<20)} {
		if cards, err := TypedCards(text); err == nil {
			t.Errorf("%.20q gives %v", text, cards)
		}
	}
}

func TestPySolNumbersOpenOnlyTheSameDeck(t *testing.T) {
	for _, text := range []string{"#00000000000000100000", "00000000000000032000"} {
		if err := firstError(text); err == nil || !strings.Contains(err.Error(), "PySolFC") {
			t.Errorf("%s: %v", text, err)
		}
	}
	for text, want := range map[string]int{"#00000000000000031999": 31999, "ms00000000000000100000": 100000, "#100000": 100000} {
		if got, err := firstDeck(text); err != nil || int(got.Deal) != want {
			t.Errorf("%s: %v, %v", text, got.Deal, err)
		}
	}
}

func TestOtherFilesAreCalledWhatTheyAre(t *testing.T) {
	object := sample(t, "json-object-deck.txt")
	_, opening := parse([]byte(object))
	for _, err := range []error{opening, firstError(object)} {
		if err == nil || !strings.Contains(err.Error(), "neither a record nor a deck") {
			t.Error(err)
		}
	}
	if err := firstError(`{"format":1,"game":"solitaire","deal":1}`); !errors.Is(err, errRecord) {
		t.Error(err)
	}
	for _, picture := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\n7\n", "\xff\xd8\xff\xe0\x00\x10JFIF"} {
		_, opening := parse([]byte(picture))
		_, typing := TypedCards(picture)
		for _, err := range []error{opening, typing, firstError(picture)} {
			if !errors.Is(err, plaintext.ErrNotText) {
				t.Errorf("%q: %v", picture, err)
			}
		}
	}
}

func TestLinesWithNothingInThemCostNoMemory(t *testing.T) {
	text := strings.Repeat("\n\r\n \t\n,,;\n# a note\n", 2000) + "7"
	allocations := testing.AllocsPerRun(1, func() {
		if deck, err := firstDeck(text); err != nil || deck.Line != 10001 {
			t.Error(deck.Line, err)
		}
	})
	if allocations > 100 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestEveryLanguagesCardLettersAreRead(t *testing.T) {
	defer text.Use(text.Current())
	for _, language := range text.Languages() {
		text.Use(language)
		for _, rank := range []solitaire.Rank{solitaire.Ace, solitaire.Jack, solitaire.Queen, solitaire.King} {
			cards, err := TypedCards(text.CardLetter(rank) + "♦")
			if err != nil || cards[0] != solitaire.NewCard(rank, solitaire.Diamonds) {
				t.Errorf("%v: %s gives %v, %v", language, text.CardLetter(rank), cards, err)
			}
		}
	}
}
