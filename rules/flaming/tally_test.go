package flaming

import (
	"reflect"
	"testing"

	"pyramids/rules"
)

func TestTallyCreditsTheMoverAndChargesTheTaker(t *testing.T) {
	record, _ := rules.ParseRecord([]byte(`{"format":1,"game":"flaming","moves":["y20@1,1","left","b7@0,0"],"start":{
		"board":{"0,0":"r20","0,2":"g20","0,4":"b10","1,3":"g10"},"hands":[["y20","r60"],["b7","y120"]]}}`))
	g, err := Open(record)
	if err != nil {
		t.Fatal(err)
	}
	want := Tally{
		Seats: []Figures{{Placed: 1, Collapses: 1, Curses: 1, LongestChain: 2}, {Placed: 1, Taken: 5, Fires: 1, LongestChain: 1, Cursed: 1, BiggestFire: 1}},
		Turns: []int{0, 2, 3}, Left: [][]int{{2, 1, 1}, {2, 6, 6}},
	}
	if got := g.Tally(); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
}
