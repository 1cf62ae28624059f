package text

import (
	"cmp"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

var rankNames = [...]string{
	1: Later("rank|ace"), Later("rank|two"), Later("rank|three"), Later("rank|four"), Later("rank|five"), Later("rank|six"), Later("rank|seven"),
	Later("rank|eight"), Later("rank|nine"), Later("rank|ten"), Later("rank|jack"), Later("rank|queen"), Later("rank|king"),
}

var cardsOfSuit = [...]string{
	solitaire.Clubs:    Later("{rank} of clubs"),
	solitaire.Diamonds: Later("{rank} of diamonds"),
	solitaire.Hearts:   Later("{rank} of hearts"),
	solitaire.Spades:   Later("{rank} of spades"),
}

// Card is a card as a player says it.
func Card(card solitaire.Card) string {
	c := current.Load()
	return c.say(c.card(card))
}

func (c *catalogue) card(card solitaire.Card) (message string, values []string) {
	return cardsOfSuit[card.Suit()], []string{c.phrase(rankNames[card.Rank()]).plain}
}

var cardLetters = map[solitaire.Rank]string{
	// Translators: the one letter in the corner of an ace, a jack, a queen and a king.
	solitaire.Ace: Later("card letter|A"), solitaire.Jack: Later("card letter|J"), solitaire.Queen: Later("card letter|Q"), solitaire.King: Later("card letter|K"),
}

// CardLetter is what stands in the corner of an ace or a court card. It is empty for the rest.
func CardLetter(rank solitaire.Rank) string { return T(cardLetters[rank]) }

// RankIndex is a rank as a card's corner shows it: "10" or "J".
func RankIndex(rank solitaire.Rank) string { return cmp.Or(CardLetter(rank), Number(int(rank))) }

// Index is a card as its corner shows it: "10♦".
func Index(card solitaire.Card) string {
	return RankIndex(card.Rank()) + [...]string{"♣", "♦", "♥", "♠"}[card.Suit()]
}

// Indexes gives each card's Index.
func Indexes(cards []solitaire.Card) (names []string) {
	for _, c := range cards {
		names = append(names, Index(c))
	}
	return names
}

// Cards names each card.
func Cards(cards []solitaire.Card) (names []string) {
	for _, c := range cards {
		names = append(names, Card(c))
	}
	return names
}

// Goal is what the menus call a solitaire's goal.
func Goal(goal solitaire.Goal) string {
	if goal == solitaire.Relaxed {
		return T("The pyramid")
	}
	return T("All cards")
}

// Grade is what the menus call a deal's grade. It is empty for a deal with none.
func Grade(grade rules.Grade) string {
	switch grade {
	case rules.Easy:
		return T("grade|Easy")
	case rules.Medium:
		return T("grade|Medium")
	case rules.Hard:
		return T("grade|Hard")
	default:
		return ""
	}
}

// CardObjection says why a solitaire move is not allowed.
func CardObjection(o solitaire.Objection) string {
	low, high := int(o.Move.Low.Rank()), int(o.Move.High.Rank())
	switch o.Reason {
	case solitaire.AlreadyWon:
		return T("The game is already won.")
	case solitaire.StockEmpty:
		return T("The stock is empty.")
	case solitaire.StockNotEmpty:
		return T("The stock still has cards to draw.")
	case solitaire.NothingToRedeal:
		return T("There are no cards left to redeal.")
	case solitaire.NoRedealsLeft:
		return T("No redeals are left.")
	case solitaire.NeedsPartner:
		return T("Only a king goes alone. The {card} needs {value} more.", Card(o.Card), Number(int(solitaire.King)-high))
	case solitaire.SameCard:
		return T("A card cannot pair with itself.")
	case solitaire.NotThirteen:
		return T("{low} + {high} makes {sum}, not 13.", Number(low), Number(high), Number(low+high))
	case solitaire.CardGone:
		return T("The {card} is already gone.", Card(o.Card))
	case solitaire.CardCovered:
		return T("The {card} is still covered.", Card(o.Card))
	case solitaire.CardInStock:
		return T("The {card} is still in the stock.", Card(o.Card))
	case solitaire.CardBuried:
		return T("The {card} is buried in the waste.", Card(o.Card))
	case solitaire.CardFaceDown:
		return T("That card is still face down.")
	case solitaire.ThereIsNoStock:
		return T("This game has no stock.")
	case solitaire.DrawnCardWaits:
		return T("The drawn card must go on the waste first.")
	default:
		return T("That is not a move.")
	}
}

// OfRank counts cards of one rank: "3 queens".
func OfRank(n int, rank solitaire.Rank) string {
	return [...]string{
		N(n, "{n} ace", "{n} aces"), N(n, "{n} two", "{n} twos"), N(n, "{n} three", "{n} threes"),
		N(n, "{n} four", "{n} fours"), N(n, "{n} five", "{n} fives"), N(n, "{n} six", "{n} sixes"),
		N(n, "{n} seven", "{n} sevens"), N(n, "{n} eight", "{n} eights"), N(n, "{n} nine", "{n} nines"),
		N(n, "{n} ten", "{n} tens"), N(n, "{n} jack", "{n} jacks"), N(n, "{n} queen", "{n} queens"),
		N(n, "{n} king", "{n} kings"),
	}[rank-1]
}
