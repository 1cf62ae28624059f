package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pyramids/internal/fault"
)

// Terms is whether a tile game was rated. A result from before there were ratings has none.
type Terms string

const (
	Rated   Terms = "rated"
	Unrated Terms = "unrated"
)

// Stake is a rated game's result, kept from its deal. Until it has a winner it is a loss, so there is nothing to gain by leaving.
// It only grows, so no merge takes a loss back.
type Stake struct {
	Dealt Result `json:"dealt"`
	// Winner is the number of a seat, from 1.
	Winner  int  `json:"winner,omitempty"`
	Forfeit bool `json:"forfeit,omitempty"`
	// Lines has, for each sitting, a letter for each move that people had made in the game.
	Lines map[string]string `json:"lines,omitempty"`
}

// StakeOf is the stake of a game that has ended.
func StakeOf(r Result) Stake {
	stake := Stake{Dealt: r, Winner: r.winner() + 1, Forfeit: r.GivenUp()}
	stake.Dealt.Seats = slices.Clone(r.Seats)
	for i := range r.Seats {
		stake.Dealt.Seats[i].Won, stake.Dealt.Seats[i].Mayhem = false, 0
	}
	return stake
}

// Check says whether a stored stake is whole.
func (s Stake) Check() error {
	if s.Dealt.ID == "" || len(s.Dealt.Seats) < 2 || !s.Dealt.Writable() {
		return fault.New("it is not the result of a game")
	}
	return nil
}

// Void reports whether nobody can win: the game was given up, or was played on from one position in two ways.
func (s Stake) Void() bool {
	lines := slices.Sorted(maps.Values(s.Lines))
	for i := 1; i < len(lines); i++ {
		if !strings.HasPrefix(lines[i], lines[i-1]) {
			return true
		}
	}
	return s.Forfeit
}

// settle gives the result that counts. The one that is stored apart, if any, makes up for a stake that was damaged.
func (s Stake) settle(stored Result) Result {
	if stored.Terms != s.Dealt.Terms { // an earlier release finished the game, which it would do with undo
		stored = Result{}
	}
	winner := cmp.Or(s.Winner, stored.winner()+1) - 1
	if s.Void() || stored.GivenUp() {
		winner = -1
	}
	r := s.Dealt
	r.Seats = slices.Clone(r.Seats)
	for i := range r.Seats {
		r.Seats[i].Won = i == winner
	}
	return r
}

func (r Result) winner() int { return slices.IndexFunc(r.Seats, func(s Seat) bool { return s.Won }) }

// GivenUp reports whether a tile game ended with no winner, as only a rated one can.
func (r Result) GivenUp() bool { return len(r.Seats) > 0 && r.winner() < 0 }

// Earlier reports whether a result is from before there were ratings, and is fit to count for them.
func (r Result) Earlier() bool {
	online := slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Elsewhere })
	return len(r.Seats) > 1 && r.Terms == "" && !r.Helped && !r.Borrowed && !online
}

// counted is the results that ratings come from, oldest first.
// Earlier ones count only until the first rated game, or an earlier release would offer games with nothing to lose.
func counted(results []Result, stakes map[string]Stake) []Result {
	byID := map[string]Result{}
	for _, r := range results {
		if r.Terms == Rated || r.Earlier() {
			byID[r.ID] = r
		}
	}
	for id, stake := range stakes {
		byID[id] = stake.settle(byID[id])
	}
	all := slices.SortedFunc(maps.Values(byID), OldestFirst)
	begun := false
	return slices.DeleteFunc(all, func(r Result) bool {
		begun = begun || r.Terms == Rated
		return begun && r.Terms != Rated
	})
}
