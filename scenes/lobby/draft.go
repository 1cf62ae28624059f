package lobby

import (
	"slices"

	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/pages"
)

// draft is what a host chooses.
type draft struct {
	game       rules.GameName
	tournament bool
	tableSize  int
	// seats has a number for each kind, which is ample unless the host lowers it.
	seats [kinds]int

	tiles       flaming.Options
	short       bool
	aids        rules.Aids
	raceAids    rules.Aids
	turnSeconds int
	// tournamentSeconds is for a turn too. A tournament always has a clock.
	tournamentSeconds int

	cards       solitaire.Options
	raceSeconds int

	// bigScreen has the host of a night watch.
	bigScreen bool
}

func (f *Friends) currentDraft() *draft {
	if f.draft == nil {
		f.draft = &draft{
			game: rules.Flaming, tableSize: 2, seats: [kinds]int{flaming.MaxPlayers, protocol.MostRacers, protocol.MostEntrants},
			tiles: f.stage.Settings.Flaming, aids: rules.AllAids, raceAids: rules.AllAids, tournamentSeconds: protocol.UsualTournamentSeconds,
			cards: f.stage.Settings.Solitaire, raceSeconds: protocol.UsualRaceSeconds,
		}
	}
	return f.draft
}

// kind is what a table is for.
type kind uint8

const (
	tileGame kind = iota
	race
	tournament
	kinds
)

func kindOf(game rules.GameName, isTournament bool) kind {
	switch {
	case isTournament:
		return tournament
	case game == rules.Solitaire:
		return race
	default:
		return tileGame
	}
}

func kindAt(terms *protocol.Terms) kind { return kindOf(terms.Game, terms.Tournament.TableSize > 0) }

func (d *draft) kind() kind { return kindOf(d.game, d.tournament) }

// least is how many a table needs to start.
func (k kind) least() int {
	return [...]int{flaming.MinPlayers, protocol.LeastRacers, protocol.LeastEntrants}[k]
}

func (k kind) name() string {
	return text.T([...]string{text.Later("Flaming Pyramids"), text.Later("Solitaire race"), text.Later("Tournament")}[k])
}

// terms is those that the table would have.
func (d *draft) terms() *protocol.Terms {
	terms, players := &protocol.Terms{Game: d.game}, d.seats[d.kind()]
	if d.tournament {
		terms.Tournament.TableSize, players = d.tableSize, d.tableSize
	}
	if d.game == rules.Solitaire {
		terms.Rules.Cards, terms.Aids, terms.Seconds = d.cards, d.raceAids, d.raceSeconds
		return terms
	}
	terms.Rules.Tiles, terms.Short, terms.Aids, terms.Seconds = d.tiles, d.short, d.aids, d.turnSeconds
	terms.Rules.Tiles.Players = players
	if d.tournament {
		terms.Seconds = d.tournamentSeconds
	}
	return terms
}

// setup keeps the computers of the last table, if there was one, in the seats that its people leave.
func (d *draft) setup(last []protocol.Seat) protocol.Setup {
	terms := d.terms()
	setup := protocol.Setup{
		Game: terms.Game, Rules: rules.Encode(terms.Rules), Short: terms.Short, Aids: terms.Aids, Seconds: terms.Seconds,
		Seats: slices.Repeat([]protocol.Occupant{protocol.Human}, d.seats[d.kind()]),
	}
	if d.tournament {
		setup.Tournament = &terms.Tournament
	}
	place := people(last)
	for _, seat := range last {
		if seat.Level != rules.Human && place < len(setup.Seats) {
			setup.Seats[place] = protocol.OccupantOf(seat.Level)
			place++
		}
	}
	return setup
}

func people(seats []protocol.Seat) (count int) {
	for _, seat := range seats {
		if seat.Level == rules.Human {
			count++
		}
	}
	return count
}

// wordTerms is the rules in play, for text.Facts.
func wordTerms(terms *protocol.Terms) (facts []string) {
	add := func(holds bool, words string) {
		if holds {
			facts = append(facts, words)
		}
	}
	if terms.Game == rules.Solitaire {
		facts = []string{text.Rules(terms.Rules.Cards), text.Labelled(text.T("Time limit"), wordSeconds(terms.Seconds))}
		add(pages.AidIndex(terms.Aids) > 0, text.T("no aids"))
		return facts
	}
	add(terms.Rules.Tiles.Curse, text.T("The Curse"))
	add(terms.Rules.Tiles.FireDie, text.T("Fire die"))
	add(terms.Short, text.T("Short game"))
	add(true, text.Labelled(text.T("Aids"), text.T(pages.AidChoices[pages.AidIndex(terms.Aids)].Label)))
	add(terms.Seconds > 0, text.Labelled(text.T("Time a turn"), wordSeconds(terms.Seconds)))
	return facts
}

const (
	minute = 60
	hour   = 60 * minute
)

// wordSeconds is the length of a turn or a race.
func wordSeconds(seconds int) string {
	switch {
	case seconds%hour == 0:
		return text.T("{hours} h", text.Number(seconds/hour))
	case seconds%minute == 0:
		return text.T("{number} min", text.Number(seconds/minute))
	default:
		return text.T("{number} s", text.Number(seconds))
	}
}
