package local

import (
	"fmt"
	"slices"
	"strings"

	"pyramids/internal/climb"
	"pyramids/internal/journey"
	"pyramids/internal/store"
)

// The steps of a climb's journal, besides each climb.Outcome. See docs/maintaining/storage.md.
const (
	climbBegins = "climb %d %d"
	climbPuzzle = "puzzle"
	climbMove   = "move"
	climbStops  = "stop"
)

// Heights is how far a climb came, in all and before its first miss.
type Heights struct{ Height, Clean int }

// BestHeights is the greatest of each, over all climbs.
func BestHeights(saves *store.Store) Heights {
	marks := saves.Progress()
	return Heights{marks[store.ClimbHeight], marks[store.ClimbClean]}
}

// Pitch is one puzzle of a climb, with every seat's moves up to its Outcome. It has none while it is being tried.
type Pitch struct {
	climb.Step
	moves []string
}

// ClimbLog is what a climb's journal says. Reading it needs neither the pool nor a search.
type ClimbLog struct {
	climb.Climb
	// Pitches has one for each step of the Climb.
	Pitches []Pitch
	// ToBeat is the best heights as they stood when it began.
	ToBeat  Heights
	Stopped bool

	journal *store.Journal
	open    Pitch
}

// readClimb passes over any step that makes no sense.
func readClimb(journal *store.Journal) ClimbLog {
	l := ClimbLog{journal: journal}
	_, _ = fmt.Sscanf(journal.Steps[0], climbBegins, &l.ToBeat.Height, &l.ToBeat.Clean)
	for _, step := range journal.Steps[1:] {
		if !l.Ended() {
			l.read(step)
		}
	}
	return l
}

func (l *ClimbLog) read(step string) {
	switch verb, detail, _ := strings.Cut(step, " "); verb {
	case climbPuzzle:
		l.open = Pitch{Step: climb.Step{Puzzle: journey.ID(detail)}}
	case climbMove:
		l.open.moves = append(l.open.moves, detail)
	case climbStops:
		l.Stopped = true
	default:
		done := l.open
		done.Outcome = climb.Outcome(verb)
		if after, ok := l.After(done.Step); ok && done.Puzzle != "" {
			l.Climb, l.Pitches, l.open = after, append(l.Pitches, done), Pitch{}
		}
	}
}

// Ended reports whether the climb has lost its last life, or was given up.
func (l ClimbLog) Ended() bool { return l.Over() || l.Stopped }

// Journal is where the climb is stored.
func (l ClimbLog) Journal() *store.Journal { return l.journal }

// ClimbLogs is climbs, the latest first.
type ClimbLogs []ClimbLog

// AllClimbs is every climb that can be read.
func AllClimbs(saves *store.Store) (logs ClimbLogs) {
	for _, journal := range slices.Backward(store.Climbs.All(saves)) {
		logs = append(logs, readClimb(journal))
	}
	return logs
}

// Unfinished is the latest climb that has not ended.
func (logs ClimbLogs) Unfinished() (ClimbLog, bool) {
	for _, l := range logs {
		if !l.Ended() {
			return l, true
		}
	}
	return ClimbLog{}, false
}

// seen counts a puzzle that was only looked at too.
func (logs ClimbLogs) seen() climb.Seen {
	seen := climb.Seen{}
	for _, l := range logs {
		for _, step := range l.Climb {
			seen[step.Puzzle]++
		}
		seen[l.open.Puzzle]++
	}
	return seen
}
