package scenes

import (
	"pyramids/internal/journey"
	"pyramids/internal/store"
	"pyramids/internal/text"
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
