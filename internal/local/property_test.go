package local

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
)

var seeds = flag.Int("seeds", 50, "how many random runs to make of several windows on one disk")

const stepsInARun = 250

// TestNothingSavedIsEverLost plays at random in two or three windows on one disk, which fails now and then.
// The windows' writers take turns one operation at a time, so a seed decides how they overlap and where they are killed.
func TestNothingSavedIsEverLost(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that a writer does not start in the middle of a step
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed)
			synctest.Test(t, func(t *testing.T) { newWorld(t, seed).run() })
		})
	}
}

type world struct {
	t       *testing.T
	random  *rand.Rand
	ledger  *ledger
	windows []*window
	step    int
	wall    time.Time
	shared  []outsider // records that may be opened from outside
	story   []string
}

// outsider is a record, and the game that it was first copied from.
type outsider struct {
	record rules.Record
	origin string
}

type window struct {
	number int
	handle *handle
	saves  *store.Store
	play   *Play
	owed   *debts
}

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{t: t, random: rand.New(rand.NewPCG(seed, 0)), ledger: newLedger(t), wall: time.Date(2030, 3, 14, 0, 0, 0, 0, time.UTC)}
	friends := winning(4)
	friends.ID, friends.Daily = "friend", today
	w.shared = []outsider{{friends, "friend"}, {winning(2), "nameless"}, {record: tiles(rules.Novice, rules.Human).Record()}}
	for number := range 2 + w.random.IntN(2) {
		w.windows = append(w.windows, &window{number: number})
		w.reopen(w.windows[number])
	}
	return w
}

// now has the step for its nanoseconds, so that every entry says when it was made however the clock has jumped.
func (w *world) now() time.Time { return w.wall.Add(time.Duration(w.step)) }

func (w *world) run() {
	defer func() {
		for _, v := range w.windows {
			v.handle.kill()
		}
		if w.t.Failed() {
			w.t.Log(w.story)
		}
	}()
	for w.step = 1; w.step <= stepsInARun && !w.t.Failed(); w.step++ {
		w.act(pick(w, w.windows))
		synctest.Wait()
		for range w.random.IntN(8) {
			pick(w, w.windows).handle.allowOne()
		}
	}
	var owed []*debts
	for _, v := range w.windows {
		v.handle.failing = nil
		must(w.t, v.handle.flush(v.saves))
		owed = append(owed, v.owed)
	}
	w.ledger.audit(owed)
}

func pick[T any](w *world, from []T) T { return from[w.random.IntN(len(from))] }

type action struct {
	name      string
	weight    int
	needsGame bool
	do        func(*world, *window)
}

var actions = []action{
	{"move", 16, true, func(w *world, v *window) { w.move(v, w.random.IntN(3) == 0) }},
	{"dash", 8, true, (*world).dash},
	{"undo", 4, true, func(w *world, v *window) { w.takeBack(v, v.play.Undo) }},
	{"back", 2, true, func(w *world, v *window) { w.takeBack(v, func() { v.play.GoBack(w.random.IntN(3)) }) }},
	{"redo", 2, true, func(w *world, v *window) { w.change(v, v.play.Redo) }},
	{"help", 2, true, func(w *world, v *window) { w.change(v, v.play.NoteHelp) }},
	{"give up", 2, true, (*world).giveUp},
	{"share", 1, true, (*world).share},
	{"tick", 14, false, (*world).tick},
	{"start", 2, false, (*world).start},
	{"adopt", 1, false, (*world).adopt},
	{"resume", 6, false, (*world).resume},
	{"settings", 3, false, (*world).changeSettings},
	{"results", 1, false, func(_ *world, v *window) { v.saves.Results() }},
	{"clock back", 1, false, func(w *world, _ *window) { w.wall = w.wall.Add(-time.Hour) }},
	{"break", 3, false, (*world).breakDisk},
	{"heal", 4, false, func(_ *world, v *window) { v.handle.failing = nil }},
	{"reload", 1, false, (*world).reload},
	{"kill", 2, false, (*world).reopen},
	{"finish and die", 2, true, (*world).finishAndDie},
}

func (w *world) act(v *window) {
	for {
		a := pick(w, actions)
		if w.random.IntN(16) < a.weight && (v.play != nil || !a.needsGame) {
			w.story = append(w.story, fmt.Sprintf("%d: window %d, %s\n", w.step, v.number, a.name))
			w.wall = w.wall.Add(time.Second)
			a.do(w, v)
			return
		}
	}
}

// change notes what a window owes the disk after something that the player did.
func (w *world) change(v *window, do func()) {
	p := v.play
	before := p.game.Record()
	do()
	synctest.Wait()
	after := p.game.Record()
	if !p.Visiting() && len(after.Moves) > len(before.Moves) {
		v.owed.lines = append(v.owed.lines, line{after.ID, after.Moves, w.step})
	}
	if after.Counted && !before.Counted && !p.Repeat() {
		v.owed.results = append(v.owed.results, p.result())
	}
}

// move is a good one unless it is to be random.
func (w *world) move(v *window, random bool) {
	p := v.play
	p.TakeScreen()
	moves := legal(p.Seat)
	if len(moves) == 0 {
		return
	}
	move := pick(w, moves)
	_, best := winnable()
	switch _, isCards := p.game.(match.Cards); {
	case p.Phase() == seat.Waiting:
		w.change(v, func() { must(w.t, p.submitForComputer(found(p.Think()))) })
		return
	case random:
	case !isCards:
		move = found(p.game.Search(rules.Novice))
	case p.Played() < len(best) && slices.Contains(moves, match.Move(best[p.Played()])):
		move = best[p.Played()]
	}
	w.change(v, func() { must(w.t, p.Submit(move)) })
}

// dash makes many moves, so that games come to their ends.
func (w *world) dash(v *window) {
	for range w.random.IntN(50) {
		if v.play.Phase() != seat.Over {
			w.move(v, false)
		}
	}
}

// finishAndDie kills a window somewhere in the writing of an ending, which chance alone would seldom do.
func (w *world) finishAndDie(v *window) {
	if _, isCards := v.play.game.(match.Cards); isCards {
		w.takeBack(v, v.play.Restart)
		w.step++
	}
	_ = v.handle.flush(v.saves)
	for moves := 0; moves < 200 && v.play.Phase() != seat.Over; moves++ {
		w.move(v, false)
	}
	if w.random.IntN(2) == 0 {
		v.handle.failing = append(v.handle.failing, fault{"write games", 2})
		w.step++
		w.takeBack(v, v.play.Undo)
	}
	for range w.random.IntN(16) {
		v.handle.allowOne()
	}
	w.reopen(v)
}

func (w *world) takeBack(v *window, undo func()) {
	before := v.play.game.Record()
	undo()
	synctest.Wait()
	w.ledger.release(line{before.ID, before.Moves, w.step}, v.play.Played())
}

func (w *world) giveUp(v *window) {
	before := v.play.game.Record()
	w.change(v, v.play.GiveUp)
	w.ledger.release(line{before.ID, before.Moves, w.step}, givenUp)
	v.play = nil
}

func (w *world) tick(v *window) {
	seconds := pick(w, []float64{0.1, 1, 6})
	v.saves.Update(seconds)
	if v.play != nil {
		v.play.Tick(seconds, w.random.IntN(3) > 0)
	}
}

func (w *world) start(v *window) {
	v.play = Start(v.saves, pick(w, []match.Game{
		cards(), cards(), daily(today), daily("2030-03-15"),
		tiles(rules.Human, rules.Novice), tiles(rules.Novice, rules.Human, rules.Human),
	}))
	v.owed.lines = append(v.owed.lines, line{game: v.play.game.Noted().ID, step: w.step})
}

func (w *world) share(v *window) {
	record := v.play.game.Record()
	origin, copied := w.ledger.origins[record.ID]
	if !copied {
		origin = record.ID
	}
	w.shared = append(w.shared, outsider{record, origin})
}

func (w *world) adopt(v *window) {
	from := pick(w, w.shared)
	v.play = Adopt(v.saves, opened(w.t, from.record))
	if v.play.game.Started() {
		w.ledger.origins[v.play.game.Noted().ID] = from.origin
	}
}

// resume favours the latest games, so that windows often meet in one.
func (w *world) resume(v *window) {
	games := v.saves.Games()
	if len(games) == 0 {
		w.start(v)
		return
	}
	v.play, _ = Resume(v.saves, pick(w, games[:min(2, len(games))])) // the disk may fail
}

// changeSettings gives each window a seat of its own to name, so that the right outcome does not depend on the order.
func (w *world) changeSettings(v *window) {
	lesson := uint32(1) << w.random.IntN(32)
	mark := store.Mark(fmt.Sprint("mark", w.random.IntN(3)))
	v.owed.seat, v.owed.name = v.number, fmt.Sprintf("%04d", w.step)
	v.owed.learnt |= lesson
	v.owed.marks[mark] = w.step
	v.saves.Settings.Seats[v.number].Name = v.owed.name
	v.saves.Settings.Learnt |= lesson
	v.saves.Raise(store.Progress{mark: w.step})
	v.saves.Update(0)
}

func (w *world) breakDisk(v *window) {
	operation := pick(w, []string{"read ", "list ", "write ", "write ", "remove "})
	folder := pick(w, []string{"", "", "games", "games", "results", "replays", "settings", "progress"})
	v.handle.failing = append(v.handle.failing, fault{operation + folder, pick(w, []int{1, 1, 2, 3})})
}

// reload closes a window properly. If it could write everything, nothing that it did may be missing.
func (w *world) reload(v *window) {
	if v.handle.flush(v.saves) == nil {
		w.ledger.closed = append(w.ledger.closed, v.owed)
	}
	w.reopen(v)
}

func (w *world) reopen(v *window) {
	var failing []fault
	if v.handle != nil {
		failing = v.handle.failing
		v.handle.kill()
	}
	v.handle = newHandle(w.random.Uint64(), failing)
	v.saves = store.Open(flaky{w.ledger, v.handle.check}, w.now)
	v.play, v.owed = nil, &debts{marks: store.Progress{}}
}
