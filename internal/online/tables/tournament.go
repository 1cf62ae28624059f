package tables

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/tournament"
)

// A round's draw is shown for so long before it begins. The later ones allow for the last game's ending.
const (
	firstBreak = 8 * time.Second
	laterBreak = 15 * time.Second
)

// tournamentRun is a tournament as a contest. Its games are tables of their own, which report to it.
type tournamentRun struct {
	table  *Table
	rounds []tournament.Round
	codes  [][]protocol.Code // of each round that has begun
	begins time.Time         // the last round
	// ended is the tournament as it finished, which nobody's coming or going then changes.
	ended *tournament.Tournament
}

func (t *Table) IsTournament() bool { return t.founding.isTournament() }

func (r *tournamentRun) state() tournament.Tournament {
	if r.ended != nil {
		return *r.ended
	}
	f := &r.table.founding
	state := tournament.Tournament{Entrants: len(f.Seats), TableSize: f.Tournament.TableSize, Rounds: r.rounds}
	for _, s := range f.Seats {
		state.Left = append(state.Left, s.Left)
	}
	return state
}

func (r *tournamentRun) over() bool  { return r.ended != nil }
func (r *tournamentRun) played() int { return 0 }

// depart has nothing to do, as each draw asks who has left.
func (r *tournamentRun) depart(rules.Seat) {}

// begun reports whether the last round to be drawn has its tables.
func (r *tournamentRun) begun() bool { return len(r.codes) == len(r.rounds) }

func (r *tournamentRun) places() []int {
	places := make([]int, len(r.table.players))
	for _, standing := range r.state().Standings() {
		places[standing.Seat] = standing.Place
	}
	return places
}

func (r *tournamentRun) move(rules.Seat, int, string, time.Time, *rand.Rand) (*Entry, error) {
	return nil, Refuse(protocol.Illegal, "A tournament's moves are made at the tables of its games.")
}

func (r *tournamentRun) apply(e Entry) bool {
	switch e.Kind {
	case Drawn:
		return e.Round != nil && r.begun() && r.addRound(*e.Round, e.At)
	case Opened:
		follows := !r.begun() && len(e.Tables) == len(r.rounds[len(r.codes)].Games)
		r.codes = append(r.codes, e.Tables)
		return follows
	case Scored:
		game := r.unscored(e.Table)
		if game == nil || len(e.Places) != len(game.Seats) {
			return false
		}
		game.Places = e.Places
	case Concluded:
		r.ended = new(r.state())
	default:
		return false
	}
	return true
}

func (r *tournamentRun) addRound(round tournament.Round, at time.Time) bool {
	r.begins = at.Add(laterBreak)
	if len(r.rounds) == 0 {
		r.begins = at.Add(firstBreak)
	}
	round.Games = slices.Clone(round.Games)
	r.rounds = append(r.rounds, round)
	seats := round.Byes
	for _, game := range round.Games {
		seats = slices.Concat(seats, game.Seats)
	}
	return !slices.ContainsFunc(seats, func(seat rules.Seat) bool { return !r.table.has(seat) })
}

// unscored is the game at a table of the current round, if its result has yet to come.
func (r *tournamentRun) unscored(code protocol.Code) *tournament.Game {
	if len(r.rounds) == 0 || !r.begun() {
		return nil
	}
	last := len(r.rounds) - 1
	if i := slices.Index(r.codes[last], code); i >= 0 && r.rounds[last].Games[i].Places == nil {
		return &r.rounds[last].Games[i]
	}
	return nil
}

// due draws no round for computers alone: the tournament waits for a person to come back.
func (r *tournamentRun) due(up time.Time) (Duty, bool) {
	if !r.begun() {
		return Duty{At: latest(r.begins, up.Add(firstBreak)), Task: Open}, true
	}
	state := r.state()
	return Duty{At: r.table.changed, Task: Advance}, state.RoundOver() && (state.Over() || r.table.firstStaying() != "")
}

func (r *tournamentRun) draw(luck *rand.Rand) *Entry {
	if r.state().Over() {
		return &Entry{Kind: Concluded}
	}
	return &Entry{Kind: Drawn, Round: new(r.state().Draw(rules.Random(luck.Uint64())))}
}

// RoundLogs is the number of the round that a Duty to Open is for, and the log that each of its games begins with.
func (t *Table) RoundLogs(code protocol.Code, luck *rand.Rand) (round int, logs [][]Entry, err error) {
	r := t.contest.(*tournamentRun)
	for _, game := range r.rounds[len(r.codes)].Games {
		f := Founding{Game: t.founding.Game, Rules: t.founding.Rules, Short: t.founding.Short, Aids: t.founding.Aids, Seconds: t.founding.Seconds, PartOf: code}
		for _, entrant := range game.Seats {
			s := *t.seat(entrant)
			s.Name, s.Wins, s.StandIn = t.players[entrant].Name, 0, s.Left && f.Game == rules.Flaming
			f.Seats = append(f.Seats, s)
		}
		f.countPlayers()
		log, err := f.dealt(luck)
		if err != nil {
			return 0, nil, err
		}
		logs = append(logs, log)
	}
	return len(r.rounds), logs, nil
}

// Opening is the entry for a round whose tables have been made, or nil if it has begun already.
func (t *Table) Opening(round int, codes []protocol.Code) *Entry {
	if r, held := t.contest.(*tournamentRun); !held || r.begun() || len(r.rounds) != round {
		return nil
	}
	return &Entry{Kind: Opened, Tables: codes}
}

// Result is what a Duty to Report is about: the tournament, and each seat's place in this game of it.
func (t *Table) Result() (protocol.Code, []int) { return t.founding.PartOf, t.result }

// forfeited is the places of a game that has just ended, with those who have left, or have a stand-in, last.
func (t *Table) forfeited() []int {
	seats := make([]rules.Seat, len(t.places))
	for i := range seats {
		seats[i] = rules.Seat(i)
	}
	stayed := func(seat rules.Seat) bool { return !t.seat(seat).Left && !t.seat(seat).StandIn }
	return rules.Places(seats, func(a, b rules.Seat) int {
		return cmp.Or(rules.TrueFirst(stayed(a), stayed(b)), t.places[a]-t.places[b])
	})
}

// ErrNotOpened is for a result that comes before its round is known to have begun. It can be given again later.
var ErrNotOpened = errors.New("the round has not begun")

// Score takes a game's result, once.
func (t *Table) Score(game protocol.Code, places []int) (*Entry, error) {
	r, held := t.contest.(*tournamentRun)
	switch {
	case held && r.unscored(game) != nil:
		return &Entry{Kind: Scored, Table: game, Places: places}, nil
	case held && !r.begun() && !slices.Contains(slices.Concat(r.codes...), game):
		return nil, ErrNotOpened
	default:
		return nil, nil
	}
}

// Reporting is the entry for a result that the tournament has taken, or nil if it is there already.
func (t *Table) Reporting() *Entry {
	if t.reported {
		return nil
	}
	return &Entry{Kind: Reported}
}

// GameOf is the table of a tournament's game that a player is in just now, and the owner of their seat. The code is empty if there is none.
func (t *Table) GameOf(p Player) (protocol.Code, Player) {
	if r, held := t.contest.(*tournamentRun); held && len(r.codes) > 0 {
		for _, code := range r.codes[len(r.codes)-1] {
			if game := r.unscored(code); game != nil && slices.Contains(game.Seats, t.SeatOf(p)) {
				return code, t.seat(t.SeatOf(p)).Owners[0]
			}
		}
	}
	return "", ""
}

func (r *tournamentRun) tell(news *protocol.News, _ rules.Seat, _ int, now time.Time) {
	state := r.state()
	progress := &protocol.Progress{RoundRobin: state.RoundRobin(), Length: state.Length(), Rounds: []protocol.Round{}}
	for i, round := range r.rounds {
		told := protocol.Round{Games: []protocol.Meeting{}, Byes: append([]rules.Seat{}, round.Byes...)}
		for j, game := range round.Games {
			told.Games = append(told.Games, protocol.Meeting{Seats: game.Seats, Places: game.Places})
			if i < len(r.codes) {
				told.Games[j].Table = r.codes[i][j]
			}
		}
		progress.Rounds = append(progress.Rounds, told)
	}
	for _, standing := range state.Standings() {
		progress.Standings = append(progress.Standings, protocol.Standing(standing))
	}
	if !r.begun() {
		progress.StartsIn = new(secondsUntil(r.begins, now))
	}
	news.Progress = progress
}
