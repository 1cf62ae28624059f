package backup

import (
	"encoding/json"
	"maps"
	"math/bits"
	"strings"

	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// Added counts what a restore brought in, with later revisions and better results.
type Added struct {
	Games, Results, Replays        int
	Runs, Climbs, People, Honours  int
	Stars, Days, Lessons, Settings int
	// Other is the rest of the progress, such as matches won, and games here that turn out to have ended.
	Other int
}

// RestoreTo merges the backup into a store. It queues the writes, and leaves the caller to Flush.
// If part of the store cannot be read, it fails and adds nothing.
func (b *Backup) RestoreTo(saves *store.Store) (Added, error) {
	here, err := export(saves, noPause)
	if err != nil {
		return Added{}, err
	}
	merged := store.Merge(here, b.contents)
	more, err := saves.Import(here, merged)
	return count(here, merged, more), err
}

// Holds reports whether the backup has all the games, results and progress of another.
// Settings change and old replays go, so neither of those is asked for.
func (b *Backup) Holds(other *Backup) bool {
	merged := store.Merge(b.contents, other.contents)
	lacking := count(b.contents, merged, merged.Beyond(b.contents))
	lacking.Settings, lacking.Replays = 0, 0
	return lacking == Added{}
}

func export(saves *store.Store, pause func()) (store.Contents, error) {
	c, err := saves.Export(checkGame, pause)
	maps.DeleteFunc(c.Progress, func(mark store.Mark, _ int) bool { return checkMark(mark) != nil })
	return withDailyMarks(c), err
}

// withDailyMarks keeps a day from an older release in the streak, where a result that was earned late may take its place.
func withDailyMarks(c store.Contents) store.Contents {
	var results []stats.Result
	for _, result := range c.Results {
		results = append(results, result.Result)
	}
	marks := journey.MarksOf(results)
	marks.Raise(c.Progress)
	c.Progress = marks
	return c
}

func count(before, merged, more store.Contents) Added {
	added := Added{Games: len(merged.Unfinished(more.Games)), Results: len(more.Results), Replays: len(more.Replays)}
	for kind, facts := range more.Facts {
		switch kind {
		case string(store.Dynasties):
			added.Runs = len(facts)
		case string(store.Climbs):
			added.Climbs = len(facts)
		case store.PeopleKind:
			added.People = people(facts)
		case store.EndingsKind:
		default:
			added.Other += len(facts)
		}
	}
	days := map[string]bool{}
	for mark := range more.Progress {
		kind, subject, _ := strings.Cut(string(mark), "/")
		switch {
		case isDated(kind):
			days[subject] = true
		case isStar(journey.Star(kind)) && journey.ID(subject).IsLevel() && before.Progress[mark] == 0:
			added.Stars++
		case kind == "honour":
			added.Honours++
		case kind == "dynasty" && added.Runs > 0, kind == "climb" && added.Climbs > 0: // their bests come with them
		default:
			added.Other++
		}
	}
	added.Days = len(days)
	endedOnly := store.Contents{Facts: more.Facts}
	open := before.Unfinished(before.Games)
	added.Other += len(open) - len(endedOnly.Unfinished(open))

	var settings map[string]json.RawMessage
	_ = json.Unmarshal(more.Settings, &settings) // an object, as the store made it
	delete(settings, "learnt")
	added.Settings = len(settings)
	added.Lessons = lessons(merged.Settings) - lessons(before.Settings)
	return added
}

// people counts a person once, however often they have chosen their name and looks.
func people(choices map[string]json.RawMessage) int {
	firstNames := map[string]bool{}
	for _, choice := range choices {
		var id stats.Identity
		if json.Unmarshal(choice, &id) == nil && id.Check() == nil {
			firstNames[id.Names[len(id.Names)-1]] = true
		}
	}
	return len(firstNames)
}

func isStar(star journey.Star) bool {
	return star == journey.Solved || star == journey.Unaided || star == journey.Perfect
}

func lessons(settings json.RawMessage) int {
	var s struct {
		Learnt uint32 `json:"learnt"`
	}
	_ = json.Unmarshal(settings, &s) // they have been checked
	return bits.OnesCount32(s.Learnt)
}
