package rules

import "pyramids/internal/fault"

// History is a game from its start: the moves made, and those undone that can be redone.
type History[S State[S, M, E], M Move, E any] struct {
	states []*S // states[i] is the position before moves[i], or nil if Thin has dropped it
	moves  []M
	played int
}

// NewHistory starts a game.
func NewHistory[S State[S, M, E], M Move, E any](start S) History[S, M, E] {
	return History[S, M, E]{states: []*S{&start}}
}

// Now is the current position.
func (h *History[S, M, E]) Now() S { return h.After(h.played) }

// After is the position after the first n moves.
func (h *History[S, M, E]) After(n int) S {
	if h.states[n] != nil {
		return *h.states[n]
	}
	state, _, _ := h.After(n - 1).Apply(h.moves[n-1]) // it was legal when it was played
	return state
}

// Thin saves memory if it follows each move. It drops most older positions, which After must then work out again.
func (h *History[S, M, E]) Thin() {
	const keptEvery = 8
	if old := h.played - 2; old > 0 && old%keptEvery != 0 {
		h.states[old] = nil
	}
}

// Played is the moves that led to Now. The caller must not change them.
func (h *History[S, M, E]) Played() []M { return h.moves[:h.played:h.played] }

// Started reports whether a move has been made, even if it was then undone.
func (h *History[S, M, E]) Started() bool { return len(h.moves) > 0 }

// Undone is the moves that were taken back, next first. The caller must not change them.
func (h *History[S, M, E]) Undone() []M { return h.moves[h.played:] }

// Play makes a move, and forgets what was undone unless this is the next of it. A refused move changes nothing.
func (h *History[S, M, E]) Play(move M) ([]E, error) {
	next, events, err := h.Now().Apply(move)
	if err != nil {
		return nil, err
	}
	if h.played < len(h.moves) && h.moves[h.played] == move {
		h.played++
		return events, nil
	}
	if h.played == MaxMoves {
		return nil, Refuse("A game cannot run past %d moves.", MaxMoves)
	}
	h.moves = append(h.moves[:h.played], move)
	h.played++
	h.states = append(h.states[:h.played], &next)
	return events, nil
}

// Seek goes to the position after n moves, undone ones included, and reports whether there is one.
func (h *History[S, M, E]) Seek(n int) bool {
	if n < 0 || n > len(h.moves) {
		return false
	}
	h.played = n
	return true
}

// Undo takes back the last move, if any.
func (h *History[S, M, E]) Undo() bool { return h.Seek(h.played - 1) }

// Events is what the move with the given index caused.
func (h *History[S, M, E]) Events(index int) []E {
	_, events, _ := h.After(index).Apply(h.moves[index]) // it was legal when it was played
	return events
}

// Replay makes a record's moves, and names the first that is wrong.
func (h *History[S, M, E]) Replay(record Record, parse func(string) (M, error)) error {
	if err := record.check(); err != nil {
		return err
	}
	for _, texts := range [][]string{record.Moves, record.Undone} {
		for _, text := range texts {
			move, err := parse(text)
			if err == nil {
				_, err = h.Play(move)
			}
			if err != nil {
				return fault.New("move %d (%.24q): %w", h.played+1, text, err)
			}
		}
	}
	h.Seek(len(record.Moves))
	return nil
}

// Write starts a record of the game with its moves.
func (h *History[S, M, E]) Write(game GameName) Record {
	return Record{Format: Format, Game: game, Moves: Strings(h.Played()), Undone: Strings(h.Undone())}
}
