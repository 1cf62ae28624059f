package share

import (
	"fmt"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

var deckNine = strings.Fields(solitaire.Shuffle(9).String())

func run(from, to int, between string) string { return strings.Join(deckNine[from:to], between) }

// inRows writes the pyramid with a format that takes a row's number and its cards.
func inRows(format string) (text string) {
	for row := 1; row <= solitaire.Rows; row++ {
		text += fmt.Sprintf(format, row, run(row*(row-1)/2, row*(row+1)/2, " "))
	}
	return text
}

func TestAPastedDeckOpens(t *testing.T) {
	stock := run(28, 52, " ")
	o := solitaire.Apophis.Options()
	for _, text := range []string{
		"9", "ms9", "#MS 9 # mine", run(0, 52, ""), strings.ToUpper(run(0, 52, "")), run(0, 52, "-"), run(0, 52, " | "),
		strings.NewReplacer("T", "10", "h", "♥️", "s", "♠").Replace(run(0, 52, "")),
		`["` + run(0, 52, `", "`) + `"]`, "['" + run(0, 52, "', '") + "']", "Deal 9: " + run(0, 52, ", ") + ".",
		"Pyramid:" + run(0, 28, "") + " Stock (24 cards, as dealt):" + stock,
		"Pyramid\n=======\n" + inRows("Row %d: %s\n") + "\n[Stock]\n" + stock + "\nThe end:",
		inRows("%d. %s\r\n") + "STOCK " + stock, inRows("row %d\t%s\r") + "Talon : " + stock, inRows("R%d: %s\n") + stock,
	} {
		game, err := Parse([]byte(text), o)
		if err != nil || game.(*solitaire.Game).Now() != solitaire.Start(solitaire.Shuffle(9), o) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAMistakeInADeckIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		run(0, 9, "") + "Jx" + run(10, 52, ""):                        "after " + deckNine[8] + `, "Jx" is not a card`,
		"Stock: " + run(28, 52, " ") + "\nTop: " + run(0, 28, " "):    "dealing order",
		run(0, 28, " ") + "\nStock, bottom first: " + run(28, 52, ""): "dealing order",
		"Row 7: " + run(0, 52, " "):                                   "dealing order",
		run(0, 27, " ") + "\nStock: " + run(27, 52, " "):              "after 27 cards",
		run(0, 49, " ") + "\n" + run(0, 2, " ") + "\n" + deckNine[0]: fmt.Sprintf(
			"lines 2 to 3: %s is in the deck 3 times, %s twice; missing: ", deckNine[0], deckNine[1]),
		"As Kd":                 "has 2 cards",
		"12345678901234567890":  "give the deck",
		"#ms4294967296":         "give the deck",
		"2147483648":            "deals run from 1",
		"9\n10":                 "more than one",
		"that was a good game!": "not a game's code",
		"# only a comment":      "not a game's code",
	} {
		_, err := parse([]byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestTypedCardsSkipsNoTypo(t *testing.T) {
	cards, err := TypedCards("Row 1: as\nRow 2: 10dK♣ as # again")
	if err != nil || strings.Join(rules.Strings(cards), " ") != "As Td Kc As" {
		t.Errorf("%v, %v", cards, err)
	}
	for _, text := range []string{
		"As Jx", "As 1h", "As 7", "AsK", "As ??", "As Jx: 2c", "As Jx Stock: 2c", "Stock Jx 2c", "Pyramid Kd Stock: 2c Q", "As king 2c", "Jx\nStock:",
	} {
		cards, err := TypedCards(text)
		if err == nil {
			t.Errorf("%q gives %v", text, cards)
		}
	}
}
