package play

import (
	"math"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// starBeat is the time between one star's arrival and the next, in seconds.
const starBeat = 0.35

// starsEnding is the page that follows a solved level.
type starsEnding struct {
	try   *try
	stage *scenes.Stage
	level journey.Level
	award local.Award
	age   float64
}

func (t *try) starsPage() *scenes.Page {
	e := &starsEnding{try: t, stage: t.screen.Stage, level: t.game.Level(), award: t.game.Award()}
	page := scenes.NewDialog(e.stage, text.T("Solved!"), e.build)
	page.Width = 500
	return page
}

func (e *starsEnding) build(f *ui.Form) {
	e.addStars(f)
	if best := e.award.After.Stars(e.level.ID); best > len(e.award.Stars) {
		f.Styled(text.N(best, "Your best stands: {n} star.", "Your best stands: {n} stars."), ui.Small.At(graph.Centre))
	}
	if e.try.thirdStarWaits {
		f.Styled(text.T("The third star is not lost. Come back tomorrow, and solve this at the first try."), ui.Small.At(graph.Centre))
	}
	if day, daily := e.level.ID.Day(); daily {
		e.addDay(f, day)
	} else {
		e.addJourney(f)
	}
	if e.try.game.CanImprove() {
		f.Buttons(ui.Button{Label: text.T("Play it again"), Glyph: sprites.Restart, Do: e.try.reopen})
	}
}

func (e *starsEnding) open(level journey.Level) {
	e.stage.Replace(e.try.screen, e.try.open(e.stage, level))
}

// addStars sets each star over what earns it.
func (e *starsEnding) addStars(f *ui.Form) {
	earned := len(e.award.Stars)
	size, style := geom.Clamp(e.stage.Size().Y*0.13, 48, min(92, f.Width/4)), ui.Small.At(graph.Centre)
	f.Words = append(f.Words, text.N(earned, "{n} star of three.", "{n} stars of three."))
	var captions [journey.MostStars][]string
	lines := 0
	for i, reason := range e.try.terms() {
		captions[i] = style.Wrap(reason, f.Width/journey.MostStars-ui.Gap)
		lines = max(lines, len(captions[i]))
		if i == earned {
			f.Words = append(f.Words, text.T("For the next star: {reason}.", reason))
		}
	}
	row := f.Paint(size+ui.Gap+float64(lines)*style.Leading(), func(c *graph.Canvas, box geom.Rect) {
		for i, caption := range captions {
			cell := box.Cell(i, journey.MostStars, 1, 0)
			at, ink := cell.CutTop(size, ui.Gap).Centre(), ui.Dim
			award.PaintStar(c, at, size, false)
			if i < earned && e.arrival(i) > 0 {
				ink = sprites.Gold
			}
			c.Lines(caption, cell.CutTop(float64(len(caption))*style.Leading(), 0), style.In(ink))
		}
	})
	row.Tick = e.tick
	for i := range earned {
		cell := row.Box().Cell(i, journey.MostStars, 1, 0)
		row.Add(e.goldStar(i, geom.Around(cell.CutTop(size, 0).Centre(), geom.V(size, size))))
	}
}

// goldStar springs into its socket when its turn comes.
func (e *starsEnding) goldStar(place int, r geom.Rect) *graph.Node {
	n := ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		c.Light(geom.Vec{}, box.W*2, sprites.Gold.Fade(0.3))
		award.PaintStar(c, geom.Vec{}, box.W, true)
	})
	n.Tick = func(float64) bool {
		was := n.Scale
		n.Scale = geom.V(1, 1).Mul(e.arrival(place))
		return n.Scale != was
	}
	n.Tick(0)
	return n
}

func (e *starsEnding) arrival(star int) float64 {
	if e.stage.Settings.ReducedMotion {
		return 1
	}
	start := starBeat * float64(star+1)
	return tween.Spring(tween.Span(e.age, start, start+starBeat))
}

func (e *starsEnding) tick(seconds float64) bool {
	before := math.Floor(e.age / starBeat)
	e.age += seconds
	beat := math.Floor(e.age / starBeat)
	if beat > before && int(beat) <= len(e.award.Stars) {
		e.stage.Play(audio.King)
	}
	return before <= journey.MostStars
}

func (e *starsEnding) addDay(f *ui.Form, day journey.Day) {
	pages.AddDayNews(e.stage, f, day)
	f.Buttons(pages.CopyDayButton(e.stage, day))
	leave := e.try.leaveButton()
	leave.Primary = true
	f.Footer = []ui.Button{leave, pages.MainMenuButton(e.stage)}
}

func (e *starsEnding) addJourney(f *ui.Form) {
	before, after := e.award.Before, e.award.After
	reached, toGo := after.Reached(), journey.LevelsToGoOn-after.SolvedIn(after.Reached())
	switch {
	case reached > before.Reached():
		f.News(text.T("A new stretch is open: {place}!", journey.Place(reached)))
	case reached < journey.Stretches && reached == e.level.Stretch:
		f.Styled(text.N(toGo, "{n} more level opens the next stretch.", "{n} more levels open the next stretch."), ui.Small.At(graph.Centre))
	case after.Finished() && !before.Finished():
		f.News(text.T("You have solved every level of the journey!"))
	}
	for _, reward := range journey.Rewards {
		if before.AllStars() < reward.Stars && reward.Stars <= after.AllStars() {
			e.addReward(f, reward)
		}
	}
	leave := e.try.leaveButton()
	next, found := after.Next(e.level.Record.Game, e.level.ID)
	leave.Primary = !found
	f.Footer = []ui.Button{leave}
	if found {
		f.Footer = slices.Insert(f.Footer, 0, ui.Button{Label: text.T("Next level"), Primary: true, Do: func() { e.open(next) }})
	}
}

func (e *starsEnding) addReward(f *ui.Form, reward journey.Reward) {
	words := text.T("Unlocked: {reward}", reward.Name())
	f.Words = append(f.Words, ui.Sentence(words))
	row := f.Row(84)
	f.Add(pages.RewardPicture(reward, row.CutLeft(96, 12)))
	f.Add(ui.Label(row.CutTop(36, 4), words, ui.Strong.In(sprites.Gold)))
	chosen := *e.stage.Settings
	reward.Choose(&chosen)
	use := ui.Button{Label: text.T("Use it"), Do: func() { reward.Choose(e.stage.Settings) }}
	if chosen == *e.stage.Settings {
		use.Label, use.Glyph = text.T("In use"), sprites.Check
	}
	f.Add(use.Node(row.CutLeft(min(row.W, 180), 0)))
}
