package honours

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func open(disk store.Backend) *store.Store {
	return store.Open(disk, func() time.Time { return time.Date(2030, time.March, 14, 12, 0, 0, 0, time.UTC) })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// judge does all that a window would, and gives the awards and the steps that they took.
func judge(t *testing.T, saves *store.Store) (awards []Award, steps int) {
	t.Helper()
	saves.Results()
	j := NewJudge(saves)
	for steps = 1; !j.Step(); steps++ {
	}
	must(t, saves.Flush())
	return j.TakeAwards(), steps
}

func wantHeld(t *testing.T, saves *store.Store, name, want string) {
	t.Helper()
	judge(t, saves)
	var held []string
	for _, h := range All() {
		if Named(saves, name).has(saves.Progress(), h.ID) {
			held = append(held, string(h.ID))
		}
	}
	if got := strings.Join(held, " "); got != want {
		t.Errorf("%q has %q, and not %q", name, got, want)
	}
}

// keep stores a result with a replay that earns nothing.
func keep(saves *store.Store, r stats.Result) {
	record := solitaire.NewGame(1, solitaire.DefaultOptions()).Record()
	r.ID = fmt.Sprint("game", len(saves.Results()))
	record.ID = r.ID
	saves.NewSlot().End(record, r)
}

func win(variant solitaire.Variant, medal stats.Medal, grade rules.Grade, place int) stats.Result {
	return stats.Result{Cards: &stats.Cards{Kind: stats.Kind{Options: variant.Options(), Grade: grade}, Won: true, Medal: medal, Place: place}}
}

func beat(name string, loser stats.Seat) stats.Result {
	return stats.Result{Seats: []stats.Seat{{Name: name, Won: true}, loser}}
}

func TestResultsEarnHonoursOnlyWithoutHelp(t *testing.T) {
	plain := win(solitaire.ClassicPyramid, stats.Silver, rules.Hard, 0)
	var golds, rivals []stats.Result
	for _, variant := range solitaire.Variants() {
		golds = append(golds, win(variant, stats.Gold, rules.Easy, 0))
	}
	for _, level := range rules.Computers() {
		rivals = append(rivals, beat("Player 1", stats.Seat{Level: level}))
	}
	for _, c := range []struct {
		results       []stats.Result
		before, after string // the last result
	}{
		{[]stats.Result{plain}, "", "scarab"},
		{slices.Repeat([]stats.Result{plain}, 5), "scarab", "scarab djed"},
		{[]stats.Result{plain, win(solitaire.Thirteen, stats.Silver, "", 0)}, "scarab", "scarab ankh"},
		{[]stats.Result{plain, win(solitaire.Tut, stats.Gold, rules.Hard, 0)}, "scarab", "scarab feather"},
		{[]stats.Result{win(solitaire.Tut, stats.Silver, "", 2), win(solitaire.Tut, stats.Silver, "", 1)}, "scarab", "scarab wings"},
		{golds, "scarab ankh djed", "scarab ankh djed collar"},
		{rivals, "", "cobra"},
		{[]stats.Result{beat("Player 1", stats.Seat{Name: "Far", Elsewhere: true})}, "", "knot"},
	} {
		saves, last := open(new(store.Memory)), c.results[len(c.results)-1]
		for _, r := range c.results[:len(c.results)-1] {
			keep(saves, r)
		}
		helped := last
		helped.Helped = true
		keep(saves, helped)
		helped.Borrowed = true
		keep(saves, helped)
		wantHeld(t, saves, "", c.before)
		keep(saves, last)
		wantHeld(t, saves, "", c.after)
	}
}

func TestMarksEarnHonoursAtTheirLastStep(t *testing.T) {
	const day = journey.Day(22000)
	stretch, week := store.Progress{}, store.Progress{}
	for _, level := range journey.Levels()[1:journey.StretchSize] {
		stretch[level.ID.Mark(journey.Perfect)] = 1
	}
	for d := day; d < day+7; d++ {
		week.Raise(d.MedalMarks(stats.Silver, d == day+3))
		week[d.Mark()] = 1
	}
	last := journey.Levels()[len(journey.Levels())-1].ID
	for want, steps := range map[string][2]store.Progress{
		"barque":  {{last.Mark(journey.Solved): 1}, {last.Mark(journey.Unaided): 1}},
		"star":    {stretch, {journey.Levels()[0].ID.Mark(journey.Perfect): 1}},
		"horizon": {week, {(day + 3).PuzzleID().Mark(journey.Unaided): 1}},
		"moon":    {{day.PuzzleID().Mark(journey.Perfect): 1}, day.MedalMarks(stats.Gold, false)},
		"shen":    {{"dynasty/chain": 11}, {"dynasty/chain": 12}},
		"crown":   {{"dynasty/pyramids": 4}, {"dynasty/pyramids": 5}},
		"obelisk": {{"climb/clean": 9}, {"climb/clean": 10}},
		"ladder":  {{"climb/height": 19}, {"climb/height": 20}},
	} {
		saves := open(new(store.Memory))
		saves.Raise(steps[0])
		wantHeld(t, saves, "", "")
		saves.Raise(steps[1])
		wantHeld(t, saves, "", want)
	}
}

// keepCursedWin stores a duel that the second seat wins by the Curse, from far behind.
func keepCursedWin(t *testing.T, saves *store.Store, winner rules.Player, change func(*stats.Result)) {
	game := flaming.NewGame(89, flaming.Options{Players: 2, Curse: true})
	tiles := match.Tiles{Game: game}
	for !tiles.Won() {
		search := tiles.Search(rules.Adept)
		move, chosen := search()
		for !chosen {
			move, chosen = search()
		}
		must(t, tiles.Make(move))
	}
	winner.Colour = 1
	game.ID, game.Seats = "duel", []rules.Player{{Level: rules.Adept}, winner}
	result := tiles.Result()
	result.ID = game.ID
	change(&result)
	saves.NewSlot().End(game.Record(), result)
}

const cursedWinEarns = "bennu eye"

func TestAReplayEarnsItsPlayerAlone(t *testing.T) {
	for _, c := range []struct {
		winner rules.Player
		change func(*stats.Result)
		want   string
	}{
		{rules.Player{Name: "Ann"}, func(*stats.Result) {}, cursedWinEarns},
		{rules.Player{Name: "Ann"}, func(r *stats.Result) { r.Helped = true }, ""},
		{rules.Player{Name: "Ann"}, func(r *stats.Result) { r.Seats[1].Elsewhere = true }, ""},
		{rules.Player{Name: "Ann", Level: rules.Adept, HandedOver: true}, func(*stats.Result) {}, ""},
	} {
		saves := open(new(store.Memory))
		keepCursedWin(t, saves, c.winner, c.change)
		wantHeld(t, saves, "Ann", c.want)
		wantHeld(t, saves, "", "")
	}
}

func TestAReplayIsReadOnceAndItsHonourOutlivesIt(t *testing.T) {
	disk := new(store.Memory)
	saves := open(disk)
	keepCursedWin(t, saves, rules.Player{Name: "Ann"}, func(*stats.Result) {})
	if awards, steps := judge(t, saves); len(awards) == 0 || steps < 20 {
		t.Errorf("%d awards in %d steps", len(awards), steps)
	}
	if awards, steps := judge(t, open(disk)); len(awards) != 0 || steps != 1 {
		t.Errorf("the next start made %d awards in %d steps", len(awards), steps)
	}
	saves.Forget(saves.Results())
	must(t, saves.Flush())
	wantHeld(t, open(disk), "Ann", cursedWinEarns)
}

func TestHonoursSurviveDamageAndReachOtherWindowsAndDevices(t *testing.T) {
	disk := new(store.Memory)
	saves, beside := open(disk), open(disk)
	keepCursedWin(t, saves, rules.Player{Name: "Ann"}, func(*stats.Result) {})
	beside.Raise(store.Progress{"climb/clean": 10})
	judge(t, saves)
	if awards, _ := judge(t, beside); slices.ContainsFunc(awards, func(a Award) bool { return a.ID == "eye" }) {
		t.Error("the second window awarded it again")
	}
	wantHeld(t, saves, "", "obelisk")

	export := func(s *store.Store) store.Contents {
		contents, err := s.Export(func(store.GameCopy) error { return nil }, func() {})
		must(t, err)
		return contents
	}
	backup, elsewhere := export(saves), open(new(store.Memory))
	backup.Replays = nil
	here := export(elsewhere)
	_, err := elsewhere.Import(here, store.Merge(here, backup))
	must(t, err)
	wantHeld(t, elsewhere, "Ann", cursedWinEarns)

	read, err := disk.List(string(readingsKind))
	must(t, err)
	for _, names := range [][]string{{"progress.json"}, read, {"progress.json", "progress-copy.json"}} {
		for _, name := range names {
			must(t, disk.Write(name, []byte("{damaged")))
		}
		wantHeld(t, open(disk), "Ann", cursedWinEarns)
	}
}

func TestALonePersonWithNoNameInAReleasesResultIsTheOwner(t *testing.T) {
	saves := open(new(store.Memory))
	keepCursedWin(t, saves, rules.Player{}, func(r *stats.Result) { r.Terms = "" })
	wantHeld(t, saves, "", cursedWinEarns)
}
