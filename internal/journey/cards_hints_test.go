package journey_test

import (
	"slices"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/challenge"
)

func (l cardLevel) hint(played []solitaire.Move) (finding challenge.Finding, steps int) {
	search := challenge.NewSearch(l.start, l.Goal, played, l.solution)
	for done := false; !done; steps++ {
		finding, done = search.Step()
	}
	return finding, steps
}

func (l cardLevel) after(t testing.TB, moves []solitaire.Move) solitaire.State {
	s := l.start
	for _, move := range moves {
		next, _, err := s.Apply(move)
		if err != nil {
			t.Fatal(l.ID, moves, err)
		}
		s = next
	}
	return s
}

// astray follows some of the solution, and then makes any moves, mostly removals, until the try is over.
func (l cardLevel) astray(t testing.TB, r *rules.Random, followed int) []solitaire.Move {
	played := slices.Clone(l.solution[:followed])
	for s := l.after(t, played); challenge.Judge(s, l.Goal, len(played)) == rules.Open; {
		moves := s.Moves()
		move := moves[min(r.Below(len(moves)), r.Below(len(moves)))]
		s, _, _ = s.Apply(move)
		played = append(played, move)
	}
	return played
}

// followHints asks afresh before each move, and takes moves back when it is told to.
func (l cardLevel) followHints(t testing.TB, played []solitaire.Move) []solitaire.Move {
	for hints := 0; !l.isMet(l.after(t, played)); hints++ {
		finding, _ := l.hint(played)
		if len(finding.Line) == 0 || hints > 0 && finding.Keep < len(played) || hints > 200 {
			t.Fatalf("%s: after %v, hint %d is %+v", l.ID, played, hints, finding)
		}
		played = append(played[:finding.Keep], finding.Line[0])
	}
	if !l.allows(len(played)) {
		t.Fatalf("%s: the hints took %d moves", l.ID, len(played))
	}
	return played
}

func TestCardHintsAloneReachTheGoal(t *testing.T) {
	r := rules.Random(1)
	for _, l := range cardLevels(t) {
		if len(l.followHints(t, nil)) > l.Par {
			t.Errorf("%s: hints from the start miss par", l.ID)
		}
		played := l.astray(t, &r, r.Below(len(l.solution)/2))
		l.followHints(t, slices.Clone(played[:r.Below(len(played))]))
		l.followHints(t, played)
	}
}

// BenchmarkCardHints asks for a hint at every move of each level's solution, and of tries that go astray.
func BenchmarkCardHints(b *testing.B) {
	var lost, gaveUp, mostSteps int
	var times []time.Duration
	var worst time.Duration
	r := rules.Random(2)
	for b.Loop() {
		for _, l := range cardLevels(b) {
			for _, played := range [][]solitaire.Move{l.solution, l.astray(b, &r, 0), l.astray(b, &r, r.Below(len(l.solution)/2))} {
				for count := range len(played) + 1 {
					began := time.Now()
					finding, steps := l.hint(played[:count])
					took := time.Since(began)
					// The least of three runs leaves out the time for which another program had the core.
					for again := 0; again < 2 && took > worst; again++ {
						began = time.Now()
						l.hint(played[:count])
						took = min(took, time.Since(began))
					}
					times = append(times, took)
					worst = max(worst, took)
					mostSteps = max(mostSteps, steps)
					switch {
					case finding.Proved:
						lost++
					case finding.Keep < count:
						gaveUp++
					}
				}
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "hints")
	b.ReportMetric(float64(lost), "proved-lost")
	b.ReportMetric(float64(gaveUp), "gave-up")
	b.ReportMetric(float64(mostSteps), "most-steps")
	b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*worst.Seconds(), "worst-ms")
}

// BenchmarkFollowingCardHints fails if a run of hints, from a try that has gone astray, ever turns back or misses the goal.
func BenchmarkFollowingCardHints(b *testing.B) {
	r := rules.Random(3)
	for b.Loop() {
		for _, l := range cardLevels(b) {
			played := l.astray(b, &r, r.Below(len(l.solution)/2))
			l.followHints(b, played[:r.Below(len(played)+1)])
		}
	}
}
