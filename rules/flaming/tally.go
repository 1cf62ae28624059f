package flaming

import "pyramids/rules"

// Figures is what one seat did in a game.
type Figures struct {
	Placed, Taken int
	// These count what the seat's own turns set off, whoever took the tiles. Fires include explosions.
	Collapses, Fires, Curses int
	// LongestChain is the most of those in one turn.
	LongestChain int
}

// Mayhem is everything that the seat set off.
func (f Figures) Mayhem() int { return f.Collapses + f.Fires + f.Curses }

// Tally sums up a game so far.
type Tally struct {
	Seats []Figures
	// Turns[i] is how many moves had been made after i whole turns, and Left[seat][i] how many tiles a seat then had.
	Turns []int
	Left  [][]int
}

// Tally goes over the moves played.
func (g *Game) Tally() Tally {
	t := Tally{Seats: make([]Figures, g.Options.Players), Left: make([][]int, g.Options.Players)}
	mark := func(moves int) {
		s := g.After(moves)
		t.Turns = append(t.Turns, moves)
		for seat := range t.Left {
			t.Left[seat] = append(t.Left[seat], len(s.holdings.owned(rules.Seat(seat))))
		}
	}
	mark(0)
	before := 0
	for i := range g.Played() {
		mover := &t.Seats[g.After(i).Turn()]
		for _, e := range g.Events(i) {
			t.Seats[e.Seat].Taken += len(e.Taken)
			switch e.Kind {
			case Played:
				mover.Placed++
				before = mover.Mayhem()
			case Collapsed:
				mover.Collapses++
			case Burnt, Exploded:
				mover.Fires++
			case Cursed:
				mover.Curses++
			case Passed, Won:
				mark(i + 1)
			default:
			}
		}
		mover.LongestChain = max(mover.LongestChain, mover.Mayhem()-before)
	}
	return t
}
