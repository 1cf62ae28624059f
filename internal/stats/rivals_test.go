package stats

import (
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
		"a newcomer":             {nil, rules.Novice},
		"a win":                  {[]Result{beatNovice}, rules.Adept},
		"a helped win":           {[]Result{duel(rules.Novice, true, true)}, rules.Novice},
		"a leap":                 {[]Result{duel(rules.Architect, true, false)}, rules.Vizier},
		"the top":                {[]Result{duel(rules.Master, true, false)}, rules.Master},
		"two losses":             {[]Result{beatNovice, lostToAdept, lostToAdept}, rules.Adept},
		"three losses":           {[]Result{beatNovice, lostToAdept, lostToAdept, lostToAdept}, rules.Novice},
		"three losses and a win": {[]Result{beatNovice, lostToAdept, lostToAdept, lostToAdept, beatNovice}, rules.Adept},
	} {
		if got := NextRival(c.results); got != c.want {
			t.Errorf("after %s, suggested %q, not %q", name, got, c.want)
		}
	}
}

func TestGamesBetweenComputersAreInNoRivalry(t *testing.T) {
	watched := Result{Seats: []Seat{{Level: rules.Master, Won: true}, {Level: rules.Adept}}}
	all := Rivalries([]Result{watched, duel(rules.Adept, true, false), duel(rules.Adept, false, false)})
	if len(all) != 1 || all[rules.Adept].Played != 2 || all[rules.Adept].Won != 1 {
		t.Errorf("%+v", all)
	}
}
