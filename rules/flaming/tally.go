package flaming

import "pyramids/rules"

// Figures is what one seat did in a game.
type Figures struct {
	Placed, Taken int
	// These count what the seat's own turns set off, whoever took the tiles. Fires include explosions.
	Collapses, Fires, Curses int
	// LongestChain is the most of those in one turn.
	LongestChain int
	// Cursed counts the Curses that struck the seat. BiggestFire is the most tiles that one of its fires burnt.
	Cursed, BiggestFire int
	// LongestCalm is the most of its turns in a row that set nothing off.
	LongestCalm int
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
	before, calm := 0, make([]int, g.Options.Players)
	for i := range g.Played() {
		turn := g.After(i).Turn()
		mover := &t.Seats[turn]
		for _, e := range g.Events(i) {
			t.Seats[e.Seat].Taken += len(e.Taken)
			switch e.Kind {
			case Played:
				mover.Placed++
				before = mover.Mayhem()
			case Collapsed:
				mover.Collapses++
			case Burnt:
				mover.Fires++
				mover.BiggestFire = max(mover.BiggestFire, len(e.Taken))
			case Exploded:
				mover.Fires++
			case Cursed:
				mover.Curses++
				t.Seats[e.Seat].Cursed++
			case Passed, Won:
				mark(i + 1)
				calm[turn]++
				if mover.Mayhem() > before {
					calm[turn] = 0
				}
				mover.LongestCalm = max(mover.LongestCalm, calm[turn])
			default:
			}
		}
		mover.LongestChain = max(mover.LongestChain, mover.Mayhem()-before)
	}
	return t
}
