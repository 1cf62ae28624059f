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
	// Better is Played, Against is what happened, and For is ReasonOutlook.
	Luck         bool
	Against, For Reason
}

// Review looks for a game's turning points, in small steps. It glances at every move,
// and looks closely only at the largest drops.
type Review struct {
	first     int             // the index in the game of moves[0]
	states    []flaming.State // states[i] is the position before moves[i]
	moves     []flaming.Move
	decisions []*decision
	suspects  []*decision // those that had the latest look
	points    []TurningPoint
	costSteps int // spent on costs that took more than one
	agenda    agenda
}

// NewReview begins to review some seats' moves, as far as the game has been played. The game may change afterwards.
func NewReview(game *flaming.Game, seats []rules.Seat) *Review {
	played := game.Played()
	r := &Review{first: len(played)}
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
	r.agenda.stages = []stage{{50, r.glances}, {25, r.secondLooks}, {20, r.lastLooks}, {5, r.findings}}
	return r
}

// Step does a fraction of a millisecond's work, and reports true once the review is ready.
func (r *Review) Step() (done bool) { return r.agenda.step() }

// Progress rises from 0, and is 1 once the review is ready.
func (r *Review) Progress() float64 { return r.agenda.progress() }

// TurningPoints is up to three of a seat's, in the order of play. Bad moves are chosen first, and
// then bad luck. There are none until the review is ready.
func (r *Review) TurningPoints(seat rules.Seat) []TurningPoint {
	if !r.agenda.done() {
		return nil
	}
	var chosen []TurningPoint
	for _, p := range r.points { // in the order of choice
		repeated := slices.ContainsFunc(chosen, func(other TurningPoint) bool { return other.Index == p.Index })
		if p.Seat == seat && !repeated && len(chosen) < mostTurningPoints {
			chosen = append(chosen, p)
		}
	}
	slices.SortFunc(chosen, func(a, b TurningPoint) int { return cmp.Compare(a.Index, b.Index) })
	return chosen
}

func (r *Review) view(d *decision) flaming.View { return r.states[d.index].View(d.seat) }
