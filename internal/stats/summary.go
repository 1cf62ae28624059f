package stats

import (
	"cmp"
	"maps"
	"slices"

	"pyramids/internal/letters"
	"pyramids/rules"
	"pyramids/rules/solitaire"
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

// Group is the solitaires that are counted together: those of one Kind, or the daily deals.
type Group struct {
	Kind
	Daily bool
}

// Solitaires is the record for one Group. A helped win neither adds to a streak nor ends it, and sets no best.
type Solitaires struct {
	Group
	Score
	Streak, BestStreak       int
	BestSeconds, FewestMoves int // if Won is not zero
	BestScore                int // zero where every win scores the same
	Medals, HelpedMedals     map[Medal]int
}

// AddMedal counts a game's medal alone, as for one that is not finished.
func (s *Solitaires) AddMedal(r Result) {
	if s.Medals == nil {
		s.Medals, s.HelpedMedals = map[Medal]int{}, map[Medal]int{}
	}
	if r.Helped {
		s.HelpedMedals[r.Cards.Earned()]++
	} else {
		s.Medals[r.Cards.Earned()]++
	}
}

func (s *Solitaires) add(r Result) {
	c := r.Cards
	s.Score.add(c.Won, r.Helped)
	s.AddMedal(r)
	if !r.Helped && !c.HelpedLater && c.WinsScoreApart() {
		s.BestScore = max(s.BestScore, c.Score)
	}
	switch {
	case r.Borrowed:
	case !c.Won:
		s.Streak = 0
	case r.Helped:
	case s.Won == 1:
		s.Streak, s.BestSeconds, s.FewestMoves = 1, c.Seconds, c.Moves
	default:
		s.Streak, s.BestSeconds, s.FewestMoves = s.Streak+1, min(s.BestSeconds, c.Seconds), min(s.FewestMoves, c.Moves)
	}
	s.BestStreak = max(s.BestStreak, s.Streak)
}

// Player is the tile game's record for a person's name, or for a computer level, which has no Name.
type Player struct {
	Name  string
	Level rules.Level
	Score
	Mayhem int
}

// Summary is every statistic.
type Summary struct {
	// Overall is all solitaires together, and ByKind each Group, most played first.
	Overall Solitaires
	ByKind  []*Solitaires
	// ByVariant has a Group for each variant that names nothing else.
	ByVariant []*Solitaires
	// Form is the percentage won without help of the last ten solitaires, after each one.
	Form    []int
	Players []*Player
}

const formGames = 10

// Summarise takes results oldest first.
func Summarise(results []Result) Summary {
	var s Summary
	s.addSolitaires(withoutBettered(results))
	s.addPlayers(results)
	return s
}

// withoutBettered leaves out the first release's tries at a date, which it stored one by one, once the date has a better result.
func withoutBettered(results []Result) []Result {
	best := map[string]Result{}
	for _, r := range results {
		if r.Daily() != "" && r.Game != "" {
			best[r.Daily()] = r
		}
	}
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool {
		better, found := best[r.Daily()]
		return found && better.Cards.rank(better.Helped) > r.Cards.rank(r.Helped)
	})
}

func (s *Summary) addSolitaires(results []Result) {
	wins := []int{0} // after each solitaire
	for _, r := range results {
		if r.Cards == nil || r.Cards.Outrun() {
			continue
		}
		s.ByKind = addTo(s.ByKind, groupOf(r), r)
		s.ByVariant = addTo(s.ByVariant, Group{Kind: variantKind(r.Cards.Variant)}, r)
		s.Overall.add(r)
		wins = append(wins, s.Overall.Won)
		span := min(formGames, s.Overall.Played)
		s.Form = append(s.Form, 100*(s.Overall.Won-wins[len(wins)-1-span])/span)
	}
	for _, groups := range [][]*Solitaires{s.ByKind, s.ByVariant} {
		slices.SortStableFunc(groups, func(a, b *Solitaires) int { return b.Played - a.Played })
	}
}

func groupOf(r Result) Group { return Group{r.Cards.Kind, r.Daily() != ""} }

func variantKind(v solitaire.Variant) Kind { return Kind{Options: solitaire.Options{Variant: v}} }

// find gives an empty record for a group that has none.
func find(groups []*Solitaires, group Group) *Solitaires {
	if i := slices.IndexFunc(groups, func(s *Solitaires) bool { return s.Group == group }); i >= 0 {
		return groups[i]
	}
	return &Solitaires{Group: group}
}

func addTo(groups []*Solitaires, group Group, r Result) []*Solitaires {
	record := find(groups, group)
	if record.Played == 0 {
		groups = append(groups, record)
	}
	record.add(r)
	return groups
}

func (s *Summary) addPlayers(results []Result) {
	players := map[Player]*Player{} // by name and level alone
	for _, r := range results {
		won := map[*Player]bool{} // several seats may be one level, and that is still one game
		for _, seat := range r.Seats {
			if seat.Elsewhere {
				continue
			}
			key := Player{Level: seat.Level}
			if seat.Level == rules.Human {
				key.Name = letters.Clean(seat.Name) // older results may spell it with invisible characters
			}
			if players[key] == nil {
				players[key] = new(key)
			}
			p := players[key]
			p.Mayhem += seat.Mayhem
			won[p] = won[p] || seat.Won
		}
		for p := range won {
			p.add(won[p], r.Helped && p.Level == rules.Human)
		}
	}
	s.Players = slices.SortedFunc(maps.Values(players), func(a, b *Player) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), b.Played-a.Played, cmp.Compare(a.Name, b.Name))
	})
}
