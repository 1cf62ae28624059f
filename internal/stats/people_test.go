package stats

import (
	"slices"
	"testing"

	"pyramids/rules"
)

func TestALoneUnnamedPersonIsTheOwner(t *testing.T) {
	rival := Seat{Name: "Novice", Level: rules.Novice}
	results := []Result{
		{Seats: []Seat{{Name: "Player 1", Won: true, Mayhem: 2}, rival}},
		{Seats: []Seat{{Name: "Bo", Elsewhere: true}, {Name: "Player 2", Won: true}}},
		{Seats: []Seat{{Name: "Ann", Won: true}, rival}, Helped: true},
		{Seats: []Seat{{Name: "Ann"}, {Name: "Player 2", Won: true}, rival}},
		{Seats: []Seat{{Name: "Cy"}, {Name: "Novice", Level: rules.Novice, Won: true}}},
	}
	people := NewRoster(rules.Player{Name: "Ann"}, nil, results, nil).People
	var names []string
	for _, p := range people {
		names = append(names, p.Name())
	}
	if !slices.Equal(names, []string{"Ann", "Cy", "Player 2"}) {
		t.Fatal(names)
	}
	ann := people[0]
	if ann.Score != (Score{4, 2, 1}) || ann.Against[rules.Novice] != (Score{3, 1, 1}) || ann.Streak != 0 || ann.BestStreak != 2 || ann.Mayhem != 2 {
		t.Errorf("%+v", ann)
	}
	if !slices.Equal(ann.Form, []int{100, 100, 66, 50}) || people[2].Score != (Score{1, 1, 0}) {
		t.Error(ann.Form, people[2])
	}
	if len(ann.Opponents) != 2 || !ann.Opponents[0].Elsewhere || ann.Opponents[0].Score != (Score{1, 1, 0}) || ann.Opponents[1].Score != (Score{1, 0, 0}) {
		t.Error(ann.Opponents)
	}
	if results[0].Seats[0].Name != "Player 1" {
		t.Error("a stored result was changed")
	}
}

func TestNamelessGamesStayWithTheFirstOwner(t *testing.T) {
	results := []Result{{ID: "a", Seats: []Seat{{Name: Nameless}, {Level: rules.Novice, Won: true}}}}
	nameless := Identity{Names: []string{Nameless}, Colour: 3, Owner: true}
	r := NewRoster(rules.Player{Name: "Ann"}, []Identity{nameless}, results, nil)
	if ann := r.Owner(); len(r.People) != 1 || ann.Name() != "Ann" || ann.Colour != 3 || len(ann.History) != 1 {
		t.Errorf("named in the settings: %+v", ann)
	}
	handedOn := []Identity{{Names: []string{"Ann"}, Owner: true}, {Names: []string{"Bo"}, Owner: true}}
	r = NewRoster(rules.Player{Name: "Bo"}, handedOn, results, nil)
	if r.Owner().Name() != "Bo" || r.Owner().Played != 0 || len(r.Find("Ann").History) != 1 {
		t.Errorf("handed on: %+v", r.Owner())
	}
}
