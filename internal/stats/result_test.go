package stats

import "testing"

func TestOnlyABetterResultForTheSameDateReplacesAnother(t *testing.T) {
	ranked := func(date string) []Result {
		return []Result{
			{Cards: &Cards{Daily: date}},
			{Cards: &Cards{Daily: date, Won: true}, Helped: true},
			{Cards: &Cards{Daily: date, Won: true}},
		}
	}
	for i, later := range ranked("d") {
		for j, earlier := range ranked("d") {
			if later.Replaces(earlier) != (i > j) || later.Replaces(ranked("e")[j]) || ranked("")[i].Replaces(ranked("")[j]) {
				t.Errorf("rank %d after rank %d", i, j)
			}
		}
	}
}

func TestABorrowedLossEndsNoStreak(t *testing.T) {
	won := Result{Cards: &Cards{Won: true}}
	overall := Summarise([]Result{won, {Cards: &Cards{}, Helped: true, Borrowed: true}, won}).Overall
	if overall.Streak != 2 || overall.Played != 3 {
		t.Errorf("%+v", overall)
	}
}

func TestOfTwoResultsOfOneTileGameAPersonsWinIsTheBetter(t *testing.T) {
	lost, won := Result{ID: "a", Seats: []Seat{{}}}, Result{ID: "a", Seats: []Seat{{Won: true}}}
	if !won.Replaces(lost) || lost.Replaces(won) || won.Replaces(won) {
		t.Error("the win does not stand")
	}
}
