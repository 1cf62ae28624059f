package climb

import (
	"strings"

	"pyramids/internal/climb"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// ending is a climb that has ended.
type ending struct {
	local.ClimbLog
	door     *door
	unsolved []tiles.Unsolved
}

func (d *door) ending(log local.ClimbLog) *ceremony.Scene {
	e := &ending{ClimbLog: log, door: d}
	for i, pitch := range log.Pitches {
		if pitch.Outcome != climb.Solved {
			e.addUnsolved(pitch, log.Climb[:i].Height())
		}
	}
	scene := ceremony.New(d.Stage, e.outcome)
	scene.Stretch = stretchAt(log.Height())
	return scene
}

func (e *ending) addUnsolved(pitch local.Pitch, height int) {
	level, game, found := pitch.Replay(e.door.pool, e.door.Stage.Settings.Person())
	if !found {
		return
	}
	missed := pitch.Outcome == climb.Missed
	preface := func() string {
		if missed {
			return text.T("Missed at height {number}.", text.Number(height))
		}
		return text.T("Skipped at height {number}.", text.Number(height))
	}
	e.unsolved = append(e.unsolved, tiles.Unsolved{Level: level, Tried: game.Record(), Missed: missed, Preface: preface})
}

func (e *ending) record() bool { return e.Height() > e.ToBeat.Height }

func (e *ending) outcome() ceremony.Outcome {
	stage := e.door.Stage
	o := ceremony.Outcome{
		Title: text.T("The climb ends"), Joyful: e.record(), News: e.news(), Feat: e.paint, Spoken: ui.Sentence(heightWords(e.Height())),
		Main: ui.Button{Label: text.T("Climb again"), Primary: true, Do: e.door.enter}, Exit: ceremony.HomeButton(stage),
	}
	if e.record() {
		o.Title = text.T("A new best!")
	}
	if len(e.unsolved) > 0 {
		o.Lesser = []ui.Button{{Label: text.T("Review"), Glyph: sprites.Hint, Do: func() { stage.Push(e.study(0)) }}}
	}
	o.Lesser = append(o.Lesser, ui.Button{Label: text.T("Share"), Glyph: sprites.Share, Do: func() { stage.CopyResult(e.boast()) }})
	return o
}

func (e *ending) news() (lines ceremony.Lines) {
	switch best := text.Number(e.ToBeat.Height); {
	case e.ToBeat.Height == 0 && e.Height() == 0:
		lines.Add(sprites.Book, text.T("New to the tiles? The Tutorial teaches them."))
	case e.ToBeat.Height == 0:
	case e.record():
		lines.Add(sprites.Crown, text.T("Your best was {number}.", best))
	default:
		lines.Add(sprites.Crown, text.Stated(text.T("Best height"), best))
	}
	switch clean := text.Number(e.Clean()); {
	case e.ToBeat.Height > 0 && e.Clean() > e.ToBeat.Clean:
		lines.Add(sprites.Star, text.T("Height {number} with no miss: your best yet.", clean))
	case e.Clean() > 0:
		lines.Add(sprites.Ankh, text.T("Height {number} with no miss.", clean))
	}
	return lines
}

// study goes through the unsolved puzzles in turn, and then back to the ending.
func (e *ending) study(i int) scenes.Scene {
	stage := e.door.Stage
	return tiles.StudyPuzzle(stage, e.unsolved[i], func() ui.Button {
		if i == len(e.unsolved)-1 {
			return ui.Button{Label: text.T("Results"), Glyph: sprites.Chart, Do: stage.Pop}
		}
		return ui.Button{Label: text.T("Next puzzle"), Glyph: sprites.Last, Do: func() { stage.Replace(stage.Top(), e.study(i+1)) }}
	})
}

// paint has the climber go up again, as the height is counted.
func (e *ending) paint(c *graph.Canvas, area geom.Rect, age float64) {
	who := climber{e.door.Stage.Settings.Person(), sprites.Pleased, float64(e.Height()) * tween.Span(age, 0.2, 1.6)}
	if e.record() {
		who.mood = sprites.Triumphant
	} else if e.Height() == 0 {
		who.mood = sprites.Calm
	}
	var words geom.Rect
	if area.W > area.H*1.5 {
		area = area.Inset(max(0, area.W-area.H*2.6)/2, 0)
		words = area.CutLeft(area.W*0.3, 0)
	} else {
		words = area.CutTop(max(area.H*0.36, area.H-area.W*0.62), ui.Gap)
	}
	size := geom.Clamp(min(words.H*0.55, words.W*0.6), 28, 150)
	caption := ui.Strong.Sized(max(14, size*0.17)).At(graph.Centre).Shadowed()
	words = words.Inset(0, (words.H-size*1.1-2*caption.Leading())/2)
	c.Haze(geom.Around(words.Centre(), geom.V(min(words.W, size*2), words.H)), size/2, 24, sprites.Night.Fade(0.6))
	c.Text(text.T("Height"), words.CutTop(caption.Leading(), 0), caption)
	c.Text(text.Number(int(who.height)), words.CutTop(size*1.1, 0), ui.Strong.Sized(size).In(sprites.Gold).At(graph.Centre).Shadowed())
	c.Text(placeAt(int(who.height)), words, caption)
	paintWhole(c, area, who, e.Height(), e.ToBeat.Height)
}

var outcomeSigns = map[climb.Outcome]string{climb.Solved: "🟨", climb.Missed: "🟥", climb.Skipped: "⬜"}

// boast is the result as text, with a sign for each puzzle.
func (e *ending) boast() string {
	var signs strings.Builder
	for _, step := range e.Climb {
		signs.WriteString(outcomeSigns[step.Outcome])
	}
	return text.Facts("Pyramids", text.T("The Climb"), heightWords(e.Height())) + "\n" + signs.String() // English: the game's name
}
