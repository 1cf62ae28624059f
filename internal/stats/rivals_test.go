package stats

import (
	"slices"
	"testing"

	"pyramids/rules"
)

func duel(level rules.Level, won, helped bool) Result {
	return Result{Helped: helped, Seats: []Seat{{Won: won}, {Level: level, Won: !won, Colour: 1}}}
}

func TestTheNextRivalFollowsThePlayersRecord(t *testing.T) {
	beatNovice, lostToAdept := duel(rules.Novice, true, false), duel(rules.Adept, false, false)
	for name, c := range map[string]struct {
		results []Result
		want    rules.Level
	}{
		"a newcomer":   {nil, rules.Novice},
		"a win":        {[]Result{beatNovice}, rules.Adept},
		"a helped win": {[]Result{duel(rules.Novice, true, true)}, rules.Novice},
		"two wins":     {[]Result{beatNovice, duel(rules.Adept, true, false)}, rules.Builder},
		"the top":      {slices.Repeat([]Result{duel(rules.Master, true, false)}, 3), rules.Master},
		"easy wins":    {slices.Repeat([]Result{beatNovice}, 30), rules.Adept},
		"three losses": {[]Result{beatNovice, lostToAdept, lostToAdept, lostToAdept}, rules.Novice},
	} {
		if got := NewRoster(rules.Player{}, nil, c.results, nil).Owner().NextRival(); got != c.want {
			t.Errorf("after %s, suggested %q, not %q", name, got, c.want)
		}
	}
}
