// Package honours is the feats that earn amulets, and who has earned them.
package honours

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming/feat"
	"pyramids/rules/solitaire"
)

// ID names an honour for good, after its amulet.
type ID string

// Honour is a feat, and the words for it.
type Honour struct {
	ID ID
	// Goal is how many of something it asks for.
	Goal int
	// Seated is true if it is earned in a seat at a tile game, and so by name. All others are the owner's.
	Seated bool

	name, asks, teaches string
	// It is either counted from a history, or found in a replay.
	count func(history) int
	feat  feat.Feat
}

// Name is the amulet's.
func (h Honour) Name() string { return text.T(h.name) }

// Asks is what earns it.
func (h Honour) Asks() string { return text.T(h.asks) }

// Teaches is what there is to learn from it.
func (h Honour) Teaches() string { return text.T(h.teaches) }

// Family is the honours of one part of the game.
type Family struct {
	name    string
	Honours []Honour
}

// Name is that part's.
func (f Family) Name() string { return text.T(f.name) }

// All is every honour, in the order of the Families.
func All() (all []Honour) {
	for _, family := range Families {
		all = slices.Concat(all, family.Honours)
	}
	return all
}

func markLevel(mark store.Mark) func(history) int {
	return func(h history) int { return h.marks[mark] }
}

// Families is every honour, by where it is earned.
var Families = []Family{
	{text.Later("Solitaire"), []Honour{
		{
			ID: "scarab", name: text.Later("Scarab"), Goal: 1, count: history.solitairesWon,
			asks:    text.Later("Win a solitaire."),
			teaches: text.Later("Given a choice, take the card that frees the most."),
		},
		{
			ID: "ankh", name: text.Later("Ankh"), Goal: 1, count: history.faceDownWins,
			asks:    text.Later("Win with the pyramid face down."),
			teaches: text.Later("Count the cards that have gone, and you know what is hidden."),
		},
		{
			ID: "djed", name: text.Later("Djed pillar"), Goal: 5, count: history.winsInARow,
			asks:    text.Later("Win five solitaires in a row."),
			teaches: text.Later("A card that covers its own partners needs one from elsewhere. Save it."),
		},
		{
			ID: "feather", name: text.Later("Feather of Maat"), Goal: 1, count: history.hardGolds,
			asks:    text.Later("Win gold on a Hard deal."),
			teaches: text.Later("The first pair in sight is often the wrong one."),
		},
		{
			ID: "collar", name: text.Later("Broad collar"), Goal: len(solitaire.Variants()), count: history.variantsWithGold,
			asks:    text.Later("Win gold in every variant."),
			teaches: text.Later("Each stock turns in its own way, and wants its own plan."),
		},
	}},
	{text.Later("Flaming Pyramids"), []Honour{
		{
			ID: "heart", name: text.Later("amulet|Heart"), Goal: 1, Seated: true, feat: feat.CleanWin,
			asks:    text.Later("Win without ever taking a tile."),
			teaches: text.Later("Play awkward tiles while they are safe, and keep easy ones for later."),
		},
		{
			ID: "bennu", name: text.Later("Bennu bird"), Goal: 1, Seated: true, feat: feat.Comeback,
			asks:    text.Later("Win from ten tiles behind."),
			teaches: text.Later("A leader with few tiles has few choices. Leave no safe place."),
		},
		{
			ID: "plummet", name: text.Later("Plummet"), Goal: 1, Seated: true, feat: feat.WiseFall,
			asks:    text.Later("Choose a fall that saves you ten tiles, and finish the game."),
			teaches: text.Later("Follow both falls to the ground before you choose."),
		},
		{
			ID: "eye", name: text.Later("Eye of Horus"), Goal: 1, Seated: true, feat: feat.CursedWin,
			asks:    text.Later("Win with a turn that sets off the Curse."),
			teaches: text.Later("The Curse is the one mayhem that someone else pays for."),
		},
		{
			ID: "cobra", name: text.Later("Royal cobra"), Goal: len(rules.Computers()), Seated: true, count: history.rivalsBeaten,
			asks:    text.Later("Beat each of the six rivals."),
			teaches: text.Later("Strong players remember which tiles went under your pile. Remember theirs."),
		},
	}},
	{text.Later("The journey and the dailies"), []Honour{
		{
			ID: "barque", name: text.Later("Barque"), Goal: 1, count: history.solvedAtTheEnd,
			asks:    text.Later("Earn two stars on a level at Abu Simbel."),
			teaches: text.Later("Start from the goal, and work backwards."),
		},
		{
			ID: "star", name: text.Later("Star of the Duat"), Goal: journey.StretchSize, count: history.perfectInAStretch,
			asks:    text.Later("Earn every star of one stretch."),
			teaches: text.Later("See the whole solution before you touch a piece."),
		},
		{
			ID: "horizon", name: text.Later("Horizon"), Goal: 7, count: history.daysInARow,
			asks:    text.Later("Do a daily on its date, seven days in a row."),
			teaches: text.Later("Patterns stick when you meet them a little every day."),
		},
		{
			ID: "moon", name: text.Later("Moon of Khonsu"), Goal: 1, count: history.perfectDays,
			asks:    text.Later("Win gold and three stars on one date's dailies."),
			teaches: text.Later("Both games reward the same habit: ask what a move leaves behind."),
		},
	}},
	{text.Later("Play with friends"), []Honour{
		{
			ID: "knot", name: text.Later("Knot of Isis"), Goal: 1, Seated: true, count: history.winsOverPeople,
			asks:    text.Later("Beat another person at Flaming Pyramids."),
			teaches: text.Later("The places that a player passes up tell you what is in their hand."),
		},
		{
			ID: "wings", name: text.Later("Winged sun"), Goal: 1, count: history.racesWon,
			asks:    text.Later("Be the first to clear the deal in a race."),
			teaches: text.Later("With no undo, a moment's look is quicker than a wrong pair."),
		},
	}},
	{text.Later("Dynasty and the Climb"), []Honour{
		{
			ID: "shen", name: text.Later("Shen ring"), Goal: 12, count: markLevel(store.DynastyChain),
			asks:    text.Later("Make a chain of twelve in Dynasty."),
			teaches: text.Later("Pairs can wait. Let them gather, and take them all between two draws."),
		},
		{
			ID: "crown", name: text.Later("Double crown"), Goal: 5, count: markLevel(store.DynastyPyramids),
			asks:    text.Later("Clear five pyramids in one run of Dynasty."),
			teaches: text.Later("A redeal saved on an easy pyramid pays for a hard one."),
		},
		{
			ID: "obelisk", name: text.Later("Obelisk"), Goal: 10, count: markLevel(store.ClimbClean),
			asks:    text.Later("Reach a height of ten in the Climb before your first miss."),
			teaches: text.Later("Distrust the obvious move, and look for what refutes it."),
		},
		{
			ID: "ladder", name: text.Later("Ladder of Ra"), Goal: 20, count: markLevel(store.ClimbHeight),
			asks:    text.Later("Reach a height of twenty in the Climb."),
			teaches: text.Later("Think of the best reply, and then of your answer to it."),
		},
	}},
}
