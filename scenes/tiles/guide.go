package tiles

import (
	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/play"
)

// guide words a tile puzzle.
type guide struct {
	level journey.Level
	view  func() *match.TileView
	miss  func() play.Miss
}

// Goal is what a puzzle asks for, in one sentence.
func Goal(level journey.Level, start match.View) string {
	return guide{level: level, view: func() *match.TileView { return start.Tiles }}.goal()
}

func (guide) EndingDelay() float64 { return 0.7 }
func (guide) ThirdStar() string    { return text.T("First try, no undo") }

func (g guide) rival() string { return players(text.Players(g.view().Players)).rivalIn(g.level.Goal) }

func (p players) rivalIn(goal rules.Goal) string {
	return p[goal.Rival(rules.FirstPerson(p), len(p))].Name
}

// Brief keeps the goal up while a tile is falling too.
func (g guide) Brief(prompt string) string {
	if g.view().IsFalling() {
		return text.Join(g.goal(), prompt)
	}
	if g.level.Goal.Kind == rules.GoalCurse {
		return text.Join(g.goal(), text.T("A triangle of equal weights brings it."))
	}
	return g.goal()
}

func (g guide) goal() string {
	switch kind, count := g.level.Goal.Kind, g.level.Goal.Count; {
	case kind == rules.GoalEscape && count == 0:
		return text.T("End your turn without taking a tile.")
	case kind == rules.GoalEscape:
		return text.N(count, "End your turn having taken at most {n} tile.", "End your turn having taken at most {n} tiles.")
	case kind == rules.GoalDemolish:
		return text.N(count, "Wreck it: take at least {n} tile in this one turn.", "Wreck it: take at least {n} tiles in this one turn.")
	case kind == rules.GoalCurse:
		return text.N(count, "Use the Curse to make {player} take at least {n} tile.", "Use the Curse to make {player} take at least {n} tiles.", g.rival())
	case kind == rules.GoalTrap:
		return text.N(count, "Take no tile, and force {player} to take at least {n}.", "Take no tile, and force {player} to take at least {n}.", g.rival())
	case count == 1:
		return text.T("Win in this turn.")
	default:
		return text.N(count, "Win within {n} turn, whatever {player} does.", "Win within {n} turns, whatever {player} does.", g.rival())
	}
}

func (g guide) Readings(finding match.Finding) []play.Reading {
	goal := g.level.Goal
	at, count := text.Number(finding.Count), text.Number(goal.Count)
	reading := play.Reading{Label: g.level.Title()}
	switch goal.Kind {
	case rules.GoalEscape:
		reading.Value = text.T("Taken: {at}, at most {count}", at, count)
		if g.level.Goal.Count == 0 {
			reading.Value = text.T("Taken: {at}", at)
		}
	case rules.GoalDemolish:
		reading.Value = text.T("Taken: {at} of {count}", at, count)
	case rules.GoalCurse, rules.GoalTrap:
		reading.Value = text.T("{player}: {at} of {count}", g.rival(), at, count)
	default:
		reading.Value = text.T("Turns used: {at} of {count}", at, count)
	}
	return []play.Reading{reading}
}

func (g guide) Advice(move match.Move) string {
	m := move.(flaming.Move)
	switch m.Fall {
	case flaming.Left:
		return text.T("Let it fall left.")
	case flaming.Right:
		return text.T("Let it fall right.")
	}
	if m.Cell.Row == 0 {
		return text.T("Put {tile} on the ground.", text.Tile(m.Tile))
	}
	left, right := supports(g.view().View, m.Cell)
	return text.T("Put {tile} on {left} and {right}.", text.Tile(m.Tile), left, right)
}

func (g guide) Miss(match.Finding) play.Miss { return g.miss() }
