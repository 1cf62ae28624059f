package rules

import "encoding/json"

// GoalKind is what a card challenge or a tile puzzle asks for.
type GoalKind string

const (
	GoalWin      GoalKind = "win"      // win the solitaire, or the tile game within Count of one's own turns
	GoalScore    GoalKind = "score"    // score at least Count
	GoalCards    GoalKind = "cards"    // remove Count cards of Rank
	GoalEscape   GoalKind = "escape"   // end the turn having taken at most Count tiles
	GoalDemolish GoalKind = "demolish" // end the turn having taken at least Count tiles
	GoalCurse    GoalKind = "curse"    // end the turn with the previous player having taken at least Count tiles
	GoalTrap     GoalKind = "trap"     // take none, and leave the next player no turn that takes fewer than Count
)

// Goal is what must be done from the start of a record.
type Goal struct {
	Kind  GoalKind `json:"kind"`
	Count int      `json:"count,omitempty"`
	Rank  string   `json:"rank,omitempty"`  // as a card writes it: A, 2 … T, J, Q, K
	Moves int      `json:"moves,omitempty"` // the most that a card challenge allows, or zero for no limit
}

// Rival is the seat that a tile puzzle's player is up against, among so many.
func (g Goal) Rival(player Seat, seats int) Seat {
	if g.Kind == GoalCurse {
		return (player + Seat(seats) - 1) % Seat(seats)
	}
	return (player + 1) % Seat(seats)
}

// Defended reports whether the Rival's moves can decide a tile puzzle.
func (g Goal) Defended() bool {
	return g.Kind == GoalCurse || g.Kind == GoalTrap || g.Kind == GoalWin && g.Count > 1
}

// MarshalJSON writes each field where it applies, and so an escape's count even when it is zero.
func (g Goal) MarshalJSON() ([]byte, error) {
	type fields Goal
	if g.Kind != GoalEscape {
		return json.Marshal(fields(g))
	}
	return json.Marshal(struct {
		Kind  GoalKind `json:"kind"`
		Count int      `json:"count"`
	}{g.Kind, g.Count})
}

// Verdict is how a try at a goal stands.
type Verdict uint8

const (
	Open Verdict = iota
	Met
	Missed
)
