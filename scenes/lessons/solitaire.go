package lessons

import (
	"strings"

	"pyramids/internal/text"
	"pyramids/rules"
)

func cards(moves string) string {
	return string(rules.Encode(rules.Record{
		Format: rules.Format, Game: rules.Solitaire, Moves: strings.Fields(moves),
		Deck: "5d Js 3c Ts 7d Kh 2s 8c Qs 4s 9d 6s Ad 7s Kd Qh Ah Jh 5s Th 3d 9h 4h 8h 5h Tc Td Kc " +
			"6c 7c 2c Jc Ks Jd 8d 7h 3h 2d As 3s Qd Ac 5c 8s Qc 6d 2h 4c 9c 4d 6h 9s",
	}))
}

const (
	opening = "4h+9h Kc 5h+8h Ah+Qh "
	drawing = "draw draw 6c+7c draw 2c+Jh "
	middle  = "draw draw Ks draw draw draw 6s+7h draw 3h+Td 3d+Tc 5s+8d draw 2d+Jd draw draw 3s+Th Kd draw As+Qd " +
		"draw draw draw draw Ad+Qc draw 6d+7s 4s+9d draw draw draw 4c+9c draw draw draw " +
		"redeal draw 2s+Jc draw Ac+Qs Kh draw 5c+8c draw draw draw draw 6h+7d 3c+Ts draw "
)

// Solitaire teaches Pyramid Solitaire.
var Solitaire = []Lesson{{
	Number: 16, Title: text.Later("Pairs and kings"), Record: cards(opening),
	Words: []string{
		text.Later("Clear pairs that add up to 13. Drag the 9 onto the 4, or tap one and then the other."),
		text.Later("A king is 13 by itself. Tap it."),
		text.Later("A card can be played once nothing lies over it. Take the 8 and the 5, and see what they uncover."),
		text.Later("An ace is 1, a jack 11 and a queen 12. Pair the ace with the queen."),
	},
	Closing: text.Later("Bright cards can be played. Shaded ones are still covered."),
}, {
	Number: 17, Title: text.Later("The stock"), Record: cards(opening + drawing), Skip: 4,
	Words: []string{
		text.Later("No two free cards make 13, so tap the stock to draw."),
		text.Later("The 6 has no partner yet. Draw again, and it moves to the waste."),
		text.Later("The drawn card and the top of the waste can both be played, even together. Pair the 7 and the 6."),
		text.Later("Draw once more."),
		text.Later("Pair the drawn 2 with the free jack."),
	},
	Closing: text.Later("You may draw even when there is a pair. That can save a partner for a buried card."),
}, {
	Number: 18, Title: text.Later("Redeals"), Record: cards(opening + drawing + strings.Repeat("draw ", 21) + "redeal"), Skip: 30,
	Words:   []string{text.Later("The stock has run out. Tap its place to redeal: the waste turns over, in the same order.")},
	Closing: text.Later("A game has three redeals. When they are spent and no pair is left, it is lost."),
}, {
	Number: 19, Title: text.Later("The last cards"), Record: cards(opening + drawing + middle + "4d+9s 2h+Js 5d+8s"), Skip: 58,
	Words: []string{
		text.Later("Later in the same game, six cards are left. Pair the drawn 9 with the 4 on the waste."),
		text.Later("That frees a 2 for the jack."),
		text.Later("One pair to go."),
	},
	Closing: text.Later("Every card is gone, so you have won. Before a deal, you can choose to clear only the pyramid."),
}}
