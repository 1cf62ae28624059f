package scenes

import (
	"iter"
	"slices"
	"time"

	"pyramids/internal/text"
	"pyramids/scenes/kit/ui"
)

// Work repeats a small step of a search until it reports that it is done, or this frame has no more time
// to give. It makes at least one step, unless a page's event has used up the frame.
// A search in its own goroutine would freeze a web page.
func (s *Stage) Work(step func() (done bool)) bool {
	frame := time.Duration(s.seconds * float64(time.Second))
	share := min(max(leastShare, frame/3), mostShare)
	s.still = 0
	if s.frame.before > share {
		return false
	}
	done := step()
	for !done && s.frame.used() < share {
		done = step()
	}
	return done
}

// chore is work that the player waits for behind a dialog.
type chore struct {
	dialog Scene
	step   func() (done bool)
	then   func()
}

// stepsAtOnce lets a short chore end within the tap that began it, where a browser allows the most.
const stepsAtOnce = 40

// Await does work that may be long, and then calls then. The work must call pause often, which lets frames go by.
// A dialog shows meanwhile. If the player closes it, the work runs out unseen and then is not called.
func (s *Stage) Await(title string, work func(pause func()), then func()) {
	next, _ := iter.Pull(func(yield func(struct{}) bool) { work(func() { yield(struct{}{}) }) })
	step := func() bool {
		_, paused := next()
		return !paused
	}
	for range stepsAtOnce {
		if step() {
			then()
			return
		}
	}
	dialog := NewDialog(s, title, func(f *ui.Form) {
		f.Text(text.T("This may take a moment."))
		f.Footer = []ui.Button{{Label: text.T("Cancel"), Do: s.Pop}}
	})
	s.Push(dialog)
	s.chores = append(s.chores, chore{dialog, step, then})
}

// runChores works on the latest, as any earlier one has been cancelled or covered.
func (s *Stage) runChores() {
	if len(s.chores) == 0 {
		return
	}
	last := len(s.chores) - 1
	c := s.chores[last]
	covered := s.Top() != c.dialog && slices.Contains(s.stack, c.dialog)
	if covered || !s.Work(c.step) {
		return
	}
	s.chores = slices.Delete(s.chores, last, last+1)
	if s.Top() == c.dialog {
		s.Pop()
		c.then()
	}
}
