package stats

import (
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func TestSummarise(t *testing.T) {
	easy, hard := Kind{solitaire.DefaultOptions(), rules.Easy}, Kind{solitaire.DefaultOptions(), rules.Hard}
	s := Summarise([]Result{
		{Cards: &Cards{Kind: easy, Won: true, Seconds: 90, Moves: 70}},
		{Cards: &Cards{Kind: easy, Won: true, Seconds: 5, Moves: 5, Daily: "d"}, Helped: true},
		{Cards: &Cards{Kind: easy, Won: true, Seconds: 80, Moves: 75}},
		{Cards: &Cards{Kind: hard, Daily: "d"}},
		{Seats: []Seat{{Name: "Adept", Won: true, Mayhem: 2}, {Name: "Adept 2", Level: rules.Adept, Mayhem: 1}}, Helped: true},
		{Seats: []Seat{{Name: "Adept", Mayhem: 3}, {Name: "Sphinx", Level: rules.Adept, Won: true}, {Level: rules.Adept}}, Helped: true},
	})
	want := Solitaires{Group{Kind: easy}, Score{2, 2, 0}, 2, 2, 80, 70, 0, map[Medal]int{Silver: 2}, map[Medal]int{}}
	if !reflect.DeepEqual(*s.ByKind[0], want) || len(s.ByVariant) != 1 || s.ByKind[2].Group != (Group{hard, true}) {
		t.Errorf("%+v", *s.ByKind[0])
	}
	if s.Overall.Streak != 0 || s.Overall.BestStreak != 2 || !slices.Equal(s.Form, []int{100, 50, 66, 50}) {
		t.Errorf("%+v", s)
	}
	person, computer := Player{"Adept", rules.Human, Score{2, 0, 1}, 5}, Player{"", rules.Adept, Score{2, 1, 0}, 1}
	if len(s.Players) != 2 || *s.Players[0] != person || *s.Players[1] != computer {
		t.Errorf("%+v %+v", *s.Players[0], *s.Players[1])
	}
}
