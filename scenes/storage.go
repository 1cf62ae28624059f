package scenes

import (
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// updateStore gives the store its share of the frame, and tells the player of any trouble with it.
func (s *Stage) updateStore(seconds float64) {
	allRead := s.steppedOnce && (s.Store.LoadNextResult() || s.Work(s.Store.LoadNextResult))
	if allRead && journey.CatchUp(s.Store) {
		s.layOut()
	}
	if allRead {
		s.judgeHonours()
	}
	if s.Store.Update(seconds) {
		s.layOut()
	}
	if troubles := s.Store.TakeTroubles(); len(troubles) > 0 {
		Tell(s, text.T("Your saved data"), wordTroubles(troubles))
	}
	s.followSaving()
}

// followSaving says when saving begins to fail, and when it has caught up. A sign shows in between.
func (s *Stage) followSaving() {
	failure := s.Store.Unsaved()
	switch {
	case failure != nil && !s.unsaved:
		s.Toast(text.T("Pyramids cannot save: {cause}. You can play on, and it will keep trying.", text.Cause(failure)))
	case failure == nil && s.unsaved:
		s.Toast(text.T("Saving works again, and everything has been saved."))
	}
	s.unsaved = failure != nil
}

// Sign is the words that stay over every scene while the window is hosting or anything is unsaved, and otherwise none.
func (s *Stage) Sign() string {
	var signs []string
	if s.Hosting {
		signs = append(signs, text.T("Hosting"))
	}
	if s.unsaved {
		signs = append(signs, text.T("Not saved"))
	}
	return text.Facts(signs...)
}

const signHeight = 16

// UnderSign is what the sign for hosting leaves of an area.
func (s *Stage) UnderSign(area geom.Rect) geom.Rect {
	if s.Hosting {
		area.CutTop(max(0, signHeight+2-area.Y), 0)
	}
	return area
}

// paintSign hangs a tab from the top edge, where it covers least.
func paintSign(c *graph.Canvas, words string, width float64) {
	const rounding = 6
	style := ui.Tiny.In(sprites.Night).At(graph.Centre)
	tab := geom.Around(geom.V(width/2, signHeight/2), geom.V(style.Width(words)+2*ui.Gap, signHeight))
	c.Box(geom.R(tab.X, -rounding, tab.W, tab.H+rounding), rounding, sprites.Gold)
	c.Lines([]string{words}, tab, style)
}

// Close saves all that is not saved yet. The stage can go on afterwards, as a hidden page may come back.
func (s *Stage) Close() {
	s.suspendTop()
	_ = s.Store.Flush() // a failure stays in Store.Unsaved
}

var harms = [...]string{
	store.Damaged:    text.Later("This is damaged. Nothing is overwritten, and what can be moved goes to the folder “damaged”: {names}."),
	store.Unreadable: text.Later("This could not be read, and is left as it is: {names}."),
	store.Newer:      text.Later("This is from a newer version of Pyramids, and is left as it is: {names}."),
	store.BadSetting: text.Later("This setting had a value that is not allowed, and has been reset: {names}."),
}

func wordTroubles(troubles []store.Trouble) string {
	const mostNamed = 3
	var names [len(harms)][]string
	for _, t := range troubles {
		name := t.Name
		if t.Harm == store.Damaged || t.Harm == store.Unreadable {
			name = text.T("{name} ({cause})", name, text.Cause(t.Cause))
		}
		names[t.Harm] = append(names[t.Harm], name)
	}
	var said []string
	for harm, named := range names {
		if more := len(named) - mostNamed; more > 0 {
			named = append(named[:mostNamed], text.N(more, "{n} more", "{n} more"))
		}
		if len(named) > 0 {
			said = append(said, text.T(harms[harm], text.List(named)))
		}
	}
	return text.Join(append(said, text.T("Everything else has loaded."))...)
}
