package cards

import (
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// MedalOf is a stored medal as it is shown.
func MedalOf(medal stats.Medal, helped bool) award.Medal {
	return award.Medal{Metal: map[stats.Medal]award.Metal{stats.Silver: award.Silver, stats.Gold: award.Gold}[medal], Hollow: helped}
}

func (e *extras) medal() award.Medal { return MedalOf(e.game.Medal()) }

// medalRow is a medal, with its name and what it is for beside it.
func medalRow(f *ui.Form, medal award.Medal, reason string, width float64) {
	lines := ui.Small.Wrap(reason, f.Width-width-ui.Pad)
	f.Words = append(f.Words, ui.Sentence(medal.Name()), reason)
	name, heading := ui.Heading.Sized(23).In(medal.Colour().Lighter(0.15)).Within(medal.Name(), geom.V(f.Width-width-ui.Pad, 90))
	title := float64(len(name)) * heading.Leading()
	words := title + 2 + float64(len(lines))*ui.Small.Leading()
	f.Paint(max(width, words), func(c *graph.Canvas, box geom.Rect) {
		at := box.CutLeft(width, ui.Pad).Centre()
		c.Light(at, width*1.5, medal.Colour().Fade(0.3))
		medal.Paint(c, at, width, sprites.White)
		box = box.Inset(0, (box.H-words)/2)
		c.Lines(name, box.CutTop(title, 2), heading)
		c.Lines(lines, box, ui.Small)
	})
}

func (e *extras) medalWidth() float64 {
	return geom.Clamp(min(e.stage.Size().Y*0.17, e.stage.Size().X*0.26), 72, 124)
}

func (e *extras) medalReason(medal award.Medal) string {
	par, known := e.advisor.Par()
	switch {
	case !e.view().Options.HasPar() && medal.Metal == award.Gold:
		return text.T("Won without undo.")
	case !e.view().Options.HasPar():
		return text.T("For gold, win without undo.")
	case medal.Metal == award.Gold && e.view().Redealt == 0:
		return text.T("Won on par, with no redeal.")
	case medal.Metal == award.Gold:
		return text.N(par, "Won on par: this deal needs {n} redeal.", "Won on par: this deal needs {n} redeals.")
	case !known:
		return text.T("The solver cannot tell this deal's par.")
	case par == 0:
		return text.T("For gold, win on par: this deal needs no redeal.")
	default:
		return text.N(par, "For gold, win on par: this deal needs only {n} redeal.", "For gold, win on par: this deal needs only {n} redeals.")
	}
}
