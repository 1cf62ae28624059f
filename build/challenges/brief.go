package main

import (
	"fmt"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// brief is what a level must be like. It gets the first deal that fits, counting up from a seed.
type brief struct {
	seed    rules.Deal
	options solitaire.Options
	goal    rules.Goal
	length  span // of the shortest line
	idea    idea
	careful span // how often in a hundred the careful player succeeds
}

type span struct{ least, most int }

func (s span) holds(n int) bool { return s.least <= n && n <= s.most }

// hastyOdds is how often in a hundred the hasty players may succeed, in each stretch.
var hastyOdds = [journey.Stretches]span{{10, 80}, {0, 40}, {0, 12}, {0, 12}, {0, 10}, {0, 6}}

var (
	classic  = solitaire.ClassicPyramid.Options()
	arcade   = solitaire.Arcade.Options()
	thirteen = solitaire.Thirteen.Options()
	triangle = solitaire.Triangle.Options()
	tut      = solitaire.Tut.Options()
	apophis  = solitaire.Apophis.Options()
	giza     = solitaire.Giza.Options()
	pharaohs = solitaire.Pharaohs.Options()
)

// briefs has the levels in order. Each seed is a deal that fits, so that nothing need be searched for again.
// Those that have been released must never change.
var briefs = [journey.Stretches * journey.BankSize]brief{
	{13116, classic, cards(4, "K", 20), span{10, 12}, decoy, span{95, 100}},
	{2242, arcade, score(60, 18), span{10, 13}, fork, span{88, 100}},
	{38448, classic, cards(3, "7", 22), span{12, 16}, wastePair, span{88, 100}},
	{29177, arcade, cards(4, "A", 26), span{14, 18}, decoy, span{85, 100}},
	{5050, classic, score(130, 25), span{16, 18}, cascade, span{80, 100}},
	{6267, arcade, score(220, 26), span{18, 20}, fork, span{75, 100}},

	{8124, giza, cards(4, "Q", 12), span{8, 9}, fork, span{65, 95}},
	{8010, giza, score(130, 14), span{11, 12}, quarry, span{60, 95}},
	{9185, arcade, cards(4, "J", 30), span{19, 26}, fork, span{60, 95}},
	{10469, redeals(classic, 0), score(330, 0), span{24, 32}, fork, span{55, 95}},
	{11050, relaxed(giza), win(0), span{16, 24}, fork, span{50, 95}},
	{40491, arcade, win(55), span{26, 42}, cascade, span{45, 95}},

	{15113, triangle, score(300, 24), span{15, 20}, fork, span{55, 90}},
	{15081, thirteen, score(130, 22), span{15, 18}, fork, span{50, 90}},
	{28439, triangle, cards(4, "9", 34), span{21, 29}, patience, span{45, 90}},
	{16945, thirteen, cards(4, "K", 0), span{22, 32}, cascade, span{40, 90}},
	{17768, redeals(arcade, 0), cards(4, "5", 30), span{18, 27}, patience, span{35, 90}},
	{19084, relaxed(redeals(triangle, 1)), win(0), span{32, 48}, patience, span{35, 75}},

	{20834, tut, score(130, 20), span{14, 17}, dig, span{45, 80}},
	{100145, tut, cards(4, "8", 36), span{20, 31}, secondPass, span{30, 80}},
	{24461, covered(arcade), cards(4, "T", 30), span{18, 26}, coverPair, span{35, 80}},
	{22945, tut, score(330, 36), span{26, 31}, patience, span{30, 80}},
	{29542, covered(relaxed(redeals(classic, 0))), win(0), span{30, 45}, coverPair, span{30, 80}},
	{38082, tut, win(45), span{32, 39}, secondPass, span{25, 80}},

	{26221, apophis, cards(4, "6", 24), span{15, 21}, dig, span{35, 70}},
	{26769, apophis, score(330, 28), span{21, 24}, fork, span{30, 70}},
	{50043, giza, cards(4, "2", 16), span{11, 14}, quarry, span{25, 70}},
	{28324, redeals(apophis, 0), cards(4, "3", 0), span{18, 30}, patience, span{25, 70}},
	{29667, relaxed(thirteen), win(0), span{28, 40}, fork, span{20, 70}},
	{42164, relaxed(redeals(apophis, 1)), win(40), span{24, 36}, cascade, span{20, 70}},

	{32329, pharaohs, cards(4, "4", 18), span{12, 16}, fork, span{25, 55}},
	{32083, pharaohs, score(600, 21), span{17, 19}, fork, span{20, 55}},
	{38286, arcade, win(42), span{31, 38}, patience, span{15, 55}},
	{34066, giza, win(0), span{28, 28}, fork, span{15, 55}},
	{37403, pharaohs, win(0), span{28, 28}, fork, span{12, 55}},
	{37538, redeals(classic, 1), win(0), span{52, 68}, patience, span{12, 55}},
}

func idOf(index int) journey.ID {
	return journey.ID(fmt.Sprintf("cards-%d-%d", stretchOf(index), index%journey.BankSize+1))
}

func stretchOf(index int) int { return index/journey.BankSize + 1 }

func win(moves int) rules.Goal { return rules.Goal{Kind: rules.GoalWin, Moves: moves} }

func score(points, moves int) rules.Goal {
	return rules.Goal{Kind: rules.GoalScore, Count: points, Moves: moves}
}

func cards(count int, rank string, moves int) rules.Goal {
	return rules.Goal{Kind: rules.GoalCards, Count: count, Rank: rank, Moves: moves}
}

func redeals(o solitaire.Options, count int) solitaire.Options {
	o.Redeals = count
	return o
}

func relaxed(o solitaire.Options) solitaire.Options {
	o.Win = solitaire.Relaxed
	return o
}

func covered(o solitaire.Options) solitaire.Options {
	o.Cover = true
	return o
}
