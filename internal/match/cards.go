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
type Cards struct {
	*solitaire.Game
	par *par
}

// CardView is what a table is told of a solitaire. No face-down card is in it.
type CardView struct {
	solitaire.View
	Moves     []solitaire.Move
	StockMove solitaire.Move // what touching the stock asks for
	Won       bool
	// Bronze is true while the pyramid is gone and the game goes on.
	Bronze, Helped bool
}

// View is the table as the player sees it. A solitaire has one seat.
func (c Cards) View(rules.Seat) CardView {
	now := c.Now()
	won := now.Status() == solitaire.Won
	return CardView{
		View: now.View(0), Moves: now.Moves(), StockMove: now.StockMove(),
		Won: won, Bronze: now.PyramidCleared() && !won, Helped: c.Helped || c.Borrowed,
	}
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
	c.Cleared = c.Cleared || c.Options.Win == solitaire.Classic && c.Now().PyramidCleared()
	return err
}

// FollowUp is a draw once the drawn card has been used. With its place empty, a draw buries nothing.
func (c Cards) FollowUp() (Move, bool) {
	played, draw := len(c.Played()), solitaire.Move{Action: solitaire.Draw}
	if played == 0 {
		return nil, false
	}
	used := slices.Contains(c.Played()[played-1].Cards(), c.After(played-1).View(0).Drawn)
	return draw, used && c.Now().View(0).Drawn == solitaire.NoCard && c.Now().Object(draw).Reason == solitaire.Allowed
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

// HasPar reports whether the rules allow a redeal. If not, gold is for winning without undo.
func (c Cards) HasPar() bool { return c.Options.Redeals > 0 || c.Options.Unlimited }

// Study looks for the deal's par.
func (c Cards) Study() bool { return !c.HasPar() || c.par.step(c.After(0)) }

// Par is the fewest redeals with which the deal can be won, once Study has found them.
func (c Cards) Par() (redeals int, known bool) { return c.par.redeals, c.par.state == parFound }

// RedealsUsed counts those among the moves played.
func (c Cards) RedealsUsed() (used int) {
	for _, move := range c.Played() {
		if move.Action == solitaire.Redeal {
			used++
		}
	}
	return used
}

func (c Cards) onPar() bool {
	if !c.HasPar() {
		return !c.Undid
	}
	if c.RedealsUsed() == 0 {
		return true
	}
	for !c.Study() {
	}
	par, known := c.Par()
	return known && c.RedealsUsed() == par
}

// Result is a loss unless the game is won.
func (c Cards) Result() stats.Result {
	cards := &stats.Cards{
		Kind:    stats.Kind{Options: c.Options},
		Won:     c.Now().Status() == solitaire.Won,
		Seconds: int(c.Seconds),
		Moves:   len(c.Played()),
		Score:   c.Now().Score(),
	}
	switch {
	case cards.Won && c.onPar():
		cards.Medal = stats.Gold
	case cards.Won:
		cards.Medal = stats.Silver
	case c.Cleared || c.Now().PyramidCleared():
		cards.Medal = stats.Bronze
	}
	if !c.Borrowed {
		cards.Grade, cards.Daily = c.Grade, c.Daily
	}
	return stats.Result{Cards: cards}
}
