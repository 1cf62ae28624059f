package shortest

import (
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// solverSteps keeps a question to the solver short, and so its memory small. Unanswered, it prunes nothing.
const solverSteps = 200

// isLost reports whether the solver, which is far quicker as it counts no moves, proves that a state cannot be won.
func (s *Searcher) isLost(state solitaire.State) bool {
	s.solver.Start(state)
	for range solverSteps {
		verdict := s.solver.Step()
		if verdict != solver.Unknown {
			return verdict == solver.Unwinnable
		}
	}
	return false
}
