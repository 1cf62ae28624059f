package tween

// Step is one beat of a Timeline. Any of its functions may be nil.
type Step struct {
	Seconds float64
	Start   func()
	During  func(t float64) // t runs up to exactly 1
	End     func()
}

// Timeline plays steps one after another. However long a frame is, no step is skipped.
type Timeline struct {
	steps   []Step
	elapsed float64
	started bool
}

// Add puts steps at the end.
func (l *Timeline) Add(steps ...Step) { l.steps = append(l.steps, steps...) }

// Busy reports whether any step is left.
func (l *Timeline) Busy() bool { return len(l.steps) > 0 }

// Advance lets time pass.
func (l *Timeline) Advance(dt float64) {
	for l.Busy() {
		step := l.steps[0]
		if !l.started && step.Start != nil {
			step.Start()
		}
		l.started = true
		l.elapsed += dt
		if l.elapsed < step.Seconds {
			if step.During != nil {
				step.During(l.elapsed / step.Seconds)
			}
			return
		}
		dt = l.elapsed - step.Seconds
		l.steps, l.elapsed, l.started = l.steps[1:], 0, false
		if step.During != nil {
			step.During(1)
		}
		if step.End != nil {
			step.End()
		}
	}
}
