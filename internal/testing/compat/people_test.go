package compat

import (
	"os"
	"slices"
	"testing"
	"time"

	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// checkPeople holds the roster against plain counts of the results, and gives how many games count for ratings.
func checkPeople(t *testing.T, home string) (rated int) {
	t.Helper()
	saves := store.Open(store.Folder(home), func() time.Time { return lastDay.Time() })
	var seated, unhelped, played int
	for _, r := range saves.Results() {
		people := len(slices.DeleteFunc(slices.Clone(r.Seats), func(s stats.Seat) bool { return s.Level != rules.Human }))
		if seated += people; !r.Helped {
			unhelped += people
		}
	}
	for _, p := range saves.Roster().People {
		played, rated = played+p.Played, rated+len(p.History)
	}
	if played != seated || rated != unhelped {
		t.Errorf("people have %d of %d games, and are rated by %d of %d", played, seated, rated, unhelped)
	}
	before := saves.Roster().Owner()
	renamed := before.Renamed("Someone new")
	renamed.Owner = true
	saves.Choose(renamed)
	if after := saves.Roster().Owner(); after.Name() != "Someone new" || after.Score != before.Score || !slices.Equal(after.History, before.History) {
		t.Errorf("renamed from %+v to %+v", before, after)
	}
	must(t, saves.Flush())
	return rated
}

func TestSavedDataGainsItsPeopleAndRatings(t *testing.T) {
	rated := 0
	forEachPlayer(t, func(t *testing.T, p player) { rated += checkPeople(t, p.copyHome(t)) })
	first := t.TempDir()
	must(t, os.CopyFS(first, os.DirFS("../../store/testdata/format1")))
	if ratedFirst := checkPeople(t, first); rated == 0 || ratedFirst == 0 {
		t.Errorf("%d games of the first release are rated, and %d of the second", ratedFirst, rated)
	}
}
