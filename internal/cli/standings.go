package cli

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"pyramids/rules"
)

// standings is an arena's results so far. A level with several seats is counted as one side.
type standings struct {
	levels         []rules.Level // each once, in the order given
	wins           map[rules.Level]int
	times          map[rules.Level]timings
	games, stopped int
	longest        bout // by moves; the first of equals
}

func newStandings(seats []rules.Level) *standings {
	s := &standings{wins: map[rules.Level]int{}, times: map[rules.Level]timings{}}
	for _, level := range seats {
		if s.times[level] == nil {
			s.levels = append(s.levels, level)
			s.times[level] = timings{}
		}
	}
	return s
}

func (s *standings) add(b bout) {
	s.games++
	if b.moves > s.longest.moves {
		s.longest = b
	}
	if b.winner == rules.Human {
		s.stopped++
	} else {
		s.wins[b.winner]++
	}
	for level, times := range b.moveTimes {
		for _, t := range times {
			s.times[level][t.Round(time.Microsecond)]++
		}
	}
}

func (s *standings) lines() (lines []string) {
	width := len(rules.Master)
	for _, level := range s.levels {
		width = max(width, len(level))
	}
	for _, level := range s.levels {
		wins := s.wins[level]
		low, high := wilson(wins, s.games)
		median, worst := s.times[level].medianAndWorst()
		lines = append(lines, fmt.Sprintf("%-*s won %d of %d: %.1f%% (95%% interval %.1f%% to %.1f%%); %.3f ms a move at the median, %.3f ms at worst",
			width, level, wins, s.games, 100*float64(wins)/float64(s.games), 100*low, 100*high, 1000*median.Seconds(), 1000*worst.Seconds()))
	}
	if s.stopped > 0 {
		lines = append(lines, fmt.Sprintf("stopped %d of %d at the move limit, with no winner", s.stopped, s.games))
	}
	return lines
}

// longestLine names the deal and the seats, which are enough to play the game again.
func (s *standings) longestLine() string {
	b := s.longest
	return fmt.Sprintf("longest game: %d moves in %d turns, on deal %d with seats %s", b.moves, b.turns, b.deal, joinLevels(b.seats, ","))
}

// wilson is the 95% interval of a rate. Unlike the normal one, it holds near 0 and 1.
func wilson(wins, games int) (low, high float64) {
	const z = 1.959964
	w, n := float64(wins), float64(games)
	middle, reach := w+z*z/2, z*math.Sqrt(w*(n-w)/n+z*z/4)
	return max(0, (middle-reach)/(n+z*z)), min(1, (middle+reach)/(n+z*z))
}

// timings counts the moves that took each time, so that a long arena needs little memory.
type timings map[time.Duration]int

func (t timings) medianAndWorst() (median, worst time.Duration) {
	moves, faster := 0, 0
	for _, count := range t {
		moves += count
	}
	for _, taken := range slices.Sorted(maps.Keys(t)) {
		if 2*faster < moves {
			median = taken
		}
		faster += t[taken]
		worst = taken
	}
	return median, worst
}
