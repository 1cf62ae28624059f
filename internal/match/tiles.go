package match

import (
	"cmp"

	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// Tiles is a game of Flaming Pyramids as a Match.
type Tiles struct{ *flaming.Game }

// TileView is what a table is told of a tile game. It holds no tile that is hidden from its Seat.
type TileView struct {
	flaming.View
	Players []rules.Player
	// OpenHands is every seat's hand, if hands are open.
	OpenHands [][]flaming.Tile
}

// DealTiles starts a numbered deal, or a short game drawn by that number.
func DealTiles(deal rules.Deal, o flaming.Options, short bool) *flaming.Game {
	if !short {
		return flaming.NewGame(deal, o)
	}
	game, err := flaming.Open(flaming.ShortGame(deal, o))
	if err != nil {
		panic(err) // the options have been checked
	}
	return game
}

// SeriesID is the identity of the first game of the series that this one is in.
func (t Tiles) SeriesID() string { return cmp.Or(t.Series, t.ID) }

// View is the table as one seat sees it, or as an onlooker does for rules.NoSeat.
func (t Tiles) View(viewer rules.Seat) TileView {
	v := TileView{View: t.Now().View(viewer), Players: t.Players()}
	if t.OpenHands {
		for seat := range rules.Seat(t.Options.Players) {
			own := t.Now().View(seat)
			v.OpenHands = append(v.OpenHands, own.Hand(seat))
		}
	}
	return v
}

// Seen is what a move did, without the tiles that other seats drew.
func (t Tiles) Seen(index int, viewer rules.Seat) []flaming.Event {
	events := t.Events(index)
	for i, e := range events {
		if e.Kind == flaming.Drew && e.Seat != viewer {
			events[i].Subject.Tile = flaming.NoTile
		}
	}
	return events
}

func (t Tiles) Replace(record rules.Record) error {
	game, err := flaming.Open(trimmed(record))
	if err == nil {
		*t.Game = *game
	}
	return err
}

func (t Tiles) Position() (played, undone int) { return len(t.Played()), len(t.Undone()) }
func (t Tiles) MoveAt(index int) Move          { return moveAt(t.Played(), t.Undone(), index) }
func (t Tiles) ActorAt(moves int) rules.Seat   { return t.After(moves).Actor() }
func (t Tiles) Players() []rules.Player        { return Players(t.Seats, t.Options.Players) }

// Customs counts an undo as help, since it gives away the next tile of the pile.
func (Tiles) Customs() Customs { return Customs{UndoIsHelp: true} }

func (t Tiles) Search(level rules.Level) Search {
	now := t.Now()
	search := bot.NewSearch(now.View(now.Actor()), level)
	return func() (Move, bool) { return search.Step() }
}

func (t Tiles) Objection(move Move) string {
	if o := t.Now().Object(move.(flaming.Move)); o.Reason != flaming.Allowed {
		return text.TileObjection(o)
	}
	return ""
}

func (t Tiles) Make(move Move) error {
	_, err := t.Play(move.(flaming.Move))
	return err
}

func (Tiles) Study() bool            { return true }
func (Tiles) FollowUp() (Move, bool) { return nil, false }

func (t Tiles) Standing() Standing {
	if t.Now().Winner() != rules.NoSeat {
		return Won
	}
	return Going
}

func (t Tiles) Result() (r stats.Result) {
	tally := t.Tally()
	r.Series = t.SeriesID()
	for i, p := range Named(t.Seats, t.Options.Players) {
		won := t.Now().Winner() == rules.Seat(i)
		r.Seats = append(r.Seats, stats.Seat{Name: p.Name, Level: p.Level, Won: won, Colour: p.Colour, Mayhem: tally.Seats[i].Mayhem()})
	}
	return r
}
