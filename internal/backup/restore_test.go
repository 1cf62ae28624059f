package backup

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"pyramids/internal/store"
	"pyramids/rules"
)

func TestARoundTripKeepsEverything(t *testing.T) {
	from, to := releasedDisk(t), &disk{}
	from.put("results/odd.json", "\ufeff{\n\"format\": 1, \"id\": \"odd\", \"seats\": [{\"name\": \"<A>\"}], \"future\": 12345678901234567890}")
	from.put("progress.json", `{"format":1,"marks":{"level":3}}`)
	from.put("progress-copy.json", `{"format":1,"marks":{"level":3}}`)
	from.put("games/nameless.json", `{"format":1,"time":"2030-01-01T00:00:00+02:00","order":"2030-06-01T00:00:00Z","record":`+dealOne+`,"moves":[ "draw" ]}}`)
	save(t, from, "new", "draw")
	end(t, from, "ended", "draw")
	sit(t, from, "ended", func(slot *store.Slot) { slot.Save(game("ended", "draw")) })
	text := written(t, from.open())
	restore(t, to, text, Added{Games: 5, Results: 4, Replays: 3})
	if got := written(t, to.open()); got != text || !strings.Contains(got, `"future":12345678901234567890`) {
		t.Errorf("got %s\nwant %s", got, text)
	}
	if from.open().Settings != to.open().Settings {
		t.Error(to.open().Settings)
	}
	changes := from.changes.Load()
	restore(t, from, text, Added{})
	if from.changes.Load() != changes {
		t.Error("a store was changed by its own backup")
	}
}

func TestADamagedProgressEntryIsBackedUpFromItsCopy(t *testing.T) {
	from, to := &disk{}, &disk{}
	from.put("progress.json", `{"format":1,"marks":{"solved/ti`)
	from.put("progress-copy.json", `{"format":1,"marks":{"solved/tiles-1-1":2}}`)
	restore(t, to, written(t, from.open()), Added{})
	if marks := to.open().Progress(); marks["solved/tiles-1-1"] != 2 {
		t.Error(marks)
	}
}

func TestRevisionsMerge(t *testing.T) {
	desktop, browser := &disk{}, &disk{}
	save(t, desktop, "a", "draw")
	early := written(t, desktop.open())
	restore(t, browser, early, Added{Games: 1})

	save(t, browser, "a", "3c+Ts") // after an undo
	restore(t, browser, early, Added{})
	restore(t, desktop, written(t, browser.open()), Added{Games: 1})
	wantGames(t, desktop, "3c+Ts")

	save(t, desktop, "a", "3c+Ts", "draw")
	save(t, browser, "a", "3c+Ts", "As+Qh")
	restore(t, desktop, written(t, browser.open()), Added{Games: 1})
	wantGames(t, desktop, "3c+Ts draw", "3c+Ts As+Qh")
}

func TestAReleasedGameThatWasPlayedOnIsNotDuplicated(t *testing.T) {
	d := releasedDisk(t)
	before := written(t, d.open())
	save(t, d, "DXOHMHBZ2EESQY7C", "draw")
	restore(t, d, before, Added{})

	other := releasedDisk(t)
	restore(t, other, written(t, d.open()), Added{Games: 1})
	wantGames(t, other, "draw", "y60@0,2 r6@1,1")
}

func TestRecordsWrittenByHandAreAllKeptOnce(t *testing.T) {
	d := &disk{}
	named := func(moves string) string { return with("games", "["+dealOne+`,"id":"a","moves":[`+moves+"]}]") }
	restore(t, d, named(`"TS+3C"`), Added{Games: 1})
	restore(t, d, named(`"3c+Ts"`), Added{})
	restore(t, d, named(`"draw"`), Added{Games: 1})
	wantGames(t, d, "3c+Ts", "draw")

	nameless := []byte("[" + dealOne + "}," + dealOne + "}," + dealOne + "2}]")
	restore(t, d, byHand(fields{"games": nameless, "replays": nameless}), Added{Games: 2, Replays: 2})
}

func TestAnEndedGameComesBackOnlyWithMovesThatAreNotHere(t *testing.T) {
	d, elsewhere := &disk{}, &disk{}
	save(t, d, "a", "draw")
	early := written(t, d.open())
	end(t, d, "a", "3c+Ts")
	restore(t, d, early, Added{})
	restore(t, d, with("games", "["+dealOne+`,"id":"a","moves":["3c+Ts"]}]`), Added{})

	restore(t, elsewhere, early, Added{Games: 1})
	save(t, elsewhere, "a", "draw", "draw")
	restore(t, d, written(t, elsewhere.open()), Added{Games: 1})
	if games := d.open().Games(); len(games) != 1 || games[0].Moves != 2 {
		t.Errorf("%+v", games)
	}
}

func TestOfTwoResultsTheBetterStands(t *testing.T) {
	result := func(id, daily string, won bool) string {
		return fmt.Sprintf(`{"format":1,"id":%q,"solitaire":{"win":"all","daily":%q,"won":%v}}`, id, daily, won)
	}
	d := &disk{}
	d.put("results/first.json", result("game", "", false))
	d.put("results/second.json", result("day", "2030-01-01", false))
	offered := []string{
		result("game", "", true), result("day", "2030-01-01", true),
		result("next", "2030-01-02", false), result("next", "2030-01-02", true), result("next", "2030-01-02", false),
	}
	restore(t, d, with("results", "["+strings.Join(offered, ",")+"]"), Added{Results: 3})
	for _, r := range d.open().Results() {
		if !r.Cards.Won || d.count("results") != 3 {
			t.Errorf("%s won: %v, of %d", r.ID, r.Cards.Won, d.count("results"))
		}
	}
}

func TestADayPlayedOnItsDateStaysInTheStreakWhenALateResultIsBetter(t *testing.T) {
	const (
		onTime = `{"format":1,"id":"day","helped":true,"solitaire":{"win":"all","daily":"2030-01-01","won":true}}`
		late   = `{"format":1,"id":"day","solitaire":{"win":"all","daily":"2030-01-01","won":true,"late":true}}`
	)
	for _, c := range []struct {
		here, offered string
		added         Added
	}{{onTime, late, Added{Results: 1}}, {late, onTime, Added{}}} {
		d := &disk{}
		d.put("results/day.json", c.here)
		restore(t, d, with("results", "["+c.offered+"]"), c.added)
		if marks := d.open().Progress(); marks["played/2030-01-01"] != 1 {
			t.Errorf("%s over %s: %v", c.offered, c.here, marks)
		}
	}
}

func TestSettingsFillGapsAndShowAtOnce(t *testing.T) {
	d := &disk{}
	d.put("settings.json", `{"format":1,"speed":1,"learnt":1,"seats":[{"colour":0},{"colour":1}]}`)
	d.put("progress.json", `{"format":1,"marks":{"a":5,"b":1}}`)
	text := byHand(fields{
		"settings": []byte(`{"speed":4,"music":0.1,"muted":true,"learnt":6,"future":1,"seats":[{"name":"A"},{"level":"master"}]}`),
		"progress": []byte(`{"a":1,"b":2,"c":3}`),
	})
	saves := d.open()
	saves.Settings.Music = 0.9 // and not yet saved
	_, err := read(t, text).RestoreTo(saves)
	must(t, err)
	live := saves.Settings
	if live.Speed != 1 || live.Music != 0.9 || !live.Muted || live.Learnt != 7 || live.Seats[1].Level != rules.Human {
		t.Errorf("%+v", live)
	}
	must(t, saves.Flush())
	restore(t, d, text, Added{})
	later := d.open()
	if later.Settings != live || !maps.Equal(later.Progress(), store.Progress{"a": 5, "b": 2, "c": 3}) {
		t.Errorf("%+v, %v", later.Settings, later.Progress())
	}
	if got := written(t, later); !strings.Contains(got, `"future":1`) || strings.Contains(got, "effects") {
		t.Error(got)
	}
}

func TestALiveWindowSeesTenThousandResults(t *testing.T) {
	results := make([]string, 10_000)
	for i := range results {
		results[i] = fmt.Sprintf(`{"format":1,"id":"%d","seats":[{"name":"A"}]}`, i)
	}
	saves := releasedDisk(t).open()
	saves.Results()
	added, err := read(t, with("results", "["+strings.Join(results, ",")+"]")).RestoreTo(saves)
	must(t, err)
	if added.Results != 10_000 || len(saves.Results()) != 10_002 {
		t.Error(added, len(saves.Results()))
	}
	must(t, saves.Flush())
}
