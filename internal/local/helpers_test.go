package local

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

const today = "2030-03-14"

// winnable is a deal that can be won, and how.
var winnable = sync.OnceValues(func() (rules.Deal, []solitaire.Move) {
	for deal := rules.Deal(1); ; deal++ {
		if line, ok := new(solver.Solver).Solve(solitaire.NewGame(deal, solitaire.DefaultOptions()).Now()); ok {
			return deal, line
		}
	}
})

func cards() *solitaire.Game {
	deal, _ := winnable()
	return solitaire.NewGame(deal, solitaire.DefaultOptions())
}

func daily(date string) *solitaire.Game {
	g := cards()
	g.Daily = date
	return g
}

func tiles(levels ...rules.Level) *flaming.Game {
	options := flaming.DefaultOptions()
	options.Players = len(levels)
	g := flaming.NewGame(1, options)
	for i, level := range levels {
		g.Seats = append(g.Seats, rules.Player{Colour: i, Level: level})
	}
	return g
}

// winning is the record of a win, but for so many last moves.
func winning(left int) rules.Record {
	_, line := winnable()
	record := cards().Record()
	record.Moves = rules.Strings(line[:len(line)-left])
	return record
}

func opened(t *testing.T, record rules.Record) match.Game {
	t.Helper()
	game, err := match.Open(record)
	must(t, err)
	return game
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func legal(r *Seat) (moves []match.Move) {
	switch g := r.game.(type) {
	case match.Cards:
		for _, move := range g.Now().Moves() {
			moves = append(moves, move)
		}
	case match.Tiles:
		for _, move := range g.Now().Moves() {
			moves = append(moves, move)
		}
	}
	return moves
}

func found(search match.Search) match.Move {
	for {
		if move, chosen := search(); chosen {
			return move
		}
	}
}

// advance makes so many more moves of the winning line.
func advance(t *testing.T, p *Play, moves int) {
	t.Helper()
	_, line := winnable()
	for _, move := range line[p.Played():][:moves] {
		must(t, p.Submit(move))
	}
}

func win(t *testing.T, p *Play) {
	t.Helper()
	_, line := winnable()
	advance(t, p, len(line)-p.Played())
}

// stray makes a move that is not the next of the winning line.
func stray(t *testing.T, p *Play) {
	t.Helper()
	_, line := winnable()
	others := slices.DeleteFunc(legal(p.Seat), func(move match.Move) bool { return move == line[p.Played()] })
	must(t, p.Submit(others[0]))
}

// reachDeadEnd draws whenever it can.
func reachDeadEnd(t *testing.T, p *Play) {
	t.Helper()
	for p.Phase() != seat.DeadEnd {
		move := match.Move(p.game.(match.Cards).Now().StockMove())
		if p.game.Objection(move) != (match.Objection{}) {
			move = legal(p.Seat)[0]
		}
		must(t, p.Submit(move))
	}
}

// step makes one move for whoever is to move in a tile game, as a novice would.
func step(t *testing.T, r *Seat) {
	t.Helper()
	if r.Phase() == seat.Waiting {
		must(t, r.submitForComputer(found(r.Think())))
		return
	}
	r.TakeScreen()
	must(t, r.Submit(found(r.game.Search(rules.Novice))))
}

// finishTurn plays until the move has gone to another seat.
func finishTurn(t *testing.T, r *Seat) {
	t.Helper()
	for actor := r.referee.Actor(); r.referee.Actor() == actor; {
		step(t, r)
	}
}

var ticks atomic.Int64

// ticking is a clock that stays on one date, and moves on a little each time so that stamps keep their order.
func ticking() time.Time { return noon.Add(time.Duration(ticks.Add(1)) * time.Microsecond) }

func open(b store.Backend) *store.Store { return store.Open(b, ticking) }

func settle(t *testing.T, stores ...*store.Store) {
	t.Helper()
	for _, s := range stores {
		must(t, s.Flush())
	}
}

// resume continues the only stored game.
func resume(t *testing.T, s *store.Store) *Play {
	t.Helper()
	games := s.Games()
	if len(games) != 1 {
		t.Fatalf("%d games are stored", len(games))
	}
	p, err := Resume(s, games[0])
	must(t, err)
	return p
}

func summary(s *store.Store) stats.Summary { return stats.Summarise(s.Results()) }

func dailyScore(sum stats.Summary) stats.Score {
	for _, group := range sum.ByKind {
		if group.Daily {
			return group.Score
		}
	}
	return stats.Score{}
}

// witness remembers what it is told.
type witness struct {
	seat.Deaf
	at      *Seat
	looking rules.Seat
	viewers []rules.Seat // who was looking as each move was made
	causes  []seat.Cause
}

func (w *witness) Moved(events match.Events) {
	for _, e := range events.Tiles {
		if e.Kind == flaming.Drew && (e.Subject.Tile != flaming.NoTile) != (e.Seat == w.looking) {
			panic("a drawn tile was shown to the wrong seat")
		}
	}
	w.viewers, w.looking = append(w.viewers, w.looking), w.at.viewer()
}

func (w *witness) Jumped(cause seat.Cause) {
	w.causes, w.looking = append(w.causes, cause), w.at.viewer()
}

func watch(s *Seat) *witness {
	w := &witness{at: s, looking: s.viewer()}
	s.Listen(w)
	return w
}

var errDisk = errors.New("the disk failed")

// flaky is a disk on which an operation fails if its check does.
type flaky struct {
	store.Backend
	check func(operation, name string) error
}

func (f flaky) Read(name string) ([]byte, error) {
	if err := f.check("read", name); err != nil {
		return nil, err
	}
	return f.Backend.Read(name)
}

func (f flaky) Write(name string, data []byte) error {
	if err := f.check("write", name); err != nil {
		return err
	}
	return f.Backend.Write(name, data)
}

func (f flaky) Remove(name string) error {
	if err := f.check("remove", name); err != nil {
		return err
	}
	return f.Backend.Remove(name)
}

func (f flaky) List(folder string) ([]string, error) {
	if err := f.check("list", folder); err != nil {
		return nil, err
	}
	return f.Backend.List(folder)
}

// breakable gives a disk, and a switch that makes those operations fail which begin as given, such as "read results".
func breakable(b store.Backend) (disk store.Backend, fail func(operations ...string)) {
	var mutex sync.Mutex
	var failing []string
	disk = flaky{b, func(operation, name string) error {
		mutex.Lock()
		defer mutex.Unlock()
		if slices.ContainsFunc(failing, func(start string) bool { return strings.HasPrefix(operation+" "+name, start) }) {
			return errDisk
		}
		return nil
	}}
	return disk, func(operations ...string) {
		mutex.Lock()
		defer mutex.Unlock()
		failing = operations
	}
}
