package tiles_test

import (
	"encoding/json"
	"errors"
	"testing"

	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/seat"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/tiles"
)

// slowLink passes only JSON between a seat and its referee, each message some frames late. It plays the other seats.
type slowLink struct {
	t       *testing.T
	game    match.Tiles
	place   rules.Seat
	remote  *seat.Remote
	random  rules.Random
	told    int
	pending []func()
	// tamper, if set, changes the count of moves that the next move claims to follow.
	tamper int
}

func carried[T any](t *testing.T, value T) (read T) {
	if err := json.Unmarshal(rules.Encode(value), &read); err != nil {
		t.Fatal(err)
	}
	return read
}

func (l *slowLink) Send(played int, sent match.Move) {
	move, played := carried(l.t, sent.(flaming.Move)), played+l.tamper
	l.tamper = 0
	l.pending = append(l.pending, func() {
		err := referee.New(l.game).Move(l.place, played, move)
		if refusal, refused := errors.AsType[referee.Refusal](err); refused {
			l.pending = append(l.pending, func() { l.remote.Refuse(move, carried(l.t, refusal)) })
		}
	})
}

func (l *slowLink) news() referee.News {
	news := carried(l.t, referee.New(l.game).Tell(l.place, l.told))
	l.told = news.View.Played
	return news
}

func (l *slowLink) Poll() {
	switch now := l.game.Now(); {
	case l.random.Below(8) > 0:
	case len(l.pending) > 0:
		next := l.pending[0]
		l.pending = l.pending[1:]
		next()
	case now.Actor() != l.place && !l.game.Won() && l.random.Below(2) == 0:
		if err := referee.New(l.game).Move(now.Actor(), len(l.game.Played()), playtest.Careful(now)); err != nil {
			l.t.Fatal(err)
		}
	case l.told < len(l.game.Played()):
		if err := l.remote.Receive(l.news()); err != nil {
			l.t.Fatal(err)
		}
	}
}

func sitRemotely(t *testing.T, means playtest.Means, deal rules.Deal, options flaming.Options) (*playtest.Player, *slowLink) {
	link := &slowLink{t: t, place: 1, told: referee.Untold, random: rules.Random(deal)}
	link.game = match.Tiles{Game: match.DealTiles(deal, options, true)}
	var err error
	if link.remote, err = seat.Join(link, link.news()); err != nil {
		t.Fatal(err)
	}
	p := playtest.New(playtest.Sizes[0], means)
	p.Elsewhere = link.game
	p.Stage.Push(tiles.Sit(p.Stage, link.remote))
	return p, link
}

func (l *slowLink) awaitTurn(p *playtest.Player) bool {
	p.Until("a turn or the end", func() bool { return l.told == len(l.game.Played()) && l.remote.Phase() != seat.Waiting })
	return l.remote.Phase() == seat.ToMove
}

func (l *slowLink) move(p *playtest.Player) {
	before := len(l.game.Played())
	p.PlayTile(playtest.Careful(l.game.Now()))
	p.Until("the referee to have the move", func() bool { return len(l.game.Played()) > before })
}

func TestWholeGamesArePlayedOverALinkThatCarriesOnlyJSON(t *testing.T) {
	for i, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		p, link := sitRemotely(t, means, rules.Deal(i+1), flaming.Options{Players: 2 + i, Curse: true, FireDie: i%2 == 1})
		for link.awaitTurn(p) {
			link.move(p)
		}
		p.Await("Replay")
		if winner := link.game.Players()[link.game.Now().Winner()]; !p.HasHeard(winner.Name + " wins!") {
			t.Errorf("%s: heard %q", means, p.Heard[len(p.Heard)-3:])
		}
	}
}

func TestAMoveThatIsRefusedLateCanBeMadeAgain(t *testing.T) {
	p, link := sitRemotely(t, playtest.Mouse, 1, flaming.DefaultOptions())
	link.awaitTurn(p)
	before := len(link.game.Played())
	link.tamper = 1
	p.PlayTile(playtest.Careful(link.game.Now()))
	p.Until("the refusal", func() bool { return p.HasHeard("It is not your move.") })
	if len(link.game.Played()) != before || p.Find("Hint") != nil || p.Find("Undo") != nil {
		t.Fatal("the move was made, or the seat offers what it does not have")
	}
	link.move(p)
}
