package playtest

import (
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/climb"
	"pyramids/scenes/play"
)

// OpenClimb goes to its door from wherever the player is.
func (p *Player) OpenClimb() {
	p.Stage.Home()
	climb.Open(p.Stage)
}

// ClimbTry waits for a climb's puzzle to be on top of the stage.
func (p *Player) ClimbTry() (try *local.ClimbTry) {
	p.Until("a puzzle", func() bool {
		if screen, ok := p.Stage.Top().(*play.Screen); ok && screen.Arrived() {
			try, _ = screen.Seat().(*local.ClimbTry)
		}
		return try != nil
	})
	return try
}

// SolvePitch solves a climb's puzzle, and waits for the table to be left.
func (p *Player) SolvePitch() {
	p.playPitch(func(try *local.ClimbTry) flaming.Move { return try.Finding().Reply.(flaming.Move) })
	table := p.Stage.Top()
	p.Until("the step", func() bool { return p.Stage.Top() != table })
}

// MissPitch misses a climb's puzzle, and waits for the refutation's end.
func (p *Player) MissPitch() {
	p.playPitch(Blunder)
	p.Await("Solution")
}

func (p *Player) playPitch(choose func(*local.ClimbTry) flaming.Move) {
	try := p.ClimbTry()
	screen := p.Stage.Top().(*play.Screen)
	for {
		p.Until("a turn or a verdict", func() bool { return try.Outcome() != "" || screen.Choosing() && try.Phase() == seat.ToMove })
		if try.Outcome() != "" {
			return
		}
		p.PlayTile(choose(try))
	}
}

// Blunder is a move that misses the goal, if there is one just now.
func Blunder(try *local.ClimbTry) flaming.Move {
	game := local.Unveil(try).(match.Tiles)
	moves := game.Now().Moves()
	for _, move := range moves {
		tried := match.Of(must(match.Open(game.Record())))
		_ = tried.Make(move) // it is legal
		judge := tried.Judge(try.Level().Goal)
		finding, done := judge()
		for !done {
			finding, done = judge()
		}
		if finding.Verdict == rules.Missed {
			return move
		}
	}
	return moves[0]
}

func (p *Player) tourClimb(see func(name string)) {
	p.OpenClimb()
	see("climb-door")
	p.Tap("Begin the climb")
	p.SolvePitch()
	see("climb-step")
	p.ClimbTry()
	see("climb-puzzle")
	p.MissPitch()
	p.Wait(1) // for the lost life
	see("climb-miss")
	p.Tap("Climb on", "Skip this puzzle", "Menu", "End the climb")
	see("climb-give-up")
	p.Tap("Give it up")
	p.Await("Review")
	p.Wait(6)
	see("climb-ending")
	p.Tap("Review")
	see("climb-study")
	p.OpenClimb()
	see("climb-recent")
	p.Stage.Home()
}
