package share

import (
	"regexp"
	"strings"

	"pyramids/rules/solitaire"
)

// otherRanks turns the letters on our cards in other languages, and X for ten, into English. No letter has two meanings.
var otherRanks = strings.NewReplacer(
	"x", "t",
	"b", "j", "d", "q", // German
	"v", "j", "r", "k", // French
	"т", "a", "в", "j", "д", "q", "к", "k", // Russian
)

// cardHalves is the room that one card takes. Either half may be a suit, with the mark that makes it an emoji.
var cardHalves = regexp.MustCompile(`(10|.)[\x{fe0e}\x{fe0f}]*(10|.)?[\x{fe0e}\x{fe0f}]*`)

// spelledCards reads a word of cards in any of our languages, all with the rank first or all with the suit first.
func spelledCards(word string) ([]solitaire.Card, error) {
	rankFirst, byRank := inEnglish(word, false)
	suitFirst, bySuit := inEnglish(word, true)
	if bySuit > byRank {
		return solitaire.ParseCards(suitFirst)
	}
	return solitaire.ParseCards(rankFirst)
}

// inEnglish respells and counts the cards that begin a word. The rest stays as typed, for an error to quote.
func inEnglish(word string, suitFirst bool) (english string, count int) {
	var respelt strings.Builder
	for ; word != ""; count++ {
		halves := cardHalves.FindStringSubmatch(word)
		rank, suit := halves[1], halves[2]
		if suitFirst {
			rank, suit = suit, rank
		}
		card := otherRanks.Replace(strings.ToLower(rank)) + suit
		if _, err := solitaire.ParseCards(card); err != nil {
			break
		}
		respelt.WriteString(card)
		word = word[len(halves[0]):]
	}
	return respelt.String() + word, count
}
