// Package stats sums up finished games.
package stats

import (
	"errors"
	"time"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Result is how one game ended. It is a solitaire's if it has Cards, and a tile game's if it has Seats.
type Result struct {
	ID     string    `json:"id"`
	Time   time.Time `json:"time"`
	Helped bool      `json:"helped,omitempty"`
	Cards  *Cards    `json:"solitaire,omitempty"`
	Seats  []Seat    `json:"seats,omitempty"`
}

// Kind is the rules and the grade that solitaires are counted by.
type Kind struct {
	solitaire.Options
	Grade rules.Grade `json:"grade,omitempty"`
}

// Cards is a solitaire's result.
type Cards struct {
	Kind
	Daily   string `json:"daily,omitempty"`
	Won     bool   `json:"won,omitempty"`
	Seconds int    `json:"seconds"`
	Moves   int    `json:"moves"`
}

// Seat is one player's part in a tile game's result.
type Seat struct {
	Name   string      `json:"name"`
	Level  rules.Level `json:"level,omitempty"`
	Won    bool        `json:"won,omitempty"`
	Mayhem int         `json:"mayhem"`
}

// Check says whether a stored result is whole.
func (r Result) Check() error {
	if r.ID == "" || (r.Cards == nil) == (len(r.Seats) == 0) {
		return errors.New("it is not the result of a game")
	}
	if r.Cards != nil {
		return r.Cards.Check()
	}
	return nil
}

// Over reports whether a game has its result: a win, or a solitaire in which no card can be cleared again.
func Over(game match.Game) bool {
	if g, ok := game.(*solitaire.Game); ok {
		return g.Now().Status() == solitaire.Won || solver.Stuck(g.Now())
	}
	return game.(*flaming.Game).Now().Winner() != rules.NoSeat
}

// ResultOf judges a game as it stands. A solitaire that is not won is lost.
func ResultOf(game match.Game, now time.Time) Result {
	r := Result{ID: game.Noted().ID, Time: now, Helped: game.Noted().Helped}
	switch g := game.(type) {
	case *solitaire.Game:
		r.Cards = &Cards{Kind{g.Options, g.Grade}, g.Daily, g.Now().Status() == solitaire.Won, int(g.Seconds), len(g.Played())}
	case *flaming.Game:
		tally := g.Tally()
		for i, p := range match.Players(g) {
			r.Seats = append(r.Seats, Seat{p.Name, p.Level, g.Now().Winner() == rules.Seat(i), tally.Seats[i].Mayhem()})
		}
	}
	return r
}
