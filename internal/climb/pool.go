package climb

import (
	"errors"
	"strings"

	"pyramids/internal/journey"
	"pyramids/internal/ondemand"
	"pyramids/rules"
)

// PoolName is the pool's among the files that a web page fetches.
const PoolName ondemand.Name = "climb"

// Puzzles is the game's pool. It is ready at once on the desktop.
var Puzzles = ondemand.New(source, ReadPool)

var errDamaged = errors.New("the pool is damaged") // English: never shown

// Pool is the Climb's puzzles.
type Pool struct {
	bands [Bands + 1][]Puzzle
	byID  map[journey.ID]Puzzle
}

// ReadPool reads only the start of each line, so it takes a small part of a frame.
func ReadPool(data []byte) (*Pool, error) {
	text := string(data)
	p := &Pool{byID: make(map[journey.ID]Puzzle, strings.Count(text, "\n"))}
	for line := range strings.Lines(text) {
		puzzle, ok := readLine(line)
		if !ok {
			return nil, errDamaged
		}
		p.bands[puzzle.Band] = append(p.bands[puzzle.Band], puzzle)
		p.byID[puzzle.ID] = puzzle
	}
	for band := Band(1); band <= Bands; band++ {
		if len(p.bands[band]) == 0 {
			return nil, errDamaged
		}
	}
	return p, nil
}

// Find looks a puzzle up.
func (p *Pool) Find(id journey.ID) (Puzzle, bool) {
	puzzle, found := p.byID[id]
	return puzzle, found
}

// In is a band's puzzles. The caller must not change them.
func (p *Pool) In(band Band) []Puzzle { return p.bands[band] }

// Seen is how often each puzzle has come up in other climbs.
type Seen map[journey.ID]int

// Next chooses among the least seen puzzles of the climb's band, with the kind of goal that it has gone longest without.
// The same arguments give the same puzzle.
func (p *Pool) Next(c Climb, seen Seen, seed rules.Random) Puzzle {
	inClimb, lastCame := Seen{}, map[rules.GoalKind]int{}
	for i, step := range c {
		inClimb[step.Puzzle]++
		lastCame[p.byID[step.Puzzle].Goal.Kind] = i + 1
	}
	choices := least(p.In(c.Band()), func(z Puzzle) int { return inClimb[z.ID] })
	choices = least(choices, func(z Puzzle) int { return seen[z.ID] })
	choices = least(choices, func(z Puzzle) int { return lastCame[z.Goal.Kind] })
	random := rules.Random(seed.Next() + uint64(len(c))) // so that one seed can serve a whole climb
	return choices[random.Below(len(choices))]
}

// least is the puzzles that share the lowest count.
func least(puzzles []Puzzle, count func(Puzzle) int) (found []Puzzle) {
	lowest := count(puzzles[0])
	for _, puzzle := range puzzles {
		switch n := count(puzzle); {
		case n < lowest:
			lowest, found = n, append(found[:0], puzzle)
		case n == lowest:
			found = append(found, puzzle)
		}
	}
	return found
}
