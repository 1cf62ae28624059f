package local

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pyramids/internal/store"
	"pyramids/rules/solitaire/dynasty"
)

// A run's journal has the rules' steps, and these three of its own.
const (
	openingStep = "run %d"
	targetStep  = "beat %d"
	closingStep = "over %d %d %d" // the score, the pyramids cleared and the longest chain, so that a list needs no replay
)

// Run is what a list says of a run of Dynasty.
type Run struct {
	Number                dynasty.Number
	Score, Cleared, Chain int
	Over                  bool
	// Practice is true if the number had been tried before. Such a run sets no record.
	Practice bool

	journal *store.Journal
}

// Began is when the run was started.
func (r Run) Began() time.Time { return r.journal.Began() }

// Runs is runs of Dynasty, the oldest first.
type Runs []Run

// AllRuns lists every run that can be read.
func AllRuns(saves *store.Store) (runs Runs) {
	tried := map[dynasty.Number]bool{}
	for _, journal := range store.Dynasties.All(saves) {
		r := Run{journal: journal}
		if !scans(journal.Steps[0], openingStep, &r.Number) || r.Number < 1 || r.Number > dynasty.MaxNumber {
			continue
		}
		if !r.readClosing(journal.Steps[len(journal.Steps)-1]) {
			r.sumUp(retell(r.Number, journal.Steps).run)
		}
		r.Practice, tried[r.Number] = tried[r.Number], true
		runs = append(runs, r)
	}
	return runs
}

// readClosing reports whether a step sums the run up. Figures that are hard to believe are left to a replay.
func (r *Run) readClosing(step string) bool {
	const mostBelieved = 100
	r.Over = scans(step, closingStep, &r.Score, &r.Cleared, &r.Chain)
	return r.Over && min(r.Score, r.Cleared, r.Chain) >= 0 && max(r.Cleared, r.Chain) <= mostBelieved
}

func scans(step, format string, into ...any) bool {
	_, err := fmt.Sscanf(step, format, into...)
	return err == nil
}

func (r *Run) sumUp(now dynasty.Run) {
	r.Score, r.Cleared, r.Chain, r.Over = now.Score, now.Cleared, now.LongestChain, now.Phase == dynasty.Over
}

func (runs Runs) where(wanted func(Run) bool) Runs {
	return slices.DeleteFunc(slices.Clone(runs), func(r Run) bool { return !wanted(r) })
}

// Of is the tries at a number. The first is the one that counts.
func (runs Runs) Of(n dynasty.Number) Runs {
	return runs.where(func(r Run) bool { return r.Number == n })
}

// Unfinished is the runs that can be continued, the latest first.
func (runs Runs) Unfinished() Runs {
	unfinished := runs.where(func(r Run) bool { return !r.Over })
	slices.Reverse(unfinished)
	return unfinished
}

// Best is the finished first tries that scored, from the highest score down.
func (runs Runs) Best() Runs {
	best := runs.where(func(r Run) bool { return r.Over && !r.Practice && r.Score > 0 })
	slices.SortStableFunc(best, func(a, b Run) int { return cmp.Compare(b.Score, a.Score) })
	return best
}

// Records is the most that any of some runs has reached.
type Records struct{ Score, Cleared, Chain int }

// Records counts finished first tries.
func (runs Runs) Records() (most Records) {
	for _, r := range runs.Best() {
		most = Records{max(most.Score, r.Score), max(most.Cleared, r.Cleared), max(most.Chain, r.Chain)}
	}
	return most
}

// WeeklyRun is the number that everyone has from Monday to Sunday, by their own calendar.
func WeeklyRun(now time.Time) dynasty.Number { return dynasty.Weekly(now.ISOWeek()) }
