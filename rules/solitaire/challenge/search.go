package challenge

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// searchWork is all that a search may do. Each position that it looks at may use two thirds of what is left.
const searchWork = 900_000

// Finding is the way to a goal from a try that is under way.
type Finding struct {
	// Keep is how many of the moves played can stand. It is all of them if the goal can still be met,
	// and otherwise leads to the latest position from which the search found that it can.
	Keep int
	// Proved says that the goal cannot be met after all the moves played. It is false if the search gave up.
	Proved bool
	// NextLoses says that the very move after those kept is proved to lose.
	NextLoses bool
	// Line goes from the kept position to the goal, within the goal's moves. It is the shortest, unless that was slow to find.
	Line []solitaire.Move
}

// Search finds a hint. It sees the face-down cards.
type Search struct {
	goal      rules.Goal
	played    []solitaire.Move
	positions []solitaire.State // after each number of the moves played
	finding   Finding
	probe     probe
	// at is the position being probed, and lost is the earliest from which no line was found.
	at, lost int
	done     bool
}

// NewSearch starts from the moves played so far. The solution is any line that meets the goal from the start, and makes
// sure of an answer. Without one, a Finding may have no Line.
func NewSearch(start solitaire.State, goal rules.Goal, played, solution []solitaire.Move) *Search {
	s := &Search{goal: goal, positions: replay(start, played)}
	s.lost = len(s.positions)
	s.played = slices.Clone(played[:s.lost-1])
	s.join(solution)
	s.done = len(solution) > 0 && s.finding.Keep == len(s.played)
	if !s.done {
		s.probe.descent = newDescent(start, goal)
		s.look(len(s.played))
	}
	return s
}

// replay gives the start and the position after each move, as far as the rules allow them.
func replay(start solitaire.State, moves []solitaire.Move) []solitaire.State {
	positions := append(make([]solitaire.State, 0, len(moves)+1), start)
	for i, m := range moves {
		next, _, err := positions[i].Apply(m)
		if err != nil {
			break
		}
		positions = append(positions, next)
	}
	return positions
}

// join finds the latest position that is on the solution too, with enough moves left to follow it.
func (s *Search) join(solution []solitaire.Move) {
	known := replay(s.positions[0], solution)
	for played, position := range slices.Backward(s.positions) {
		at := slices.Index(known, position)
		if at >= 0 && len(solution)-at <= movesLeft(s.goal, played) {
			s.finding = Finding{Keep: played, Line: slices.Clone(solution[at:])}
			return
		}
	}
}

func (s *Search) look(at int) {
	s.at = at
	allowance := (searchWork - s.probe.descent.work) * 2 / 3
	s.probe.start(s.positions[at], movesLeft(s.goal, at), allowance, s.goal.Kind == rules.GoalWin)
}

// Step does a short piece of the work, and gives the finding once it is done.
func (s *Search) Step() (Finding, bool) {
	if !s.done {
		s.probe.step()
		if s.probe.done() {
			s.narrow()
		}
	}
	if !s.done {
		return Finding{}, false
	}
	return s.finding, true
}

// narrow bisects the moves played, since no move brings a lost goal back within reach.
func (s *Search) narrow() {
	f := &s.finding
	if s.probe.stage == found {
		f.Keep, f.Line = s.at, s.probe.line
	} else {
		s.lost, f.NextLoses = s.at, s.probe.stage == impossible
		f.Proved = f.Proved || s.probe.stage == impossible
	}
	// The line may go the way that the player went, even through positions at which the search gave up.
	for f.Keep < len(s.played) && len(f.Line) > 0 && f.Line[0] == s.played[f.Keep] {
		f.Keep, f.Line = f.Keep+1, f.Line[1:]
	}
	s.done = s.lost-f.Keep <= 1
	if !s.done {
		s.look((f.Keep + s.lost) / 2)
	}
}
