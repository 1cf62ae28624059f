package challenge

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// target is one way to meet a goal: some cards gone, and so many removals made since the deal.
type target struct {
	cards    set
	removals int
}

// allRemovals is how many clear a deck: four kings and 24 pairs.
const allRemovals = 28

// targetsOf lists every way. The goal is met just when one of them is.
func targetsOf(b *board, start solitaire.State, goal rules.Goal) (targets []target) {
	switch goal.Kind {
	case rules.GoalScore:
		return scoreTargets(start, goal.Count)
	case rules.GoalCards:
		rank := ofRank(goal.Rank)
		for some := rank; ; some = (some - 1) & rank {
			if some.count() == max(0, goal.Count) {
				targets = append(targets, target{cards: b.withAllOver(some)})
			}
			if some == 0 {
				return targets
			}
		}
	default:
		return []target{{cards: b.toWin}}
	}
}

// scoreTargets tries each number of rows from each pyramid, whose rows can only be emptied from the last to the first.
func scoreTargets(start solitaire.State, score int) (targets []target) {
	deck, _, _ := start.Cards()
	rows := start.Layout().Rows
	ways := []target{{removals: (score + solitaire.RemovalPoints - 1) / solitaire.RemovalPoints}}
	for _, height := range start.Layout().Pyramids {
		for _, way := range ways {
			for _, row := range slices.Backward(rows[:height]) {
				way.cards |= cardsAt(&deck, row.Places)
				way.removals -= row.Points / solitaire.RemovalPoints
				ways = append(ways, way)
			}
		}
		rows = rows[height:]
	}
	for _, way := range ways {
		needless := func(other target) bool {
			return other != way && other.cards&^way.cards == 0 && other.removals <= max(way.removals, way.cards.count()/2)
		}
		if way.removals <= allRemovals && !slices.ContainsFunc(ways, needless) {
			targets = append(targets, way)
		}
	}
	return targets
}

// estimate is never more than the truth, and zero only where the goal is met.
type estimate struct{ moves, removals int }

func (b *board) estimate(n *node, targets []target) estimate {
	least := estimate{never, never}
	for _, t := range targets {
		e := b.estimateFor(n, t)
		least = estimate{min(least.moves, e.moves), min(least.removals, e.removals)}
	}
	return least
}

func (b *board) estimateFor(n *node, t target) estimate {
	needed := t.cards & n.left
	count := needed.tally()
	removals := count.of(solitaire.King)
	// partners is the cards that the needed ones must find elsewhere. pairs has each family's under its lower rank.
	var partners, pairs tally
	for low := solitaire.Ace; low < solitaire.King-low; low++ {
		high := solitaire.King - low
		most := max(count.of(low), count.of(high))
		removals += most
		pairs += many(most, low)
		partners += many(most-count.of(low), low) + many(most-count.of(high), high)
	}
	toCome := (n.left.count() + (n.left & four(solitaire.King)).count()) / 2
	quota := max(removals, t.removals-(allRemovals-toCome))
	depth := n.depth(needed, partners)
	switch b.stock {
	case solitaire.OpenStock:
		return estimate{max(quota, removals+n.passes(depth, needed, pairs)), quota}
	case solitaire.Single:
		return estimate{quota + depth, quota}
	default:
		return estimate{quota + (depth+2)/3, quota}
	}
}

// depth is how many cards of the stock must be turned, to reach those needed and enough partners.
func (n *node) depth(needed set, partners tally) int {
	stock := n.talon[n.turned():n.size]
	spare := (n.left &^ needed).tally()
	for depth := len(stock); depth > 0; depth-- {
		card := stock[depth-1]
		if needed.has(card) || spare.of(card.Rank()) == partners.of(card.Rank()) {
			return depth
		}
		spare -= many(1, card.Rank())
	}
	return 0
}

// passes is how many draws reach a depth of an open stock, where a drawn card that is removed needs none.
func (n *node) passes(depth int, needed set, pairs tally) (draws int) {
	if depth == 0 {
		return 0
	}
	for _, card := range n.talon[n.turned()-1:][:depth] {
		partner := card.Rank().Partner()
		family := min(card.Rank(), partner)
		switch {
		case partner == 0 && needed.has(card):
		case pairs.of(family) > 0 && needed&(only(card)|four(partner)) != 0:
			pairs -= many(1, family)
		default:
			draws++
		}
	}
	return draws
}
