package lessons

import (
	"strings"

	"pyramids/internal/text"
	"pyramids/rules"
)

// tiles writes a lesson's record. Every list is separated by spaces, and the board's entries are placements.
func tiles(board, hand, teacher, moves string, dice ...string) string {
	type start struct {
		Board map[string]string `json:"board"`
		Hands [][]string        `json:"hands"`
	}
	s := start{map[string]string{}, [][]string{strings.Fields(hand), strings.Fields(teacher)}}
	for placement := range strings.FieldsSeq(board) {
		tile, cell, _ := strings.Cut(placement, "@")
		s.Board[cell] = tile
	}
	return string(rules.Encode(rules.Record{
		Format: rules.Format, Game: rules.Flaming, Start: rules.Encode(s), Dice: dice, Moves: strings.Fields(moves),
		Rules: rules.Encode(map[string]bool{"fireDie": len(dice) > 0}),
		Notes: rules.Notes{Seats: []rules.Player{{Name: text.Apprentice}, {Name: text.Teacher, Colour: 1, Level: rules.Master}}},
	}))
}

// Flaming teaches the tile game.
var Flaming = []Lesson{{
	Number: 0, Title: text.Later("Matching and weight"),
	Record: tiles("r60@0,0 g40@0,2", "g20 b30 y120", "y30 r4 b60", "g20@1,1 y30@0,4 b30@1,3"),
	Words: []string{
		text.Later("Be first to place all your tiles. A tile stands on two others if it shares a colour with one. Drag the green 20 to the marked spot."),
		"",
		text.Later("A tile's number is its weight, and sharing that works too. Put the blue 30 on the yellow 30 and its neighbour."),
	},
	Closing: text.Later("Match a colour or a weight, and weigh no more than the two beneath together. A green tick marks a tile that has a safe spot."),
}, {
	Number: 1, Title: text.Later("The ground row"), FreeEnd: true,
	Record:  tiles("r60@0,0 g40@0,2 g20@1,1", "b120 y4 r10", "y30 r4", "b120@0,4"),
	Words:   []string{text.Later("There is no room left on top, so the ground row may grow. Anything stands on the ground: put the heavy 120 at either end.")},
	Closing: text.Later("The ground row grows only when there is nowhere else to build. Keep that chance for a heavy tile."),
}, {
	Number: 2, Title: text.Later("Collapse and fall"), FreeEnd: true,
	Record: tiles("y6@0,0 g20@0,2 r100@0,4 r30@1,3", "g40 b120", "y30 r4", "g40@1,1 right"),
	Words: []string{
		text.Later("You must place a tile even when none is safe. The green 40 is heavier than 6 + 20, and a red +2 will warn that it costs you two tiles. Place it, and watch."),
		text.Later("You took the two tiles that it crushed. Now it must fall, and you choose the way. Tap either arrow."),
	},
	Closing: text.Later("Trouble like this is called mayhem. What you bring down goes under your pile, which refills your hand to five after each turn."),
}, {
	Number: 3, Title: text.Later("The millstone"),
	Record: tiles("r100@0,0 b120@0,2 y60@0,4 g30@0,6 y10@1,3", "m200 g120 b4", "g6 r4", "m200@1,1 g6@1,5 g120@2,2"),
	Words: []string{
		text.Later("The millstone is every colour, but it needs 200 beneath it. 100 + 120 will bear it."),
		"",
		text.Later("Anything at all stands on the millstone. Try the green 120."),
	},
	Closing: text.Later("The millstone is hard to place, so take the first chance that you get."),
}, {
	Number: 4, Title: text.Later("Coal and blowtorch"),
	Record: tiles("g6@0,0 y4@0,2 r20@0,4 b30@0,6 g60@0,8", "g1 b7 r100", "b10 r4", "g1@1,1 b10@1,5 b7@1,7"),
	Words: []string{
		text.Later("A coal lights any straw that it touches. You would usually avoid that, but put it on both straws, the 6 and the 4."),
		"",
		text.Later("The coal's fire stopped at the wood. A blowtorch burns wood too. Put it on the marked spot."),
	},
	Closing: text.Later("You take all that burns, and the fire tile leaves the game. Stone is a safe place for fire."),
}, {
	Number: 5, Title: text.Later("Explosions"),
	Record:  tiles("r60@0,0 y1@0,2 g100@0,4 b120@0,6", "g1 r10", "y30 r4", "g1@1,1"),
	Words:   []string{text.Later("That coal is harmless between stones, until another fire tile touches it. Put yours on the coal and the red 60.")},
	Closing: text.Later("An explosion hands you every tile that it touches, even stone."),
}, {
	Number: 7, Title: text.Later("Overhangs"),
	Record:  tiles("y4@0,0 r60@0,2 r20@1,1", "y1 b10", "y30 r4", "y1@0,-2"),
	Words:   []string{text.Later("A tile that loses one of its two supports is an overhang. Put the coal beside the straw, and watch the red 20.")},
	Closing: text.Later("An overhang stays if it has its support's colour and is no heavier. If not, it collapses."),
}, {
	Number: 8, Title: text.Later("The Curse"),
	Record:  tiles("r20@0,0 g20@0,2", "y20 b10", "y30 r4", "y20@1,1"),
	Words:   []string{text.Later("Three of one weight in a triangle bring the Curse: the player before you must take them. Curse the teacher with your 20.")},
	Closing: text.Later("The cursed player also takes any mayhem that follows. So beware of leaving two equal weights side by side."),
}, {
	Number: 9, Title: text.Later("Winning"),
	Record:  tiles("b30@0,0 g40@0,2", "b10", "y30 r4", "b10@1,1"),
	Words:   []string{text.Later("One tile left. If it brings nothing back to you, you win.")},
	Closing: text.Later("You won! Shed heavy tiles early, and keep light ones of many colours for the end."),
}}

// Die is taught apart, when a player first meets the die.
var Die = Lesson{
	Number: 6, Title: text.Later("The fire die"),
	Record:  tiles("g6@0,0 g60@0,2", "g1 r10", "y120 r4", "g1@1,1 y120@0,4", "smoke", "blaze"),
	Words:   []string{text.Later("With the optional die, each fire starts with a roll. Put the coal on the straw, and hope for smoke."), ""},
	Closing: text.Later("Your smoke burnt nothing. The teacher rolled a blaze, which leaves the coal in place. The other faces are a plain fire and an explosion."),
}
