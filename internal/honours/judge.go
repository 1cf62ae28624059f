package honours

import (
	"maps"
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/feat"
)

// readings is the games whose replays have been read on this device, each with the marks that it earns.
type readings map[string][]store.Mark

const readingsKind store.Kind[readings] = "honours"

const (
	readingsKey = "replays"
	// readingsAWrite keeps a short visit from losing all of a long read.
	readingsAWrite = 50
)

// Award is an honour that has just been earned.
type Award struct {
	Honour
	Holder Holder
}

// Judge awards honours for whatever the store gains, a little at a time.
type Judge struct {
	saves   *store.Store
	judged  store.Gains
	counted bool
	naming  *naming        // of the results that are about to be counted
	unread  []stats.Result // tile games whose replays are still to be read, from the first
	search  *feat.Search   // of the first of them
	read    readings       // not yet stored
	awarded []Award
}

// NewJudge reads nothing yet.
func NewJudge(saves *store.Store) *Judge { return &Judge{saves: saves, read: readings{}} }

// Due reports whether there is work for Step. It reads nothing.
func (j *Judge) Due() bool {
	return !j.counted || j.naming != nil || len(j.unread) > 0 || j.judged != j.saves.Gains()
}

// Step does a little work on the results that the store has read, and reports whether all is done.
func (j *Judge) Step() bool {
	switch {
	case len(j.unread) > 0:
		j.readReplay()
	case j.Due():
		j.count()
	}
	return !j.Due()
}

// TakeAwards gives those made since the last call.
func (j *Judge) TakeAwards() []Award {
	awarded := j.awarded
	j.awarded = nil
	return awarded
}

func (j *Judge) count() {
	if j.naming == nil {
		j.naming = &naming{roster: j.saves.People(), results: j.saves.ResultsRead(), gains: j.saves.Gains()}
	}
	if j.naming.step() {
		j.countAll(j.naming)
		j.naming = nil
	}
}

// countAll awards what needs no replay, and lists the replays to be read.
func (j *Judge) countAll(named *naming) {
	results, earned := named.results, store.Progress{}
	upToDate := named.gains == j.saves.Gains()
	all, marks := histories(j.saves, results), j.saves.Progress()
	for _, holder := range slices.Sorted(maps.Keys(all)) {
		standing := Named(j.saves, string(holder)).standing(marks, all)
		for _, h := range All() {
			if standing.Has(h) && (h.Seated || holder == Owner) {
				j.award(earned, marks, Award{h, holder})
			}
		}
	}
	read, kept := readingsKind.All(j.saves)[readingsKey], j.saves.ReplaysRead()
	for _, r := range results {
		found, done := read[r.ID]
		for _, mark := range found {
			earned[mark] = 1 // in case the marks were damaged
		}
		if !done && kept[r.GameID()] && unaided(r) && slices.ContainsFunc(r.Seats, stats.Seat.Here) {
			j.unread = append(j.unread, r)
		}
	}
	j.saves.Raise(earned)
	j.counted, j.judged = upToDate, j.saves.Gains()
}

// award adds an honour to those earned, unless the person has it.
func (j *Judge) award(earned, held store.Progress, a Award) {
	person := Named(j.saves, string(a.Holder))
	if !person.has(held, a.ID) && !person.has(earned, a.ID) {
		earned[a.Holder.mark(a.ID)] = 1
		j.awarded = append(j.awarded, a)
	}
}

func (j *Judge) readReplay() {
	r := j.unread[0]
	switch {
	case j.search == nil:
		if game := j.replay(r); game != nil {
			j.search = feat.NewSearch(game)
			return
		}
	case !j.search.Step():
		return
	default:
		j.read[r.ID] = j.awardDeeds(r, j.search.Deeds)
	}
	j.unread, j.search = j.unread[1:], nil
	if len(j.read) == readingsAWrite || len(j.read) > 0 && len(j.unread) == 0 {
		readingsKind.Add(j.saves, readingsKey, j.read)
		j.read = readings{}
	}
}

func (j *Judge) awardDeeds(r stats.Result, deeds []feat.Deed) (marks []store.Mark) {
	earned, held := store.Progress{}, j.saves.Progress()
	for _, h := range All() {
		for i, seat := range r.Seats {
			if holder := holderNamed(seat.Name); seat.Here() && slices.Contains(deeds, feat.Deed{Seat: rules.Seat(i), Feat: h.feat}) {
				j.award(earned, held, Award{h, holder})
				marks = append(marks, holder.mark(h.ID))
			}
		}
	}
	j.saves.Raise(earned)
	return marks
}

// replay is the game behind a result, or nil if it cannot be read just now or can earn nothing.
func (j *Judge) replay(r stats.Result) (game *flaming.Game) {
	save, kept := j.saves.Replay(r)
	if !kept {
		return nil
	}
	if notes := save.Record; notes.Helped || notes.Borrowed || notes.Deal == 0 && !notes.Short { // a laid-out start can be made to give any feat
		j.read[r.ID] = nil
		return nil
	}
	_, _ = j.saves.Load(save, func(record rules.Record) error { // the store tells of any damage
		opened, err := match.Open(record)
		game, _ = opened.(*flaming.Game)
		return err
	})
	return game
}

// naming puts people under their present names, a few results at a time.
type naming struct {
	roster  *stats.Roster
	results []stats.Result
	gains   store.Gains // when they were taken
	done    int
}

func (n *naming) step() (finished bool) {
	const resultsAStep = 100
	for end := min(n.done+resultsAStep, len(n.results)); n.done < end; n.done++ {
		n.results[n.done] = n.roster.Named(n.results[n.done])
	}
	return n.done == len(n.results)
}
