package match

import (
	"slices"

	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Cards is a solitaire as a Match.
type Cards struct{ *solitaire.Game }

// CardView is what a table is told of a solitaire. No face-down card is in it.
type CardView struct {
	solitaire.View
	Moves     []solitaire.Move
	StockMove solitaire.Move // what touching the stock asks for
	Won       bool
}

// View is the table as the player sees it. A solitaire has one seat.
func (c Cards) View(rules.Seat) CardView {
	now := c.Now()
	return CardView{View: now.View(0), Moves: now.Moves(), StockMove: now.StockMove(), Won: now.Status() == solitaire.Won}
}

// Seen is what a move did. The cards of a redeal end face down, so they are only counted.
func (c Cards) Seen(index int, _ rules.Seat) []solitaire.Event {
	events := c.Events(index)
	for _, e := range events {
		if e.Action == solitaire.Redeal {
			clear(e.Cards)
		}
	}
	return events
}

func (c Cards) Replace(record rules.Record) error {
	game, err := solitaire.Open(trimmed(record))
	if err == nil {
		*c.Game = *game
	}
	return err
}

func (c Cards) Position() (played, undone int) { return len(c.Played()), len(c.Undone()) }
func (c Cards) MoveAt(index int) Move          { return moveAt(c.Played(), c.Undone(), index) }
func (Cards) ActorAt(int) rules.Seat           { return 0 }
func (Cards) Players() []rules.Player          { return []rules.Player{{}} }
func (Cards) Customs() Customs                 { return Customs{GivingUpLoses: true} }

// Search is nil, as no computer sits at a solitaire.
func (Cards) Search(rules.Level) Search { return nil }

func (c Cards) Objection(move Move) string {
	if o := c.Now().Object(move.(solitaire.Move)); o.Reason != solitaire.Allowed {
		return text.CardObjection(o)
	}
	return ""
}

func (c Cards) Make(move Move) error {
	_, err := c.Play(move.(solitaire.Move))
	return err
}

// FollowUp is a draw once the drawn card has been used. With its place empty, a draw buries nothing.
func (c Cards) FollowUp() (Move, bool) {
	played, draw := len(c.Played()), solitaire.Move{Action: solitaire.Draw}
	if played == 0 {
		return nil, false
	}
	used := slices.Contains(c.Played()[played-1].Cards(), c.After(played-1).View(0).Drawn)
	return draw, used && c.Now().Object(draw).Reason == solitaire.Allowed
}

func (c Cards) Standing() Standing {
	switch now := c.Now(); {
	case now.Status() == solitaire.Won:
		return Won
	case solver.Stuck(now):
		return DeadEnd
	default:
		return Going
	}
}

// Result is a loss unless the game is won.
func (c Cards) Result() stats.Result {
	cards := &stats.Cards{
		Kind:    stats.Kind{Options: c.Options},
		Won:     c.Now().Status() == solitaire.Won,
		Seconds: int(c.Seconds),
		Moves:   len(c.Played()),
	}
	if !c.Borrowed {
		cards.Grade, cards.Daily = c.Grade, c.Daily
	}
	return stats.Result{Cards: cards}
}
