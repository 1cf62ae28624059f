package match

import (
	"cmp"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// Tiles is a game of Flaming Pyramids as a Match.
type Tiles struct{ *flaming.Game }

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

// Rematch deals the next game of the series. A person keeps the name of their first seat.
func (t Tiles) Rematch() *flaming.Game {
	seats := Seated(t.Seats, t.Options.Players)
	for i, named := range t.Players() {
		seats[i].Colour = named.Colour
		if named.IsPerson() {
			seats[i].Name = named.Name
		}
	}
	next := DealTiles(RandomDeal(), t.Options, t.Short)
	next.Seats, next.OpenHands, next.Series = rules.RematchOrder(seats), t.OpenHands, t.SeriesID()
	next.Journey, next.Rated = t.Journey, t.Rated
	return next
}

func (t Tiles) ViewAt(moves int, viewer rules.Seat) View {
	position := t.After(moves)
	v := &TileView{position.View(viewer), TileTable{Players: t.Players(), Short: t.Short}}
	if t.OpenHands {
		for seat := range rules.Seat(t.Options.Players) {
			own := position.View(seat)
			v.OpenHands = append(v.OpenHands, own.Hand(seat))
		}
	}
	return View{Played: moves, Tiles: v}
}

func (t Tiles) Seen(index int, viewer rules.Seat) Events {
	return Events{Tiles: flaming.Seen(t.Events(index), viewer)}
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
func (t Tiles) Players() []rules.Player        { return Named(t.Seats, t.Options.Players) }

// Counting counts an undo as help, since it gives away the next tile of the pile.
func (Tiles) Counting() Counting { return Counting{UndoIsHelp: true} }

func (t Tiles) Search(level rules.Level) Search {
	now := t.Now()
	search := bot.NewSearch(now.View(now.Actor()), level)
	return func() (Move, bool) { return search.Step() }
}

func (t Tiles) Objection(move Move) Objection {
	return Objection{Tiles: t.Now().Object(move.(flaming.Move)).Reason}
}

// Objection is what the rules have against a move of the view's own seat, on its turn.
func (v *TileView) Objection(move Move) Objection {
	return Objection{Tiles: v.Object(move.(flaming.Move)).Reason}
}

func (t Tiles) Make(move Move) error {
	_, err := t.Play(move.(flaming.Move))
	return err
}

func (t Tiles) Won() bool            { return t.Now().Winner() != rules.NoSeat }
func (Tiles) FollowUp() (Move, bool) { return nil, false }

func (t Tiles) Standing() Standing {
	if t.Won() {
		return Won
	}
	return Going
}

func (t Tiles) Result() (r stats.Result) {
	tally := t.Tally()
	r.Series, r.Short, r.Terms = t.SeriesID(), t.Short, stats.Unrated
	if t.Rated {
		r.Terms = stats.Rated
	}
	for i, p := range t.Players() {
		won := t.Now().Winner() == rules.Seat(i)
		r.Seats = append(r.Seats, stats.Seat{Name: p.Name, Level: p.Level, Won: won, Colour: p.Colour, Mayhem: tally.Seats[i].Mayhem()})
	}
	return r
}
