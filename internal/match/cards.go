package match

import (
	"slices"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// Cards is a solitaire as a Match.
type Cards struct {
	*solitaire.Game
	par *par
}

// ViewAt is the same from any seat, as a solitaire has one.
func (c Cards) ViewAt(moves int, _ rules.Seat) View {
	position := c.After(moves)
	won := position.Status() == solitaire.Won
	return View{Played: moves, Cards: &CardView{
		View: position.View(0), Options: c.Options, Moves: position.Moves(), StockMove: position.StockMove(),
		Redealt: redealsAmong(c.Played()[:moves]), Won: won, Bronze: c.Cleared && position.PyramidCleared() && !won,
		Helped: c.Helped || c.Borrowed,
	}}
}

// Seen only counts the cards of a redeal, as they end face down.
func (c Cards) Seen(index int, _ rules.Seat) Events {
	events := c.Events(index)
	for _, e := range events {
		if e.Action == solitaire.Redeal {
			clear(e.Cards)
		}
	}
	return Events{Cards: events}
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
func (Cards) Counting() Counting               { return Counting{GivingUpLoses: true} }

// Search is nil, as no computer sits at a solitaire.
func (Cards) Search(rules.Level) Search { return nil }

func (c Cards) Objection(move Move) Objection {
	o := c.Now().Object(move.(solitaire.Move))
	return Objection{Cards: o.Reason, Card: o.Card}
}

func (c Cards) Won() bool { return c.Now().Status() == solitaire.Won }

func (c Cards) Make(move Move) error {
	c.KeepGlimpses(move.(solitaire.Move))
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
	switch {
	case c.Won():
		return Won
	case solver.Stuck(c.Now()):
		return DeadEnd
	default:
		return Going
	}
}

// FindPar does a little of the search for the deal's par, and reports whether all is done. Result does any that is left.
func (c Cards) FindPar() bool { return !c.Options.HasPar() || c.par.step(c.After(0)) }

// Par is the fewest redeals with which the deal can be won, once FindPar has found them.
func (c Cards) Par() (redeals int, known bool) { return c.par.redeals, c.par.state == parFound }

func redealsAmong(moves []solitaire.Move) (count int) {
	for _, move := range moves {
		if move.Action == solitaire.Redeal {
			count++
		}
	}
	return count
}

// onPar decides gold. Where the rules allow no redeal, that is for winning without undo.
func (c Cards) onPar() bool {
	if !c.Options.HasPar() {
		return !c.Undid
	}
	used := redealsAmong(c.Played())
	if used == 0 {
		return true
	}
	for !c.FindPar() {
	}
	par, known := c.Par()
	return known && used == par
}

// Result is a loss unless the game is won.
func (c Cards) Result() stats.Result {
	cards := &stats.Cards{
		Kind:    stats.Kind{Options: c.Options},
		Won:     c.Won(),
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
