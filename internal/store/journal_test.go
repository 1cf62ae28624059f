package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pyramids/rules"
)

func write(t *testing.T, j *Journal, steps ...string) {
	t.Helper()
	for _, step := range steps {
		if err := errors.Join(j.Add(step), j.store.Flush()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASecondWindowCannotTakeAnotherStepFromTheSamePlace(t *testing.T) {
	folder := Folder(t.TempDir())
	first := Climbs.Begin(open(folder), "start")
	write(t, first, "a")
	second := Climbs.All(open(folder))[0]
	write(t, first, "miss")
	if err := second.Add("hit"); !errors.Is(err, ErrBehind) || !slices.Equal(second.Steps, first.Steps) {
		t.Fatal(err, second.Steps)
	}
	write(t, second, "b")
	if !first.CatchUp() || first.CatchUp() {
		t.Error("the first window did not catch up once")
	}
	write(t, first, "c")
	if got := Climbs.All(open(folder))[0].Steps; !slices.Equal(got, []string{"start", "a", "miss", "b", "c"}) {
		t.Error(got)
	}
}

func TestOfTwoCopiesThatDivergedTheEarlierStandsInEitherOrder(t *testing.T) {
	shared := passage{Steps: "start;a;"}
	early := journalFact{"1": shared, "2": {After: "1", From: 2, Steps: "miss;"}}
	late := journalFact{"1": shared, "3": {After: "1", From: 2, Steps: "hit;"}, "4": {After: "3", From: 3, Steps: "hit;"}}
	old := journalFact{"1": {Steps: "start;"}}
	for _, order := range [][3]journalFact{{early, late, old}, {old, late, early}} {
		var merged journalFact
		if err := rules.Decode(join(join(rules.Encode(order[0]), rules.Encode(order[1])), rules.Encode(order[2])), &merged); err != nil {
			t.Fatal(err)
		}
		if steps, _ := merged.line(); !slices.Equal(steps, []string{"start", "a", "miss"}) || len(merged) != 4 {
			t.Error(steps, merged)
		}
	}
}

func TestAJournalThatIsDamagedUnderAWindowIsWrittenAgain(t *testing.T) {
	folder := t.TempDir()
	s := open(Folder(folder))
	j := Dynasties.Begin(s, "start")
	write(t, j, "a")
	if err := os.WriteFile(filepath.Join(folder, nameFor(string(Dynasties), j.ID)), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	write(t, j, "b")
	again := Dynasties.All(open(Folder(folder)))[0]
	if !slices.Equal(again.Steps, []string{"start", "a", "b"}) || again.Began().Sub(s.Now()).Abs() > time.Minute {
		t.Error(again.Steps, again.Began())
	}
}
