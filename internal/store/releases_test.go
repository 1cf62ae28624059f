package store

import (
	"encoding/json"
	"path"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/stats"
	"pyramids/rules"
)

func TestWhatAReleaseWouldRejectOrDropIsInAFormatThatItLeavesAlone(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.Settings.Seats[1].Level = rules.Builder
	s.NewSlot().End(drawn("builder", 1), stats.Result{ID: "builder", Seats: []stats.Seat{{Level: rules.Builder}}})
	finish(s, "plain")
	undone := drawn("undone", 1)
	undone.Undid = true
	s.NewSlot().Save(undone)
	settle(t, s)
	for name, data := range memory.entries {
		var e struct {
			Format int
			Record rules.Record
		}
		if err := json.Unmarshal(data, &e); err != nil {
			t.Fatal(err)
		}
		rejected := strings.Contains(string(data), `"level":"builder"`)
		stripped := e.Record.Undid && e.Record.Format < 2
		dropped := path.Dir(name) == replaysFolder
		if want := rejected || dropped; e.Format > 1 != want || stripped && e.Format == 1 {
			t.Errorf("%s: %s", name, data)
		}
	}
	next := open(memory)
	if next.Settings != s.Settings || len(next.Results()) != 2 || len(next.Games()) != 1 {
		t.Errorf("it does not open whole: %+v", next.Settings)
	}
}

func TestALevelThatAnOlderReleaseChoosesStands(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.Settings.Seats[1].Level = rules.Builder
	settle(t, s)
	plant(t, memory, map[string]string{settingsName: strings.Replace(string(memory.entries[settingsName]), "adept", "master", 1)})
	if got := open(memory).Settings.Seats[1].Level; got != rules.Master {
		t.Error(got)
	}
}

func TestFinishingDropsOnlyTheOldestReplay(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	for n := range 501 {
		s.NewSlot().Close(drawn(strings.Repeat("a", n+1), 1))
		settle(t, s)
	}
	replays := s.summaries(replaysFolder)
	if len(replays) != 500 || slices.ContainsFunc(replays, func(save Save) bool { return save.Record.ID == "a" }) {
		t.Errorf("%d replays", len(replays))
	}
}
