package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"pyramids/internal/journey"
	"pyramids/rules"
)

func TestPuzzlesListsLevelsWhoseSolutionsReplay(t *testing.T) {
	got := run("", "Puzzles")
	if got.status != 0 || strings.Count(got.out, "\n") != len(journey.Levels()) {
		t.Fatalf("%+v", got)
	}
	for line := range strings.Lines(got.out) {
		var l journey.Level
		err := json.Unmarshal([]byte(line), &l)
		if err != nil || l.ID == "" || l.Stretch < 1 || l.Goal.Kind == "" || len(l.Solution) == 0 || (l.Par > 0) != (l.Record.Game == rules.Solitaire) {
			t.Fatalf("%s: %v", line, err)
		}
		l.Record.Moves = l.Solution
		if replayed := run(string(rules.Encode(l.Record)), "replay"); replayed.status != 0 {
			t.Errorf("%s: %+v", l.ID, replayed)
		}
	}
}

func TestPuzzlesForADate(t *testing.T) {
	seen := map[string]bool{}
	for _, date := range []string{"2028-02-28", "2028-02-29", "1969-12-31", "0001-01-01", "9999-12-31"} {
		got := run("", "puzzles", "--date", date)
		puzzle, named := strings.CutPrefix(got.out, `{"id":"daily-`+date+`","record":`)
		if got.status != 0 || !named || seen[puzzle] || strings.Count(got.out, "\n") != 1 {
			t.Errorf("%s: %+v", date, got)
		}
		seen[puzzle] = true
	}
}

func TestPuzzlesRefusesABadDate(t *testing.T) {
	for _, date := range []string{"2027-02-29", "2027-13-01", "25/12/2026", "2026-1-5", "today", ""} {
		got := run("", "puzzles", "--date", date)
		if got.status != 2 || got.out != "" || !strings.Contains(got.err, "is not a date: write one that exists as YYYY-MM-DD") {
			t.Errorf("%q: %+v", date, got)
		}
	}
	if got := run("", "puzzles", "2026-12-25"); got.status != 2 || got.out != "" {
		t.Errorf("%+v", got)
	}
}
