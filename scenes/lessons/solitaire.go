package lessons

import (
	"strings"

	"pyramids/rules"
)

func cards(moves string) string {
	return string(rules.Encode(rules.Record{
		Format: rules.Format, Game: rules.Solitaire, Moves: strings.Fields(moves),
		Deck: "5d Js 3c Ts 7d Kh 2s 8c Qs 4s 9d 6s Ad 7s Kd Qh Ah Jh 5s Th 3d 9h 4h 8h 5h 7h 2d Kc " +
			"6c 7c 2c 9s Jc Tc 4c Ks 5c 8s Ac Qc 3h Qd 2h Jd 3s Td 4d 9c As 8d 6d 6h",
	}))
}

const (
	opening = "4h+9h Kc 5h+8h Ah+Qh "
	drawing = "draw draw 6c+7c draw 2c+Jh "
)

// Solitaire teaches Pyramid Solitaire.
var Solitaire = []Lesson{{
	Number: 16, Title: "Pairs and kings", Record: cards(opening),
	Words: []string{
		"Clear pairs that add up to 13. Drag the 9 onto the 4, or tap one and then the other.",
		"A king is 13 by itself. Tap it.",
		"A card can be played once nothing lies over it. Take the 8 and the 5, and see what they uncover.",
		"An ace is 1, a jack 11 and a queen 12. Pair the ace with the queen.",
	},
	Closing: "Bright cards can be played. Shaded ones are still covered.",
}, {
	Number: 17, Title: "The stock", Record: cards(opening + drawing), Skip: 4,
	Words: []string{
		"When the pyramid has no good pair, tap the stock to draw.",
		"You never have to use a card. Draw again, and this one moves to the waste.",
		"The drawn card and the top of the waste can both be played, even together. Pair the 7 and the 6.",
		"Draw once more.",
		"Pair the 2 with the jack in the pyramid.",
	},
	Closing: "Save the stock's cards for those that are hard to reach.",
}, {
	Number: 18, Title: "Redeals and winning", Record: cards(opening + drawing + strings.Repeat("draw ", 21) + "redeal"), Skip: 30,
	Words:   []string{"The stock has run out. Tap it to turn the waste over, in the same order. You have three such redeals."},
	Closing: "Clear every card to win Classic, or only the pyramid to win Relaxed.",
}}
