package race

import (
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// paces is the seconds that each level takes over a move. They differ in nothing else.
var paces = map[rules.Level]float64{
	rules.Novice: 4, rules.Adept: 3.2, rules.Builder: 2.6, rules.Architect: 2.1, rules.Vizier: 1.7, rules.Master: 1.3,
}

// MovesAMinute is a level's pace, for those who choose a rival.
func MovesAMinute(level rules.Level) int { return int(60 / paces[level]) }

// NextAt is when a computer in the racer's place moves next.
func (r Racer) NextAt(level rules.Level) float64 { return r.Moved + paces[level] }

// Choice is a computer's move. It sees only what a person would.
func (r Racer) Choice(random rules.Random) solitaire.Move { return solver.PlainMove(r.Now(), &random) }
