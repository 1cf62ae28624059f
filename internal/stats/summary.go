package stats

import (
	"cmp"
	"maps"
	"slices"

	"pyramids/internal/match"
	"pyramids/rules"
)

// Score counts games. Wins with help are counted apart from Won.
type Score struct{ Played, Won, Helped int }

func (s *Score) add(won, helped bool) {
	s.Played++
	if won && helped {
		s.Helped++
	} else if won {
		s.Won++
	}
}

// Solitaires is the record for one Kind. A helped win neither adds to a streak nor ends it, and sets no best.
type Solitaires struct {
	Kind
	Score
	Streak, BestStreak       int
	BestSeconds, FewestMoves int // if Won is not zero
}

func (s *Solitaires) add(c Cards, helped bool) {
	s.Score.add(c.Won, helped)
	switch {
	case !c.Won:
		s.Streak = 0
	case helped:
	case s.Won == 1:
		s.Streak, s.BestSeconds, s.FewestMoves = 1, c.Seconds, c.Moves
	default:
		s.Streak, s.BestSeconds, s.FewestMoves = s.Streak+1, min(s.BestSeconds, c.Seconds), min(s.FewestMoves, c.Moves)
	}
	s.BestStreak = max(s.BestStreak, s.Streak)
}

// Player is the tile game's record for a person's name, or for a computer level.
type Player struct {
	Name  string
	Level rules.Level
	Score
	Mayhem int
}

// Summary is every statistic.
type Summary struct {
	// Overall is all solitaires together, and ByKind each Kind, most played first.
	Overall Solitaires
	ByKind  []*Solitaires
	// Form is the percentage won without help of the last ten solitaires, after each one.
	Form []int
	// Daily is by date.
	Daily   map[string]Score
	Players []*Player
}

const formGames = 10

// Summarise takes results oldest first.
func Summarise(results []Result) Summary {
	type who struct {
		name  string
		level rules.Level
	}
	s, kinds, players := Summary{Daily: map[string]Score{}}, map[Kind]*Solitaires{}, map[who]*Player{}
	wins := []int{0} // after each solitaire
	for _, r := range results {
		if c := r.Cards; c != nil {
			if kinds[c.Kind] == nil {
				kinds[c.Kind] = &Solitaires{Kind: c.Kind}
			}
			kinds[c.Kind].add(*c, r.Helped)
			s.Overall.add(*c, r.Helped)
			wins = append(wins, s.Overall.Won)
			span := min(formGames, s.Overall.Played)
			s.Form = append(s.Form, 100*(s.Overall.Won-wins[len(wins)-1-span])/span)
			if day := s.Daily[c.Daily]; c.Daily != "" {
				day.add(c.Won, r.Helped)
				s.Daily[c.Daily] = day
			}
		}
		won := map[*Player]bool{} // several seats may be one level, and that is still one game
		for _, seat := range r.Seats {
			key := who{seat.Name, seat.Level}
			if seat.Level != rules.Human {
				key.name = match.LevelName(seat.Level)
			}
			if players[key] == nil {
				players[key] = &Player{Name: key.name, Level: key.level}
			}
			p := players[key]
			won[p], p.Mayhem = won[p] || seat.Won, p.Mayhem+seat.Mayhem
		}
		for p := range won {
			p.add(won[p], r.Helped && p.Level == rules.Human)
		}
	}
	s.ByKind = slices.SortedFunc(maps.Values(kinds), func(a, b *Solitaires) int {
		return cmp.Or(b.Played-a.Played, cmp.Compare(a.Win, b.Win), b.Redeals-a.Redeals, cmp.Compare(a.Grade, b.Grade))
	})
	s.Players = slices.SortedFunc(maps.Values(players), func(a, b *Player) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), b.Played-a.Played, cmp.Compare(a.Name, b.Name))
	})
	return s
}
