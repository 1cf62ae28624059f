package compat

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// The first release's result for a daily deal is a loss. A win differed only in "won".
func TestAReleasedDailyKeepsItsCrownAndItsPlaceInTheStreak(t *testing.T) {
	lost, err := os.ReadFile("../../store/testdata/format1/results/c548655de4ef2d456c30.json")
	if err != nil {
		t.Fatal(err)
	}
	forEachSample(t, "daily", func(t *testing.T, released sample) {
		day, err := journey.ParseDay(released.Name)
		if err != nil {
			t.Fatal(err)
		}
		disk := new(store.Memory)
		for ago, outcome := range []string{`"won":true,`, `"won":true,`, ``, `"won":true,`} {
			date := day - journey.Day(ago)
			entry := strings.NewReplacer(`"daily":"2030-03-14",`, fmt.Sprintf(`"daily":"%v",%s`, date, outcome), "2LIEKY", date.String())
			if err := disk.Write(fmt.Sprintf("results/%d.json", ago), []byte(entry.Replace(string(lost)))); err != nil {
				t.Fatal(err)
			}
		}
		saves := store.Open(disk, time.Now)
		saves.Results()
		first := journey.CatchUp(saves)
		saves.Results()
		if again := journey.CatchUp(saves); !first || again || saves.Flush() != nil {
			t.Errorf("marks were raised: %v, and then %v", first, again)
		}
		habit := journey.HabitOf(store.Open(disk, time.Now))
		if habit.Streak(day) != 2 || habit.Medal(day) != stats.Silver || habit.Done(day-2) || !habit.OnTime(day-3) {
			t.Error(saves.Progress())
		}
	})
}
