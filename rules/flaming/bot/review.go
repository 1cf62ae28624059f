package bot

import (
	"cmp"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

const (
	mostTurningPoints = 3
	// luckDrop is the least fall in chance that is worth putting down to luck.
	luckDrop = certain * 20 / 100
	// mostReviewed bounds the work on a very long game, to that many of the last moves.
	mostReviewed = 1000
)

// TurningPoint is a sharp drop in one seat's chance of winning.
type TurningPoint struct {
	Index          int // of the move, in the game
	Seat           rules.Seat
	Played, Better flaming.Move
	// Before is the chance with the better move, and After with the played one.
	// With Luck, they are the chances before and after what happened.
	Before, After float64
	// Luck marks a drop that no choice of the seat's caused. Then Index is its last move before the drop,
	// Better is Played, there is no Line, and Reason is what happened.
	Luck bool
	// Line is Better and a few turns that might follow it, with the real tiles and rolls. It is legal after Index moves.
	Line []flaming.Move
	// Reason holds for the rest of the turn as it was played, or as Line has it, and not for both. It may be NoReason.
	Reason Reason
	// Shown is how many of the game's moves lead to the position that shows the Reason's Tiles and Cells.
	Shown int
	turn  int
}

// Review charts a game's chances and then looks for its turning points, in small steps.
// It glances at every move, and looks closely only at the largest drops.
type Review struct {
	first     int             // the index in the game of moves[0]
	states    []flaming.State // states[i] is the position before moves[i]
	moves     []flaming.Move
	decisions []*decision
	suspects  []*decision // those that had the latest look
	points    []TurningPoint
	seats     []rules.Seat
	chances   [flaming.MaxPlayers][]Estimate
	costSteps int // spent on costs that took more than one
	agenda    agenda
}

// NewReview begins to review some seats' moves, as far as the game has been played. The game may change afterwards.
func NewReview(game *flaming.Game, seats []rules.Seat) *Review {
	played := game.Played()
	r := &Review{first: len(played), seats: slices.Clone(seats)}
	for count := 0; r.first > 0 && count < mostReviewed; {
		r.first--
		if slices.Contains(seats, game.After(r.first).Actor()) {
			count++
		}
	}
	r.moves = slices.Clone(played[r.first:])
	r.states = make([]flaming.State, len(r.moves)+1)
	for i := range r.states {
		r.states[i] = game.After(r.first + i)
	}
	var latest [flaming.MaxPlayers]*decision
	for i := range r.moves {
		seat := r.states[i].Actor()
		if !slices.Contains(seats, seat) {
			continue
		}
		d := &decision{index: i, seat: seat, played: r.moves[i]}
		if latest[seat] != nil {
			latest[seat].following = d
		}
		latest[seat] = d
		r.decisions = append(r.decisions, d)
	}
	r.agenda.stages = []stage{{30, r.estimates}, {30, r.glances}, {15, r.secondLooks}, {15, r.lastLooks}, {10, r.findings}}
	return r
}

// Step does a fraction of a millisecond's work, and reports true once the review is ready.
func (r *Review) Step() (done bool) { return r.agenda.step() }

// Progress rises from 0, and is 1 once the review is ready.
func (r *Review) Progress() float64 { return r.agenda.progress() }

// TurningPoints is up to three of a seat's, in the order of play. Bad moves are chosen first, and
// then bad luck, and no two are in one turn. There are none until the review is ready.
func (r *Review) TurningPoints(seat rules.Seat) []TurningPoint {
	if !r.agenda.done() {
		return nil
	}
	var chosen []TurningPoint
	for _, p := range r.points { // in the order of choice
		repeated := slices.ContainsFunc(chosen, func(other TurningPoint) bool { return other.turn == p.turn })
		if p.Seat == seat && !repeated && len(chosen) < mostTurningPoints {
			chosen = append(chosen, p)
		}
	}
	slices.SortFunc(chosen, func(a, b TurningPoint) int { return cmp.Compare(a.Index, b.Index) })
	return chosen
}

func (r *Review) view(d *decision) flaming.View { return r.states[d.index].View(d.seat) }
