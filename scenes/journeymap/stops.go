package journeymap

import (
	"maps"
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
)

// bank is where on the river a stop lies.
type bank uint8

const (
	cardBank bank = iota
	tileBank
	midstream // the match
)

// stop is a level or a match.
type stop struct {
	id      journey.ID
	stretch int
	bank    bank
	number  int // along its bank, from 1
}

// stopsOf is a stretch's card challenges, then its tile puzzles, then its match.
func stopsOf(stretch int) (stops []stop) {
	for b, game := range [...]rules.GameName{cardBank: rules.Solitaire, tileBank: rules.Flaming} {
		for i, level := range journey.Bank(stretch, game) {
			stops = append(stops, stop{level.ID, stretch, bank(b), i + 1})
		}
	}
	return append(stops, stop{journey.MatchID(stretch), stretch, midstream, 1})
}

func (s stop) level() journey.Level {
	level, _ := journey.Find(s.id)
	return level
}

// stopAt is the stop that a node stands for, in the stretch that is showing.
func (m *riverMap) stopAt(n *graph.Node) (stop, bool) {
	for _, s := range m.stops[m.stretch-1] {
		if n != nil && n.ID == graph.ID(s.id) {
			return s, true
		}
	}
	return stop{}, false
}

// standing is how far the player has come, as it was last read from the store.
type standing struct {
	progress journey.Progress
	begun    map[journey.ID]bool // those with an unfinished try
	latest   journey.ID          // of those, the last to be played
	reached  int
	allStars int
}

func readStanding(saves *store.Store) standing {
	progress := journey.Progress(saves.Progress()).Copy()
	now := standing{progress: progress, begun: map[journey.ID]bool{}, reached: progress.Reached(), allStars: progress.AllStars()}
	for _, save := range slices.Backward(saves.Games()) {
		if id := journey.ID(save.Record.Journey); id != "" {
			now.begun[id], now.latest = true, id
		}
	}
	return now
}

func (now standing) outdated(saves *store.Store) bool {
	return !maps.Equal(now.progress, saves.Progress())
}

func (now standing) stars(s stop) int   { return now.progress.Stars(s.id) }
func (now standing) solved(s stop) bool { return now.progress.Has(s.id, journey.Solved) }
func (now standing) locked(s stop) bool { return s.stretch > now.reached }

// suggestion is what to play in a stretch: an unfinished try, or else the next on the bank that the player favours.
func (m *riverMap) suggestion(stretch int) stop {
	stops := m.stops[stretch-1]
	for _, s := range stops {
		if s.id == m.latest {
			return s
		}
	}
	var solved [midstream + 1]int
	for _, s := range slices.Concat(m.stops[:stretch]...) {
		if m.solved(s) {
			solved[s.bank]++
		}
	}
	favourite := cardBank
	if solved[tileBank] > solved[cardBank] {
		favourite = tileBank
	}
	return m.after(m.stopOn(stretch, favourite, 1))
}

// after is the first unsolved stop of a stretch from one onwards, or failing that the first with a star to earn.
func (m *riverMap) after(from stop) stop {
	stops := m.stops[from.stretch-1]
	first := slices.Index(stops, from)
	stops = slices.Concat(stops[first:], stops[:first])
	unsolved := func(s stop) bool { return s.bank != midstream && !m.solved(s) }
	unbeaten := func(s stop) bool { return !m.solved(s) }
	imperfect := func(s stop) bool { return s.bank != midstream && m.stars(s) < journey.MostStars }
	for _, wanted := range []func(stop) bool{unsolved, unbeaten, imperfect} {
		if i := slices.IndexFunc(stops, wanted); i >= 0 {
			return stops[i]
		}
	}
	return from
}

// stopOn is a stop by its place. Past the end of a bank lies the match.
func (m *riverMap) stopOn(stretch int, b bank, number int) stop {
	stops := m.stops[stretch-1]
	for _, s := range stops {
		if s.bank == b && s.number == number {
			return s
		}
	}
	return stops[len(stops)-1]
}
