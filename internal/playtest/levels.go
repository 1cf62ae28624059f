package playtest

import (
	"strings"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Solve plays the person's moves of a level's solution. It panics if a defender departs from it.
func (p *Player) Solve(level journey.Level) {
	if level.Record.Game == rules.Solitaire {
		p.PlayCards(strings.Join(level.Solution, " "))
		return
	}
	p.Await("Hint")
	game := p.Tiles()
	for i, written := range level.Solution {
		move := must(flaming.ParseMove(written))
		if game.After(i).Actor() == game.After(0).Actor() {
			p.PlayTile(move)
		}
		p.Until("the move "+written, func() bool { return len(game.Played()) > i })
		if game.Played()[i] != move {
			panic("the defender played " + game.Played()[i].String() + " for " + written)
		}
	}
}

// Fail plays a level badly until it ends, and reports whether that was in failure. It draws when it can, or else makes the last legal move.
func (p *Player) Fail(level journey.Level) bool {
	table := p.Stage.Top()
	for {
		p.Until("a turn or an ending", func() bool { return p.Stage.Top() != table || p.Ready("Hint") })
		p.Wait(0.5) // for an ending that is on its way
		if p.Stage.Top() != table {
			return p.Await("Next level", "Map", "Calendar") != "" && p.Find("Retry") != nil
		}
		if level.Record.Game == rules.Solitaire {
			now := p.Cards().Now()
			move := now.StockMove()
			if _, _, err := now.Apply(move); err != nil || len(p.Cards().Played()) > 200 {
				move = now.Moves()[0]
			}
			p.PlayCards(move.String())
		} else {
			moves := p.Tiles().Now().Moves()
			p.PlayTile(moves[len(moves)-1])
		}
	}
}
