package client

import (
	"slices"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// thirdRound is a round robin of three before its last round. Seat 1 has just passed seat 2.
func thirdRound() protocol.News {
	round := func(winner, loser, bye rules.Seat) protocol.Round {
		return protocol.Round{Games: []protocol.Meeting{{Table: "7M2D55ZC", Seats: []rules.Seat{winner, loser}, Places: []int{1, 2}}}, Byes: []rules.Seat{bye}}
	}
	next := protocol.Round{Games: []protocol.Meeting{{Seats: []rules.Seat{2, 0}}}, Byes: []rules.Seat{1}}
	return protocol.News{
		Topic: protocol.TableTopic, Table: code, Phase: protocol.Playing, Seats: make([]protocol.Seat, 3),
		Terms: &protocol.Terms{Game: rules.Flaming, Rules: protocol.Rules{Tiles: flaming.Options{Players: 2}}, Tournament: protocol.Format{TableSize: 2}},
		Progress: &protocol.Progress{
			RoundRobin: true, Length: 3, StartsIn: new(15.0), Rounds: []protocol.Round{round(0, 1, 2), round(1, 2, 0), next},
			Standings: []protocol.Standing{{Seat: 0, Place: 1, Points: 2}, {Seat: 1, Place: 2, Points: 1}, {Seat: 2, Place: 3, Points: 1}},
		},
	}
}

func hearProgress(news protocol.News) (*puppet, *Table) {
	p := newPuppet()
	table := p.Join(code, "")
	p.answer(protocol.Hello, "")
	p.answer(protocol.Join, "")
	p.say(rules.Encode(news))
	return p, table
}

func TestATournamentCountsDownAndTellsWhoMoved(t *testing.T) {
	p, table := hearProgress(thirdRound())
	p.wait(4 * time.Second)
	if left, waiting := table.RoundStartsIn(); left != 11 || !waiting {
		t.Error(left, waiting)
	}
	if climbs := table.Climbs(); !slices.Equal(climbs, []int{0, 1, -2}) {
		t.Error(climbs)
	}
}

func TestProgressThatCannotBeIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*protocol.Progress){
		"no round":          func(p *protocol.Progress) { p.Rounds = nil },
		"endless":           func(p *protocol.Progress) { p.Length = 1 << 40 },
		"too many rounds":   func(p *protocol.Progress) { p.Rounds = slices.Repeat(p.Rounds, 20) },
		"a stranger's bye":  func(p *protocol.Progress) { p.Rounds[0].Byes[0] = 3 },
		"a seat below zero": func(p *protocol.Progress) { p.Rounds[0].Games[0].Seats[0] = -1 },
		"in two places":     func(p *protocol.Progress) { p.Rounds[0].Byes[0] = 0 },
		"a game of one":     func(p *protocol.Progress) { p.Rounds[2].Games[0].Seats = []rules.Seat{1} },
		"a game too large": func(p *protocol.Progress) {
			p.Rounds[2] = protocol.Round{Games: []protocol.Meeting{{Seats: []rules.Seat{0, 1, 2}}}}
		},
		"a place missing":     func(p *protocol.Progress) { p.Rounds[0].Games[0].Places = []int{1} },
		"third of two":        func(p *protocol.Progress) { p.Rounds[0].Games[0].Places[1] = 3 },
		"a game at itself":    func(p *protocol.Progress) { p.Rounds[0].Games[0].Table = code },
		"a code that is none": func(p *protocol.Progress) { p.Rounds[0].Games[0].Table = "../x" },
		"a line missing":      func(p *protocol.Progress) { p.Standings = p.Standings[:2] },
		"a line twice":        func(p *protocol.Progress) { p.Standings[2].Seat = 0 },
		"nobody first":        func(p *protocol.Progress) { p.Standings[0].Place = 2 },
		"huge points":         func(p *protocol.Progress) { p.Standings[0].Points = 1e300 },
		"a tie-break below 0": func(p *protocol.Progress) { p.Standings[0].Direct = -1 },
	} {
		news := thirdRound()
		spoil(news.Progress)
		if _, table := hearProgress(news); table.News() != nil {
			t.Errorf("%s: it is believed", name)
		}
	}
}
