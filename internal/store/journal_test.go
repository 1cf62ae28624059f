package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/rules"
)

func write(t *testing.T, j *Journal, steps ...string) {
	t.Helper()
	for _, step := range steps {
		if !j.Add(step) {
			t.Fatal("refused", step)
		}
		settle(t, j.store)
	}
}

func TestASecondWindowCannotTakeAnotherStepFromTheSamePlace(t *testing.T) {
	folder := Folder(t.TempDir())
	first := Climbs.Begin(open(folder), "start")
	write(t, first, "a")
	second := Climbs.All(open(folder))[0]
	write(t, first, "miss")
	if second.Add("hit") || !slices.Equal(second.Steps, first.Steps) {
		t.Fatal(second.Steps)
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

func TestAPassageThatOnlyGoesFurtherLosesNoStep(t *testing.T) {
	start := passage{Steps: "start;a;"}
	for name, f := range map[string]journalFact{
		"both took the same step":   {"1": start, "2": {"1", 2, "b;"}, "3": {"1", 2, "b;c;"}, "4": {"3", 4, "d;"}},
		"the first window was open": {"1": {Steps: "start;a;b;"}, "2": {"1", 2, "b;c;d;"}},
		"written again, restored":   {"1": start, "2": {Steps: "start;a;b;c;d;"}},
		"the clock was set back":    {"3": start, "2": {"3", 2, "b;c;"}, "1": {"2", 4, "d;"}},
		"among nonsense":            {"0": {"0", 0, "x;"}, "1": start, "2": {"1", -1, "x;"}, "3": {"1", 9, "x;"}, "4": {"1", 2, "b;c;d;e"}},
	} {
		if steps, _ := f.line(); strings.Join(steps, " ") != "start a b c d" {
			t.Errorf("%s: %q", name, steps)
		}
	}
}
