package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

type costedPlayer func(flaming.State, *rules.Random) flaming.Move

func playerOfLevel(level rules.Level) costedPlayer {
	return func(s flaming.State, _ *rules.Random) flaming.Move { return Choose(actorView(s), level) }
}

func randomPlayer(s flaming.State, random *rules.Random) flaming.Move {
	moves := s.Moves()
	return moves[random.Below(len(moves))]
}

// positionsToCost is the positions of games for every number of players, with the Curse and without.
func positionsToCost(t testing.TB, player costedPlayer, fireDie bool, games int) (all []flaming.State) {
	const mostMoves = 400
	for game := range games {
		options := flaming.Options{Players: flaming.MinPlayers + game%5, Curse: game%2 == 0, FireDie: fireDie}
		s := flaming.NewGame(rules.Deal(game+1), options).Now()
		random := rules.Random(game)
		for moves := 0; moves < mostMoves && s.Winner() == rules.NoSeat; moves++ {
			all = append(all, s)
			s, _ = apply(t, s, player(s, &random))
		}
	}
	return all
}

func BenchmarkCosts(b *testing.B) {
	for _, kind := range []struct {
		name   string
		player costedPlayer
	}{
		{"novice", playerOfLevel(rules.Novice)},
		{"adept", playerOfLevel(rules.Adept)},
		{"random", randomPlayer},
	} {
		for _, die := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/die=%v", kind.name, die), func(b *testing.B) {
				timeCosts(b, positionsToCost(b, kind.player, die, 100))
			})
		}
	}
}

// timeCosts keeps each step's best time over the rounds, to leave out what other programs took.
func timeCosts(b *testing.B, states []flaming.State) {
	stepTimes := make([][]time.Duration, len(states))
	for b.Loop() {
		for i, s := range states {
			times := costStepTimes(s)
			for step, before := range stepTimes[i] {
				times[step] = min(times[step], before)
			}
			stepTimes[i] = times
		}
	}
	totals := make([]time.Duration, len(states))
	for i, times := range stepTimes {
		for _, took := range times {
			totals[i] += took
		}
	}
	slices.Sort(totals)
	b.ReportMetric(float64(len(totals)), "positions")
	b.ReportMetric(1000*totals[len(totals)/2].Seconds(), "median-ms")
	b.ReportMetric(1000*totals[len(totals)*99/100].Seconds(), "p99-ms")
	b.ReportMetric(1000*slices.Max(totals).Seconds(), "worst-ms")
	b.ReportMetric(1000*slices.Max(slices.Concat(stepTimes...)).Seconds(), "worst-ms/step")
}

// costStepTimes costs every legal move. A move's first step includes NewCosting.
func costStepTimes(s flaming.State) (times []time.Duration) {
	view := actorView(s)
	for _, move := range s.Moves() {
		start := time.Now()
		costing := NewCosting(view, move)
		for exact := false; !exact; start = time.Now() {
			_, exact = costing.Step()
			times = append(times, time.Since(start))
		}
	}
	return times
}
