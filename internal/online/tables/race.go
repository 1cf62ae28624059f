package tables

import (
	"math/bits"
	"math/rand/v2"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/race"
)

const (
	// countdown leaves a moment for the table to open before a screen counts from three.
	countdown = 4 * time.Second
	// hurriedMove is the computers' pace once no person is racing. Their times are still those of their own pace.
	hurriedMove = 80 * time.Millisecond
	// longestLull ends a tournament's race in which nobody moves, since the other tables wait for it.
	longestLull = 90 * time.Second
)

// raceGame is a race as a contest.
type raceGame struct {
	*race.Race
	table  *Table
	begins time.Time
}

func dealRace(o solitaire.Options, luck *rand.Rand) (*Entry, error) {
	deal, found := race.Deal(1+rules.Deal(luck.IntN(int(rules.MaxDeal))), o)
	if !found {
		return nil, Refuse(protocol.Illegal, "No winnable deal was found under these rules.")
	}
	return &Entry{Kind: Started, Deal: deal}, nil
}

func startRace(t *Table, e Entry) (*raceGame, bool) {
	r := &raceGame{Race: race.New(e.Deal, t.founding.Rules.Cards, len(t.players)), table: t, begins: e.At.Add(countdown)}
	for i, s := range t.founding.Seats {
		if s.Left {
			r.Retire(rules.Seat(i))
		}
	}
	return r, e.Deal != 0
}

func (r *raceGame) over() bool             { return r.Over() }
func (r *raceGame) places() []int          { return r.Places() }
func (r *raceGame) depart(seat rules.Seat) { r.Retire(seat) }
func (r *raceGame) ends() time.Time        { return r.begins.Add(r.table.allowed()) }

func (r *raceGame) played() (moves int) {
	for _, racer := range r.Racers {
		moves += len(racer.Played())
	}
	return moves
}

func (r *raceGame) apply(e Entry) bool {
	switch e.Kind {
	case Raced:
		return e.Cards != nil && r.Move(e.Seat, *e.Cards, e.Seconds) == nil
	case Retired:
		r.Retire(e.Seat)
	case TimedOut:
		r.TimeUp()
	default:
		return false
	}
	return true
}

func (r *raceGame) move(seat rules.Seat, n int, written string, now time.Time, _ *rand.Rand) (*Entry, error) {
	move, err := solitaire.ParseMove(written)
	switch played := r.Racers[seat].Played(); {
	case err != nil:
		return nil, ErrNoMove
	case n < len(played) && played[n] == move:
		return nil, nil
	case now.Before(r.begins):
		return nil, Refuse(protocol.Waiting, "The countdown has not ended.")
	case n != len(played):
		return nil, errStale
	case !now.Before(r.ends()):
		return nil, Refuse(protocol.Illegal, "Time is up.")
	}
	if err := r.Object(seat, move); err != nil {
		return nil, Refuse(protocol.Illegal, err.Error())
	}
	return &Entry{Kind: Raced, Seat: seat, Cards: &move, Seconds: secondsUntil(now, r.begins)}, nil
}

// Retire stops a player's own race.
func (t *Table) Retire(p Player) (*Entry, error) {
	r, racing := t.contest.(*raceGame)
	switch seat := t.SeatOf(p); {
	case seat == rules.NoSeat:
		return nil, ErrNotSeated
	case t.contest == nil:
		return nil, errNotStarted
	case !racing:
		return nil, Refuse(protocol.Illegal, "Only a race can be retired from.")
	case r.CanRetire(seat):
		return &Entry{Kind: Retired, Seat: seat}, nil
	default:
		return nil, nil
	}
}

// nextComputer is the one that moves soonest, and when. It is NoSeat if none will within the time limit.
func (r *raceGame) nextComputer() (next rules.Seat, seconds float64) {
	next, seconds = rules.NoSeat, r.table.allowed().Seconds()
	for i, s := range r.table.founding.Seats {
		if racer := r.Racers[i]; s.Level != rules.Human && racer.Status == race.Racing && racer.NextAt(s.Level) < seconds {
			next, seconds = rules.Seat(i), racer.NextAt(s.Level)
		}
	}
	return next, seconds
}

func (r *raceGame) peopleRacing() bool {
	for i, s := range r.table.founding.Seats {
		if s.Level == rules.Human && r.Racers[i].Status == race.Racing {
			return true
		}
	}
	return false
}

func (r *raceGame) due(up time.Time) (Duty, bool) {
	computer, seconds := r.nextComputer()
	at, moved := r.begins.Add(time.Duration(seconds*float64(time.Second))), latest(r.begins, r.table.moved)
	switch {
	case !r.peopleRacing():
		at = earliest(at, moved.Add(hurriedMove))
	case computer == rules.NoSeat && r.table.founding.PartOf != "":
		at = earliest(at, latest(moved, up).Add(longestLull))
	}
	return Duty{At: at, Task: Advance}, true
}

func (r *raceGame) advance(luck *rand.Rand) *Entry {
	computer, seconds := r.nextComputer()
	if computer == rules.NoSeat {
		return &Entry{Kind: TimedOut}
	}
	return &Entry{Kind: Raced, Seat: computer, Cards: new(r.Racers[computer].Choice(rules.Random(luck.Uint64()))), Seconds: seconds}
}

func (r *raceGame) tell(news *protocol.News, seat rules.Seat, told int, now time.Time) {
	news.Race = &protocol.Race{Deal: r.Racers[0].Deal, StartsIn: secondsUntil(r.begins, now), Racers: r.racers()}
	if !r.Over() {
		news.TimeLeft = new(secondsUntil(r.ends(), now))
	}
	if seat == rules.NoSeat {
		return
	}
	own := r.Racers[seat]
	if news.N = len(own.Played()); told > news.N {
		told = 0
	}
	news.Moves, news.Cards = rules.Strings(own.Played()[max(told, 0):]), rules.Encode(own.Now())
	if r.Over() {
		news.Record = new(own.Record())
	}
}

func (r *raceGame) racers() []protocol.Racer {
	racers := make([]protocol.Racer, len(r.Racers))
	for i, racer := range r.Racers {
		position := racer.Now()
		_, left, _ := position.Cards()
		racers[i] = protocol.Racer{
			N: len(racer.Played()), Score: position.Score(), Left: []int{}, Cards: bits.OnesCount64(left),
			Status: protocol.RacerStatus(racer.Status), Seconds: racer.Scored,
		}
		for rest := left &^ position.Layout().Talon; rest != 0; rest &= rest - 1 {
			racers[i].Left = append(racers[i].Left, bits.TrailingZeros64(rest))
		}
	}
	for i, place := range r.table.places {
		racers[i].Place = place
	}
	return racers
}
