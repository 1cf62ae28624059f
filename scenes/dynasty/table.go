package dynasty

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// enter is the scene for a run as it stands.
func enter(stage *scenes.Stage, run *local.Dynasty) scenes.Scene {
	run.Lay()
	if run.Standing().Phase != dynasty.Dealing {
		return newPyramid(stage, run).screen
	}
	return cards.Shuffling(stage, func() scenes.Scene {
		if run.Prepare() {
			return enter(stage, run)
		}
		return nil
	})
}

// pyramid is the screen for one pyramid of a run: its buttons, its status line and its notes.
type pyramid struct {
	stage  *scenes.Stage
	screen *play.Screen
	run    *local.Dynasty
	number int

	score float64 // as shown, which chases the real one
	ahead bool    // of the target
}

// runTable is the card table with the run's rules behind its button.
type runTable struct {
	*cards.Table
	run *local.Dynasty
}

// Prompt explains an end that comes with cards still to draw.
func (t runTable) Prompt() string {
	switch {
	case !t.run.Standing().Stuck:
		return ""
	case len(t.Screen().View().Cards.Moves) > 0:
		return text.T("No draw or redeal can bring another pair.")
	default:
		return ui.Sentence(text.T("No moves left"))
	}
}

func (runTable) Rules() pages.Maker { return rulesPage }

func newPyramid(stage *scenes.Stage, run *local.Dynasty) *pyramid {
	table := cards.Sit(stage, run)
	table.ForRun(run)
	p := &pyramid{stage: stage, screen: table.Screen(), run: run, number: run.Laid(), score: float64(run.Standing().Score)}
	p.ahead = p.beatsTarget()
	p.screen.Contest(runTable{table, run}, p)
	return p
}

// target is a challenger's score, or else the player's best. It is zero if there is neither.
func (p *pyramid) target() (label string, score int) {
	switch now := p.run.Standing(); {
	case now.ToBeat > 0:
		return text.T("To beat"), now.ToBeat
	case now.Practice:
		return "", 0
	default:
		return text.T("score|Best"), p.run.Earlier.Score
	}
}

func (p *pyramid) beatsTarget() bool {
	_, target := p.target()
	return target > 0 && p.run.Standing().Score > target
}

func (p *pyramid) Update(seconds float64) {
	now := p.run.Standing()
	if p.run.Laid() != p.number || now.Phase == dynasty.Dealing { // another window has gone on
		p.stage.Replace(p.screen, enter(p.stage, p.run))
		return
	}
	if !p.run.Prepared() && p.screen.Arrived() {
		p.stage.Work(p.run.Prepare)
	}
	if p.score += (float64(now.Score) - p.score) * tween.Chase(9, seconds); p.stage.Settings.ReducedMotion {
		p.score = float64(now.Score)
	}
	if !p.ahead && p.beatsTarget() {
		p.ahead = true
		_, target := p.target()
		p.stage.Play(audio.Hint)
		if words := text.T("You have passed {score}!", text.Number(target)); p.screen.Choosing() {
			p.screen.Note.Say(words) // a toast would cover a phone's score
		} else {
			p.stage.Toast(words)
		}
	}
}

func (p *pyramid) Readings() []play.Reading {
	number := text.Number(p.number)
	readings := []play.Reading{
		{Label: text.T("Pyramid {number}", number), Value: "×" + number},
		{Label: text.T("Score"), Value: text.Number(int(math.Round(p.score))), Colour: sprites.Gold},
	}
	if label, target := p.target(); p.beatsTarget() {
		readings = append(readings, play.Reading{Label: label, Value: text.Number(target), Colour: ui.Good})
	} else if target > 0 {
		readings = append(readings, play.Reading{Label: label, Value: text.Number(target)})
	}
	purse := play.Reading{Label: text.T("Redeals"), Value: text.Number(p.run.Standing().Purse)}
	if p.run.Standing().Purse == 0 {
		purse.Colour = ui.Danger
	}
	return append(readings, purse)
}

func (p *pyramid) Tools() []ui.Button {
	if p.run.Standing().Undos == 0 {
		return nil
	}
	face := func() (string, sprites.Glyph) {
		return text.Facts(text.T("Undo"), text.Number(p.run.Standing().Undos)), sprites.Undo
	}
	undo := ui.Button{ID: "undo", Name: text.T("Undo"), Live: face, Do: p.undo, Off: func() bool { return !p.run.CanUndo() }}
	undo.Label, undo.Glyph = face()
	return []ui.Button{undo}
}

func (p *pyramid) undo() {
	switch {
	case p.run.CanUndo():
		p.stage.Play(audio.Undo)
		p.run.Undo()
	case p.screen.Choosing() && p.run.Standing().Undos == 0:
		p.screen.Note.Refuse(text.T("In Dynasty, undos come only as a gift."))
	}
}

func (p *pyramid) Act(a action.Action) bool {
	switch {
	case a == action.Undo:
		p.undo()
	case a == action.Hint && p.screen.Choosing():
		p.screen.Note.Refuse(text.T("Dynasty has no hints. The review comes at the end."))
	default:
		return false
	}
	return true
}

// Hint is never asked for, as the seat offers no help.
func (*pyramid) Hint() {}

func (p *pyramid) Pause() (string, [][]ui.Button) {
	now := p.run.Standing()
	about := text.Facts(text.T("Dynasty"), runName(p.stage, now.Number))
	if now.Practice {
		about = text.Facts(about, text.T("Practice"))
	}
	if now.Over {
		return about, nil
	}
	return about, [][]ui.Button{{{Label: text.T("Give up the run"), Glyph: sprites.Close, Do: p.askToGiveUp}}}
}

func (p *pyramid) askToGiveUp() {
	question := text.N(p.run.Standing().Score, "It ends here, with {n} point.", "It ends here, with {n} points.")
	scenes.Confirm(p.stage, text.T("Give up this run?"), question, text.T("Give it up"), p.screen.Closing(p.giveUp))
}

func (p *pyramid) giveUp() {
	p.run.GiveUp()
	if p.run.Standing().Over {
		p.screen.SkipEnding()
		newEnding(p.stage, p.run).Begin()
	}
}

func (p *pyramid) Prompt() play.Prompt {
	switch now := p.run.Standing(); {
	case now.Over:
		return play.Offer(text.Join(p.screen.Asking(), text.T("The run is over.")), text.T("Results"), func() { newEnding(p.stage, p.run).Resume() })
	case now.Phase == dynasty.Choosing:
		return play.Offer(text.T("Pyramid cleared!"), text.T("Choose a gift"), p.showGifts)
	case now.Phase == dynasty.DeadEnd:
		return play.Prompt{Words: text.T("No more cards can be cleared."), Buttons: []ui.Button{
			{ID: "escape", Label: text.T("Undo"), Primary: true, Do: p.undo},
			{Label: text.T("End the run"), Do: p.askToGiveUp},
		}}
	case p.run.Played() > 0:
		return play.Prompt{}
	case now.Gift == dynasty.CoverRule:
		_, meaning := wordGift(now.Gift)
		return play.Prompt{Words: meaning}
	case p.number == 1:
		return play.Prompt{Words: text.T("Clear the pyramid to go on. Each removal in a row is worth more, until you draw.")}
	default:
		return play.Prompt{}
	}
}

// Ending leaves time for the last cards to fly, or for a dead end to sink in.
func (p *pyramid) Ending() (float64, func()) {
	if !p.run.Standing().Over {
		return 1.3, p.showGifts
	}
	return 2.8, func() { newEnding(p.stage, p.run).Begin() }
}

func (p *pyramid) showGifts() {
	if p.run.Standing().Phase == dynasty.Choosing {
		p.stage.Push(newGifts(p))
	}
}
