package loss

import "pyramids/rules/solitaire"

// mostPositions is where the search of all that can still happen gives up.
const mostPositions = 40_000

// reach plays on in every way, to learn which cards can still become playable, and which can meet.
type reach struct {
	*board
	pending  []solitaire.State
	seen     map[solitaire.State]bool
	playable places
	met      [solitaire.DeckSize]places
}

func newReach(b *board, position solitaire.State) *reach {
	return &reach{board: b, pending: []solitaire.State{position}, seen: map[solitaire.State]bool{position: true}}
}

func (r *reach) complete() bool { return len(r.pending) == 0 }

func (r *reach) step() (done bool) {
	for work := 0; work < 30 && !r.complete(); work++ {
		position := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		r.playable |= r.placesOf(position.View(0).Playable)
		for _, move := range r.worthTrying(position) {
			taken := r.placesOf(move.Cards())
			r.playable |= taken
			for at := range taken.each() {
				r.met[at] |= taken
			}
			if next, _, _ := position.Apply(move); !r.seen[next] {
				r.seen[next] = true
				r.pending = append(r.pending, next)
			}
		}
	}
	return r.complete() || len(r.seen) > mostPositions
}

// worthTrying is only a king, where there is one that cannot change which cards a draw turns up.
func (r *reach) worthTrying(position solitaire.State) []solitaire.Move {
	moves := position.Moves()
	for i, move := range moves {
		if move.High.Rank() == solitaire.King && (r.layout.Stock.HasDrawnCard() || !r.talon.has(r.place[move.High])) {
			return moves[i : i+1]
		}
	}
	return moves
}
