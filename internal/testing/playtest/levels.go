package playtest

import (
	"slices"
	"strings"

	"pyramids/internal/journey"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles"
)

// OpenLevel goes to a level of any stretch that is open, from wherever the player is.
func (p *Player) OpenLevel(level journey.Level) {
	number := 1 + slices.IndexFunc(journey.Bank(level.Stretch, level.Record.Game), func(l journey.Level) bool { return l.ID == level.ID })
	kind := map[rules.GameName]string{rules.Solitaire: "Card challenge {number}: {title}", rules.Flaming: "Tile puzzle {number}: {title}"}[level.Record.Game]
	p.Stage.Home()
	p.Tap("Journey", journey.Place(level.Stretch))
	p.Wait(1) // for the river to stop moving
	p.Tap(text.T(kind, text.Number(number), level.Title()))
	p.Await("Hint")
}

func (p *Player) tourLevels(see func(name string)) {
	cards, puzzles := journey.Bank(1, rules.Solitaire)[0], journey.Bank(1, rules.Flaming)
	p.OpenLevel(cards)
	p.Wait(1)
	see("challenge")
	p.Solve(cards)
	p.Await("Next level")
	p.OpenLevel(puzzles[0])
	p.Solve(puzzles[0])
	p.Await("Use it")
	p.Wait(1)
	see("level-solved")
	p.Stage.Store.Raise(store.Progress{store.Mark("tried/" + puzzles[1].ID): int(journey.DayOf(p.Today))})
	p.OpenLevel(puzzles[1])
	see("level-tried")
	p.Solve(puzzles[1])
	p.Await("Next level")
	p.Wait(1)
	see("level-two-stars")
	p.Stage.Home(tiles.Match(p.Stage, journey.Stretches))
	p.Wait(1)
	see("match")
	p.OpenLevel(puzzles[4])
	see("puzzle")
	p.Fail(puzzles[4])
	if p.Find("Show why") != nil {
		see("level-failed")
		p.Tap("Show why")
	}
	p.Until("the refutation's end", func() bool { return p.Stage.Top().Core().Root.WithID("next").Disabled })
	p.Await("Retry")
	see("level-refuted")
	p.Tap("Close")
	p.Tap("Hint")
	p.Await("Show the solution")
	see("puzzle-hint")
	p.Stage.Home()
	see("menu-returning")
}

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
// It never opens a puzzle with the solution's move.
func (p *Player) Fail(level journey.Level) bool {
	table := p.Stage.Top().(*play.Screen)
	for {
		p.Until("a turn or an ending", func() bool { return p.Stage.Top() != table || p.Ready("Hint") })
		p.Wait(1.1) // for an ending that is on its way
		if phase := table.Seat().Phase(); phase == seat.Failed || phase == seat.Over {
			return phase == seat.Failed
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
			last := len(moves) - 1
			if len(p.Tiles().Played()) == 0 && moves[last].String() == level.Solution[0] {
				last--
			}
			p.PlayTile(moves[last])
		}
	}
}
