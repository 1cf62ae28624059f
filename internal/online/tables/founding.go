package tables

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Found checks a host's choices.
func Found(setup protocol.Setup, host Player) (*Founding, error) {
	f := &Founding{Game: setup.Game, Short: setup.Short, Aids: cmp.Or(setup.Aids, rules.AllAids), Seconds: setup.Seconds, Host: host}
	if setup.Tournament != nil {
		f.Tournament = protocol.Format{TableSize: cmp.Or(setup.Tournament.TableSize, protocol.LeastTableSize)}
	}
	for i, occupant := range setup.Seats {
		level, err := rules.ParseLevel(string(occupant))
		if err != nil {
			return nil, Refuse(protocol.Bad, `A seat is "human" or a level.`)
		}
		f.Seats = append(f.Seats, Seat{Colour: i, Level: level})
	}
	if err := cmp.Or(f.checkSeats(), f.readRules(setup), f.setClock()); err != nil {
		return nil, err
	}
	if f.Aids != rules.AllAids && f.Aids != rules.MarksOnly && f.Aids != rules.NoAids {
		return nil, Refuse(protocol.Bad, `The aids are "all", "marks" or "none".`)
	}
	return f, nil
}

func (f *Founding) isTournament() bool { return f.Tournament != protocol.Format{} }

// room is the fewest and the most seats that such a table has.
func (f *Founding) room() (least, most int) {
	switch {
	case f.isTournament():
		return protocol.LeastEntrants, protocol.MostEntrants
	case f.Game == rules.Solitaire:
		return protocol.LeastRacers, protocol.MostRacers
	default:
		return flaming.MinPlayers, flaming.MaxPlayers
	}
}

func (f *Founding) checkSeats() error {
	switch least, most := f.room(); {
	case len(f.Seats) < least || len(f.Seats) > most:
		return Refuse(protocol.Bad, fmt.Sprintf("Such a table has %d to %d seats.", least, most))
	case f.isTournament() && (f.Tournament.TableSize < protocol.LeastTableSize || f.Tournament.TableSize > protocol.MostTableSize):
		return Refuse(protocol.Bad, fmt.Sprintf("A tournament's tableSize is %d to %d.", protocol.LeastTableSize, protocol.MostTableSize))
	case people(f.Seats) == 0:
		return errNoPerson
	default:
		return nil
	}
}

func (f *Founding) readRules(setup protocol.Setup) (err error) {
	switch f.Game {
	case rules.Solitaire:
		f.Short = false
		f.Rules.Cards, err = solitaire.ReadRules(setup.Rules)
	case rules.Flaming:
		f.Rules.Tiles = flaming.DefaultOptions()
		f.countPlayers()
		players := f.Rules.Tiles.Players
		if err = rules.Decode(setup.Rules, &f.Rules.Tiles); err == nil && f.Rules.Tiles.Players != players {
			return Refuse(protocol.Bad, "The rules are for another number of players.")
		}
	default:
		return Refuse(protocol.Bad, `The game is "flaming" or "solitaire".`)
	}
	if err != nil {
		return Refuse(protocol.Bad, "The rules are wrong: "+err.Error())
	}
	return nil
}

func (f *Founding) closeFreeSeats() {
	f.Seats = slices.DeleteFunc(slices.Clone(f.Seats), func(s Seat) bool { return s.free() })
	f.countPlayers()
}

// countPlayers has a tile game's rules agree with its seats.
func (f *Founding) countPlayers() {
	if f.Game == rules.Flaming {
		f.Rules.Tiles.Players = cmp.Or(f.Tournament.TableSize, len(f.Seats))
	}
}

func (f *Founding) setClock() error {
	most := protocol.MostSeconds
	if f.Game == rules.Solitaire {
		f.Seconds = cmp.Or(f.Seconds, protocol.UsualRaceSeconds)
	}
	if f.isTournament() {
		f.Seconds, most = cmp.Or(f.Seconds, protocol.UsualTournamentSeconds), protocol.MostTournamentSeconds
	}
	if f.Seconds != 0 && (f.Seconds < protocol.LeastSeconds || f.Seconds > most) {
		return Refuse(protocol.Bad, fmt.Sprintf("The seconds are %d to %d, or 0.", protocol.LeastSeconds, most))
	}
	return nil
}

func people(seats []Seat) (count int) {
	for _, s := range seats {
		if s.Level == rules.Human {
			count++
		}
	}
	return count
}

// dealt is the log of a table that starts as soon as it is made.
func (f *Founding) dealt(luck *rand.Rand) ([]Entry, error) {
	start, err := f.deal(luck)
	if err != nil {
		return nil, err
	}
	return []Entry{{Kind: Created, Founding: f}, *start}, nil
}

// carried is the seats as the next table takes them over, with this game in their series.
func (t *Table) carried() []Seat {
	seats := slices.Clone(t.founding.Seats)
	for i, wins := range t.series().Wins {
		seats[i].Wins, seats[i].lateTurns = wins, 0
	}
	return seats
}

// Sequel is the log that the rematch begins with.
func (t *Table) Sequel(c *Company, luck *rand.Rand) ([]Entry, error) {
	f, seats := t.founding, t.carried()
	for i, s := range seats {
		seats[i].StandIn = t.tiles() != nil && (s.Left || s.StandIn && !c.offers[i])
	}
	f.Games, f.Seats = t.series().Games, rules.RematchOrder(seats)
	return f.dealt(luck)
}

// GoOn is the log of a lobby for another kind of game, with as many of this table's people seated as fit.
// It is nil if the group has gone on already.
func (t *Table) GoOn(p Player, f Founding) ([]Entry, error) {
	switch {
	case !t.IsHost(p):
		return nil, errNotHost
	case t.Phase() != protocol.Over:
		return nil, errNotOver
	case t.next != "":
		return nil, nil
	}
	group := slices.DeleteFunc(t.carried(), func(s Seat) bool { return !s.staying() })
	f.Games, f.Barred, f.Seats = t.series().Games, t.founding.Barred, slices.Clone(f.Seats)
	for i := range f.Seats {
		if f.Seats[i].free() && len(group) > 0 {
			f.Seats[i], group = group[0], group[1:]
			f.Seats[i].StandIn = false
		}
	}
	return []Entry{{Kind: Created, Founding: &f}}, nil
}

// Next is the table that the group has gone on to, or empty.
func (t *Table) Next() protocol.Code { return t.next }
