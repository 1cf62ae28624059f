package cli

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pyramids/internal/climb"
	"pyramids/internal/honours"
	"pyramids/internal/local"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// achievements is what a new window finds of runs, climbs, people, ratings and honours.
func achievements() string {
	saves := store.Open(store.Home(), time.Now)
	run := local.OpenRun(saves, local.AllRuns(saves)[0])
	ann := saves.Roster().Find("Ann")
	return fmt.Sprintf("run %v after %d, climb of %d, %s with portrait %d after %d rated, obelisk %d",
		run.Standing().Number, run.Played(), local.AllClimbs(saves)[0].Height(), ann.Name(), ann.Portrait, len(ann.History),
		honours.Named(saves, stats.Nameless).Standing(saves)["obelisk"])
}

func achieve(t *testing.T, saves *store.Store) *local.Dynasty {
	run := local.StartRun(saves, 7)
	for !run.Prepare() {
	}
	run.Lay()
	run.Send(solitaire.Move{Action: solitaire.Draw})
	pool, _ := climb.Puzzles.Get()
	journal := local.EnterClimb(saves, pool).Journal()
	journal.Add("puzzle " + string(pool.In(1)[0].ID))
	journal.Add("solved")
	saves.Raise(store.Progress{"honour/obelisk": 1})
	saves.Choose(stats.Identity{Names: []string{"Anna", "Ann"}, Portrait: 9})
	seats := []stats.Seat{{Name: "Ann", Won: true}, {Level: rules.Novice}}
	saves.AddStake(stats.StakeOf(stats.Result{ID: "duel", Terms: stats.Rated, Seats: seats}))
	must(t, saves.Flush())
	return run
}

func TestRunsClimbsPeopleRatingsAndHonoursGoThereAndBack(t *testing.T) {
	const want = "run 7 after %d, climb of 1, Anna with portrait 9 after 1 rated, obelisk 10"
	expect := func(moves int) {
		t.Helper()
		if got := achievements(); got != fmt.Sprintf(want, moves) {
			t.Error(got)
		}
	}
	draw := func(run *local.Dynasty, saves *store.Store) {
		run.Send(solitaire.Move{Action: solitaire.Draw})
		must(t, saves.Flush())
	}
	desk := emptyHome(t)
	atDesk := store.Open(store.Home(), time.Now)
	left := achieve(t, atDesk)
	first := run("", "backup").out
	draw(left, atDesk)

	emptyHome(t)
	wantOutcome(t, run(first, "restore"), 0, "Also added: 1 Dynasty run, 1 climb, 1 person, 1 honour")
	expect(1)
	onPhone := store.Open(store.Home(), time.Now)
	carried := local.StartRun(onPhone, 7)
	for range 3 {
		draw(carried, onPhone)
	}
	second := run("", "backup").out

	t.Setenv("PYRAMIDS_HOME", desk)
	for _, backup := range []string{second, first, second} {
		wantOutcome(t, run(backup, "restore"), 0, "Added")
		expect(4)
	}
}

func TestAJournalTooLongToReadIsNotRestored(t *testing.T) {
	emptyHome(t)
	steps := "climb 0 0;" + strings.Repeat("puzzle a;solved;", 100_000)
	wantOutcome(t, run(backupWith(`"facts":{"climbs":{"1":{"1":{"steps":"`+steps+`"}}}}`), "restore"), 1, "too many steps")
}
