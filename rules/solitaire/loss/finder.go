package loss

import (
	"cmp"
	"slices"

	"pyramids/rules/solitaire"
)

const (
	// tangleSteps is the work after which no further families are tried.
	tangleSteps = 1200
	// mostTangled is as many cards as two families have. A player could not take in more.
	mostTangled = 16
)

// Finder looks for the plainest reason why a position cannot be won.
type Finder struct {
	board    *board
	position solitaire.State
	groups   []places // of families that are still to be tried, smallest first
	reason   Reason
	steps    int
	// work is the search under way, and then is what follows it.
	work func() (done bool)
	then func()
}

// NewFinder starts on a position.
func NewFinder(position solitaire.State) *Finder {
	f := &Finder{board: newBoard(position), position: position}
	f.run(func() bool { return true }, f.tryBars)
	return f
}

// Step does a short piece of the work.
func (f *Finder) Step() (done bool) {
	f.steps++
	if f.work != nil && f.work() {
		f.work = nil
		f.then()
	}
	return f.work == nil
}

// Reason is the answer once Step is done, if there is one.
func (f *Finder) Reason() (Reason, bool) { return f.reason, f.reason.Kind != 0 }

func (f *Finder) run(work func() bool, then func()) { f.work, f.then = work, then }

func (f *Finder) tryBars() {
	if reason, found := (bars{board: f.board}).find(); found {
		f.reason = reason
		return
	}
	f.groups = groupsOf(f.board)
	f.tryGroup()
}

func groupsOf(b *board) (groups []places) {
	groups = []places{0}
	for low := solitaire.Ace; low < solitaire.King-low; low++ {
		family := b.ranks[low] | b.ranks[solitaire.King-low]
		for _, group := range groups {
			if family != 0 {
				groups = append(groups, group|family)
			}
		}
	}
	slices.SortStableFunc(groups, func(x, y places) int { return cmp.Compare(x.count(), y.count()) })
	return groups[1:]
}

func (f *Finder) tryGroup() {
	if len(f.groups) == 0 || f.steps > tangleSteps {
		f.tryReach()
		return
	}
	kept := f.groups[0]
	f.groups = f.groups[1:]
	game := newEasier(f.board, kept, kept&f.board.goal)
	f.run(game.step, func() {
		if game.lost() {
			f.shrink(game, kept, places.highest, func() { f.shrink(game, kept, places.lowest, f.tryGroup) })
		} else {
			f.tryGroup()
		}
	})
}

// shrink frees the untried cards one by one, wherever the game stays lost without them.
// What is left depends on the order, and if it is too much then something else is tried.
func (f *Finder) shrink(lost *easier, untried places, pick func(places) places, otherwise func()) {
	if (lost.kept &^ untried).count() > mostTangled {
		otherwise()
		return
	}
	if untried == 0 {
		f.name(lost.kept, lost.stuck())
		return
	}
	card := pick(untried)
	kept := lost.kept &^ card
	game := newEasier(f.board, kept, kept&f.board.goal)
	f.run(game.step, func() {
		if game.lost() {
			lost = game
		}
		f.shrink(lost, untried&^card, pick, otherwise)
	})
}

// name tells the kinds of tangle apart by what would undo it.
func (f *Finder) name(kept, stuck places) {
	if stuck == 0 {
		f.tryGroup()
		return
	}
	b := f.board
	reason := Reason{Kind: Tangle, Cards: b.cardsAt(stuck), Partners: b.cardsAt(kept &^ stuck)}
	crossed := kept&^b.talon == 0 && b.layout.Stock.HasDrawnCard()
	game := newEasier(b, kept, stuck)
	game.endless, game.loose = true, !crossed
	f.run(game.step, func() {
		switch {
		case game.cleared():
			reason.Kind = TooLate
		case !game.lost():
			f.tryGroup()
			return
		case crossed:
			reason.Kind, reason.Partners = Crossed, b.cardsAt(kept)
		}
		f.reason = reason
	})
}

func (f *Finder) tryReach() {
	if f.board.talon == 0 {
		return
	}
	all := newReach(f.board, f.position)
	f.run(all.step, func() {
		if all.complete() {
			f.reason, _ = bars{f.board, all}.find()
		}
	})
}
