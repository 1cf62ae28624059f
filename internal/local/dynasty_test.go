package local

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pyramids/internal/store"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/rules/solitaire/solver"
)

func runWindow(disk store.Backend) *store.Store {
	return store.Open(disk, func() time.Time { return time.Date(2030, time.March, 14, 9, 0, 0, 0, time.UTC) })
}

func (d *Dynasty) layNext() *Dynasty {
	for !d.Prepare() {
	}
	d.Lay()
	return d
}

func (d *Dynasty) clearPyramid() {
	line, _ := new(solver.Solver).Solve(d.table.Now())
	for _, move := range line {
		d.Send(move)
	}
}

func (d *Dynasty) written(t *testing.T) Standing {
	t.Helper()
	if err := d.saves.Flush(); err != nil {
		t.Fatal(err)
	}
	now := d.Standing()
	now.journal = nil
	return now
}

func TestARunReloadsAsItStoodAfterEveryStep(t *testing.T) {
	disk := new(store.Memory)
	d := StartRun(runWindow(disk), 7).layNext()
	d.Challenge(5000)
	d.clearPyramid()
	d.Choose(d.Standing().Offer[0])
	for d.layNext(); d.Standing().Phase == dynasty.Playing; {
		moves := d.table.Now().Moves()
		d.Send(moves[len(moves)-1])
		want, saves := d.written(t), runWindow(disk)
		again := OpenRun(saves, AllRuns(saves)[0])
		if got := again.written(t); !reflect.DeepEqual(got, want) || again.table.Now() != d.table.Now() {
			t.Fatalf("reloaded as %+v, want %+v", got, want)
		}
	}
	d.GiveUp()
	now, saves := d.written(t), runWindow(disk)
	marks := saves.Progress()
	want := Records{now.Score, 1, now.Chain}
	if got := AllRuns(saves).Records(); got != want || (Records{marks[store.DynastyScore], marks[store.DynastyPyramids], marks[store.DynastyChain]}) != want {
		t.Errorf("the records are %+v and the marks %v, want %+v", got, marks, want)
	}
}

func TestAWindowThatIsBehindInARunCannotPlayOtherwise(t *testing.T) {
	disk, draw := new(store.Memory), solitaire.Move{Action: solitaire.Draw}
	first := StartRun(runWindow(disk), 7).layNext()
	first.written(t)
	second := StartRun(runWindow(disk), 7)
	first.Send(draw)
	first.Send(draw)
	first.written(t)
	second.Send(draw)
	if second.written(t); second.table.Now() != first.table.Now() || len(AllRuns(second.saves)) != 1 {
		t.Errorf("the second window has made %d moves, among %d runs", second.Played(), len(AllRuns(second.saves)))
	}
}

func TestRunsSurviveNonsenseAndDamage(t *testing.T) {
	disk := new(store.Memory)
	saves := runWindow(disk)
	store.Dynasties.Begin(saves, "run 0")
	store.Dynasties.Begin(saves, "walk")
	d := StartRun(saves, 7).layNext()
	d.clearPyramid()
	d.write("Kd+Kd")
	score := d.written(t).Score
	if err := disk.Write("dynasties/broken.json", []byte(`{"format":1,"ke`)); err != nil {
		t.Fatal(err)
	}
	if runs := AllRuns(runWindow(disk)); len(runs) != 1 || !runs[0].Over || runs[0].Score != score || score == 0 {
		t.Errorf("listed %+v, want one that ended with %d", runs, score)
	}
}

func TestBestRunsAreFinishedFirstTriesByScore(t *testing.T) {
	saves := runWindow(new(store.Memory))
	for _, steps := range [][]string{{"run 1", "over 10 1 2"}, {"run 2", "over 30 2 1"}, {"run 1", "over 99 9 9"}, {"run 3"}} {
		journal := store.Dynasties.Begin(saves, steps[0])
		for _, step := range steps[1:] {
			journal.Add(step)
		}
	}
	runs := AllRuns(saves)
	var scores []int
	for _, r := range runs.Best() {
		scores = append(scores, r.Score)
	}
	if !slices.Equal(scores, []int{30, 10}) || runs.Records() != (Records{30, 2, 2}) || len(runs.Unfinished()) != 1 {
		t.Errorf("the best are %v, with records %+v", scores, runs.Records())
	}
}

func TestASummaryPastBeliefGivesWayToTheSteps(t *testing.T) {
	for _, closing := range []string{"over 5 2000000000 1", "over 5 -3 1", "over -5 1 1", "over 5 1 999"} {
		d := StartRun(runWindow(new(store.Memory)), 7).layNext()
		d.clearPyramid()
		d.write(closing)
		now := d.written(t)
		if got := AllRuns(d.saves).Records(); got != (Records{now.Score, 1, now.Chain}) {
			t.Errorf("after %q: %+v", closing, got)
		}
	}
}
