package local

import (
	"slices"

	"pyramids/rules/solitaire/dynasty"
)

// story is all that a journal's steps come to.
type story struct {
	run    dynasty.Run
	toBeat int
	stuck  bool // the last move ended the run
	// points is what each pyramid that has been laid out has scored.
	points []int
}

// retell ends a run at its closing step, or at any that makes no sense.
func retell(n dynasty.Number, steps []string) story {
	s := story{run: dynasty.Start(n)}
	for _, written := range steps[1:] {
		step, err := dynasty.ParseStep(written)
		if err == nil {
			err = s.apply(step)
		}
		if err != nil && !scans(written, targetStep, &s.toBeat) {
			s.run.Phase = dynasty.Over
			break
		}
	}
	return s
}

func (s *story) apply(step dynasty.Step) error {
	next, _, err := s.run.Apply(step)
	if err != nil {
		return err
	}
	s.points = slices.Clone(s.points)
	if step.Kind == dynasty.Lay {
		s.points = append(s.points, 0)
	} else if next.Score != s.run.Score {
		s.points[len(s.points)-1] += next.Score - s.run.Score
	}
	s.run, s.stuck = next, step.Kind == dynasty.Play && next.Phase == dynasty.Over
	return nil
}
