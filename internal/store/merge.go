package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"

	"pyramids/internal/stats"
	"pyramids/rules"
)

// Merge is all that either holds, less the saves that a later one or an ending has outdated.
// It depends on neither order nor repetition, except that a setting which both have chosen stays as a has it.
//
// Windows merge by the same rules, one entry at a time, as they write and list.
func Merge(a, b Contents) Contents {
	merged := Contents{
		Settings: fillSettings(a.Settings, b.Settings),
		Progress: Progress{},
		Games:    union(a.Games, b.Games, GameCopy.key, compareClocks),
		Replays:  union(a.Replays, b.Replays, GameCopy.key, compareClocks),
		Results:  union(a.Results, b.Results, ResultCopy.key, compareResults),
		Facts:    Facts{},
	}
	for _, c := range []Contents{a, b} {
		merged.Progress.Raise(c.Progress)
		for kind, facts := range c.Facts {
			for key, fact := range facts {
				merged.Facts.put(kind, key, join(merged.Facts[kind][key], fact))
			}
		}
	}
	histories := merged.histories()
	merged.Games = slices.DeleteFunc(merged.Games, func(g GameCopy) bool { return histories[g.ID].outdates(g.Revision) })
	return merged
}

// Beyond is what a merge holds that one of its sources lacks, or has in a lesser form.
func (c Contents) Beyond(source Contents) Contents {
	more := Contents{
		Settings: changedMembers(c.Settings, source.Settings).join(),
		Progress: maps.Clone(c.Progress),
		Games:    beyond(c.Games, source.Games, GameCopy.key, compareClocks),
		Replays:  beyond(c.Replays, source.Replays, GameCopy.key, compareClocks),
		Results:  beyond(c.Results, source.Results, ResultCopy.key, compareResults),
		Facts:    Facts{},
	}
	maps.DeleteFunc(more.Progress, func(mark Mark, level int) bool { return level <= source.Progress[mark] })
	for kind, facts := range c.Facts {
		for key, fact := range facts {
			if !bytes.Equal(fact, join(nil, source.Facts[kind][key])) {
				more.Facts.put(kind, key, fact)
			}
		}
	}
	return more
}

// Unfinished is those of the given games that could be continued in a store with these contents.
func (c Contents) Unfinished(games []GameCopy) []GameCopy {
	histories := c.histories()
	return slices.DeleteFunc(slices.Clone(games), func(g GameCopy) bool {
		return histories[g.ID].outdates(g.Revision) || histories[g.ID].hides(g.Notes, g.Stamp, g.Revision)
	})
}

func (c Contents) histories() map[string]history {
	histories := map[string]history{}
	for _, g := range c.Games {
		h := histories[g.ID]
		h.saves = append(h.saves, g.Revision)
		histories[g.ID] = h
	}
	for _, g := range c.Replays {
		h := histories[g.ID]
		h.replays = append(h.replays, g.Revision)
		histories[g.ID] = h
	}
	for _, r := range c.Results {
		h := histories[r.GameID()]
		h.result = &r.Result
		histories[r.GameID()] = h
	}
	for id, fact := range c.Facts[string(endings)] {
		h := histories[id]
		_ = json.Unmarshal(fact, &h.ending) // it was checked as it was read
		histories[id] = h
	}
	return histories
}

// history is all that is known of one game.
type history struct {
	saves, replays []Revision
	ending         ending
	result         *stats.Result
}

// outdates reports whether a save is sure to be needless.
func (h history) outdates(save Revision) bool {
	follows := func(later Revision) bool { return later.follows(save) }
	return h.ending.includes(save) || slices.ContainsFunc(h.saves, follows) || slices.ContainsFunc(h.replays, follows)
}

// hides reports whether a save is from before a result whose revision is not known, as earlier releases dropped replays.
// Such a save is kept, since a replay may yet arrive and show that it had diverged.
func (h history) hides(notes rules.Notes, saved stats.Stamp, save Revision) bool {
	if h.result == nil || notes.Counted || saved.Compare(h.result.Stamp) >= 0 {
		return false
	}
	return !h.ending.Revision.related(save) && !slices.ContainsFunc(h.replays, save.related)
}

// compareClocks orders two copies of one revision, which differ only in the time played.
func compareClocks(a, b GameCopy) int {
	return cmp.Or(cmp.Compare(a.Seconds, b.Seconds), a.Compare(b.Stamp))
}

// compareResults puts last the one that stands: the better, or else the earlier, or else the fuller.
func compareResults(a, b ResultCopy) int {
	switch {
	case a.Replaces(b.Result):
		return 1
	case b.Replaces(a.Result):
		return -1
	default:
		return cmp.Or(b.Compare(a.Stamp), cmp.Compare(len(a.Entry), len(b.Entry)), bytes.Compare(a.Entry, b.Entry))
	}
}

func greatest[T any](items []T, key func(T) string, compare func(T, T) int) map[string]T {
	found := map[string]T{}
	for _, item := range items {
		k := key(item)
		if held, ok := found[k]; !ok || compare(item, held) > 0 {
			found[k] = item
		}
	}
	return found
}

func union[T any](a, b []T, key func(T) string, compare func(T, T) int) (all []T) {
	found := greatest(slices.Concat(a, b), key, compare)
	for _, k := range slices.Sorted(maps.Keys(found)) {
		all = append(all, found[k])
	}
	return all
}

func beyond[T any](items, others []T, key func(T) string, compare func(T, T) int) []T {
	known := greatest(others, key, compare)
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		held, ok := known[key(item)]
		return ok && compare(item, held) <= 0
	})
}

// join merges two facts, of which either may be nil. Objects join member by member.
// Of other values the greater stands: the higher number, true, or the later text or list in the order of bytes.
func join(a, b json.RawMessage) json.RawMessage {
	left, leftSplits := split(a)
	right, rightSplits := split(b)
	if leftSplits && !left.list || rightSplits && !right.list {
		members := map[string]json.RawMessage{}
		for _, p := range []parts{left, right} {
			for name, value := range p.members {
				if !p.list {
					members[name] = join(members[name], value)
				}
			}
		}
		return rules.Encode(members)
	}
	return slices.MaxFunc([]json.RawMessage{a, b}, func(a, b json.RawMessage) int {
		return cmp.Or(cmp.Compare(number(a), number(b)), bytes.Compare(a, b))
	})
}

// number puts whatever is no number below all that are.
func number(value json.RawMessage) float64 {
	n, err := strconv.ParseFloat(string(value), 64)
	if err != nil {
		return math.Inf(-1)
	}
	return n
}
