package journey_test

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// flaw is a way in which a tile puzzle falls short.
type flaw string

const (
	notTheBest   flaw = "its count is not the best that can be done"
	tooLucky     flaw = "a random player solves it too often"
	greedWorks   flaw = "a move with the best immediate result solves it"
	noDecoy      flaw = "no free move fails"
	winsOutright flaw = "a move wins the game"
	blindDraw    flaw = "a tile comes into play by the order of a pile"
	badSolution  flaw = "its solution is not best play up to the goal"
)

// standard is what is asked of a puzzle.
type standard struct {
	luck       float64
	greedFails bool
}

var (
	easyStandard = standard{luck: 1.0 / 3}
	hardStandard = standard{luck: 1.0 / 10, greedFails: true}
)

func flawsOf(root *tileTree, solution []string, s standard) (flaws []flaw) {
	const rounding = 1e-9
	trap := root.goal.Kind == rules.GoalTrap
	decoy := func(n *tileTree) bool { return n.turns == 1 && n.free() && !n.solvable() }
	wins := func(n *tileTree) bool { return n.state.Winner() == 0 }
	for f, found := range map[flaw]bool{
		notTheBest:   root.worth != root.wanted() || root.goal.Count < 1 && root.goal.Kind != rules.GoalEscape,
		tooLucky:     root.luck() > s.luck+rounding,
		greedWorks:   s.greedFails && slices.ContainsFunc(tempting(root), (*tileTree).solvable),
		noDecoy:      trap && !slices.ContainsFunc(root.next, decoy),
		winsOutright: trap && root.anywhere(wins),
		blindDraw:    root.anywhere(func(n *tileTree) bool { return playsBlind(root, n) }),
		badSolution:  !solves(root, solution),
	} {
		if found {
			flaws = append(flaws, f)
		}
	}
	return flaws
}

// tempting is every placement with the best immediate result, and the first of those that take the fewest.
func tempting(root *tileTree) (moves []*tileTree) {
	best := slices.MaxFunc(root.next, func(a, b *tileTree) int { return looks(a) - looks(b) })
	for _, n := range root.next {
		if looks(n) == looks(best) {
			moves = append(moves, n)
		}
	}
	if root.goal.Kind == rules.GoalTrap || root.goal.Kind == rules.GoalWin {
		moves = append(moves, slices.MinFunc(root.next, func(a, b *tileTree) int { return a.took[0][0] - b.took[0][0] }))
	}
	return moves
}

// looks is a placement's immediate result. A free one in a trap looks as good as the least that an answer takes at once,
// and in a win as the number of spots where the last tile would stand.
func looks(n *tileTree) int {
	switch kind := n.goal.Kind; {
	case kind != rules.GoalTrap && kind != rules.GoalWin:
		return n.worthNow()
	case !n.free():
		return -n.took[0][0]
	case n.falling() || len(n.next) == 0:
		return 0
	case kind == rules.GoalTrap:
		return slices.MinFunc(n.next, func(a, b *tileTree) int { return a.took[1][1] - b.took[1][1] }).took[1][1]
	}
	view, spots := n.view(), 0
	for _, cell := range view.Board().Spots() {
		if view.Board().Footing(flaming.Placed{Tile: view.Hand(0)[0], Cell: cell}).Stands() {
			spots++
		}
	}
	return spots
}

// playsBlind is true where a seat may place a tile that it drew, unless it took that tile in view of all and drew its whole pile.
func playsBlind(root, n *tileTree) bool {
	if len(n.next) == 0 || n.falling() {
		return false
	}
	seat := n.state.Actor()
	first, now := root.state.View(seat), n.state.View(seat)
	drew := slices.ContainsFunc(now.Hand(seat), func(t flaming.Tile) bool { return !slices.Contains(first.Hand(seat), t) })
	return drew && len(first.Pile(seat))+len(now.Pile(seat)) > 0
}

// solves reports whether every move is a best one, and the last is the one that meets the goal.
func solves(n *tileTree, solution []string) bool {
	for _, move := range solution {
		child := n.after(move)
		if n.decided() || child == nil || child.worth != n.worth {
			return false
		}
		n = child
	}
	return n.decided() && n.solvable()
}
