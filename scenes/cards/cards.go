// Package cards is Pyramid Solitaire above its table: the starting of each mode, its help, its review and its endings.
package cards

import (
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/lessons"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
)

// Table is a solitaire's table, in any mode.
type Table struct {
	*cardtable.Table
	screen *play.Screen
}

// Sit makes a screen for a seat, and gives its table.
func Sit(stage *scenes.Stage, at seat.Seat) *Table {
	screen := play.NewScreen(stage, at)
	return &Table{Table: cardtable.New(screen.Host(), *screen.View().Cards), screen: screen}
}

func (t *Table) Screen() *play.Screen  { return t.screen }
func (t *Table) view() *match.CardView { return t.screen.View().Cards }
func (t *Table) Rules() pages.Maker    { return pages.VariantRules(t.view().Options) }

func (t *Table) Readings() []play.Reading {
	switch view := t.view(); {
	case view.Layout.Stock == solitaire.NoStock:
		return nil
	case view.Unlimited:
		return []play.Reading{{Label: text.T("Redealt"), Value: text.Number(view.Redealt)}}
	default:
		return []play.Reading{{Label: text.T("Redeals"), Value: text.N(view.Redeals, "redeals|{n} left", "{n} left")}}
	}
}

// Play is the screen for a real game.
func Play(stage *scenes.Stage, game *local.Play) scenes.Scene { return newExtras(stage, game).screen }

// Start is Play for a game that has just been dealt.
func Start(stage *scenes.Stage, dealt match.Game) scenes.Scene {
	return Play(stage, local.Start(stage.Store, dealt))
}

// Solve is Start for a game whose solution is to be shown at once.
func Solve(stage *scenes.Stage, dealt match.Game) scenes.Scene {
	e := newExtras(stage, local.Start(stage.Store, dealt))
	e.solveAtOnce = true
	return e.screen
}

// Level is the screen for a challenge's unfinished try, or else for a new one.
func Level(stage *scenes.Stage, level journey.Level) scenes.Scene {
	return Try(stage, local.Attempt(stage.Store, level, rules.Player{}))
}

// Try is the screen for a try at a challenge.
func Try(stage *scenes.Stage, game *local.Try) scenes.Scene {
	t := Sit(stage, game)
	t.MarkGoal(game.Level().Goal)
	if game.Level().Goal.Kind != rules.GoalScore {
		t.HidePoints()
	}
	study := func(onward ui.Button) scenes.Scene {
		game.NoteHelp()
		r := openReview(stage, game.Review(), func(*review) ui.Button { return onward })
		r.forGoal = true
		if game.Level().Goal.Kind != rules.GoalScore {
			r.table.HidePoints()
		}
		return r.table.screen
	}
	return t.screen.Try(t, game, guide{game.Level(), t.screen.View, study}, Level)
}

// Lesson is the screen for a lesson.
func Lesson(stage *scenes.Stage, game *local.Lesson, run *lessons.Run) scenes.Scene {
	t := Sit(stage, game)
	t.HidePoints()
	return t.screen.Lesson(t, game, run, func(match.Move) string {
		return text.T("That is a fair move, but for this lesson, follow the green glow.")
	})
}

// Replay is the screen that steps through a game from a move. It takes the game for its own.
// One that was lost is reviewed, unless it is a daily deal, which can be tried again without help.
func Replay(stage *scenes.Stage, finished match.Game, from int) scenes.Scene {
	if game := match.Of(finished); !game.Won() && finished.Noted().Daily == "" {
		return Review(stage, finished)
	}
	return replay(stage, finished, from)
}

func replay(stage *scenes.Stage, finished match.Game, from int) scenes.Scene {
	game := local.NewReplay(finished, from)
	t := Sit(stage, game)
	return t.screen.Replay(t, game, play.Commentary{Caption: func() string {
		return text.T("Replay: move {at} of {count}", text.Number(game.Played()), text.Number(game.Length()))
	}})
}

// Title names a game by its deal and its rules.
func Title(start match.View, deal rules.Deal, notes rules.Notes) string {
	name := text.T("Deal {number}", text.Deal(deal))
	if day, err := time.Parse(time.DateOnly, notes.Daily); err == nil && !notes.Borrowed {
		name = text.T("Daily deal, {date}", text.Day(day))
	} else if deal == 0 {
		name = text.T("Your own deck")
	}
	return text.Facts(name, text.Rules(start.Cards.Options))
}

// Outcome is how a solitaire ended, in a few words.
func Outcome(r stats.Result) string {
	clock := ui.Clock(float64(r.Cards.Seconds))
	switch {
	case r.Cards.Outrun():
		return text.T("Place {place} in a race", text.Number(r.Cards.Place))
	case r.Cards.Earned() == stats.Bronze:
		return text.T("Cleared the pyramid")
	case !r.Cards.Won:
		return text.N(r.Cards.Moves, "Lost after {n} move", "Lost after {n} moves")
	case r.Helped:
		return text.T("Won in {time}, with help", clock)
	default:
		return text.T("Won in {time}", clock)
	}
}
