package bot

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

var (
	coachGames = flag.Int("coach-games", 0, "measure the coach on this many games")
	coachDeal  = flag.Int("coach-deal", 500_001, "the first deal to measure the coach on; it was tuned on deals below 100,000")
	coachKeep  = flag.String("coach-keep", "", "a folder that keeps the played games for the next run")
)

const longestMeasured = 3000 // moves

// measuredTable makes half of the games duels, and gives one in five the die.
func measuredTable(deal int) flaming.Options {
	return flaming.Options{Players: []int{2, 3, 2, 4, 2, 4, 2, 6}[deal%8], Curse: true, FireDie: deal%5 == 0}
}

func playMove(t testing.TB, game *flaming.Game, move flaming.Move) {
	t.Helper()
	_, err := game.Play(move)
	if err != nil {
		t.Fatal(err)
	}
}

func playOn(t testing.TB, game *flaming.Game, level rules.Level) *flaming.Game {
	t.Helper()
	for game.Now().Winner() == rules.NoSeat && len(game.Played()) < longestMeasured {
		playMove(t, game, Choose(actorView(game.Now()), level))
	}
	return game
}

// keptGame plays a game only if an earlier run has not.
func keptGame(t *testing.T, name string, play func() *flaming.Game) *flaming.Game {
	t.Helper()
	if *coachKeep == "" {
		return play()
	}
	path := filepath.Join(*coachKeep, name+".json")
	data, err := os.ReadFile(path)
	if err != nil {
		data = rules.Encode(play().Record())
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	record, err := rules.ReadRecord(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	game, err := flaming.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// chanceOf is what Analyse gives for one move, without the work on the others.
func chanceOf(s flaming.State, move flaming.Move) float64 {
	view := actorView(s)
	a := newAppraisal(&view, []flaming.Move{move}, analysisGuessesFor(len(view.Moves())), 0)
	for !a.done() {
		a.step()
	}
	return fraction(a.ratings()[0].chance)
}

type fifths [5]struct{ moves, chance, wins float64 }

func (f *fifths) add(chance float64, won bool) {
	fifth := &f[min(int(chance*5), 4)]
	fifth.moves++
	fifth.chance += chance
	if won {
		fifth.wins++
	}
}

func (f *fifths) String() (text string) {
	for _, fifth := range f {
		text += fmt.Sprintf(" | %5.0f moves, said %4.1f won %4.1f", fifth.moves, 100*fifth.chance/fifth.moves, 100*fifth.wins/fifth.moves)
	}
	return text
}

func TestMeasureCalibration(t *testing.T) {
	if *coachGames == 0 {
		t.Skip("this takes minutes, so it runs only with -coach-games")
	}
	const sampleOdds = 8
	var all, duels, crowds fifths
	for n, level := range []rules.Level{rules.Novice, rules.Adept, rules.Builder, rules.Architect, rules.Vizier, rules.Master} {
		var own fifths
		for i := range *coachGames {
			deal := *coachDeal + n**coachGames + i
			game := keptGame(t, fmt.Sprint(level, "-", deal), func() *flaming.Game {
				return playOn(t, flaming.NewGame(rules.Deal(deal), measuredTable(deal)), level)
			})
			if game.Now().Winner() == rules.NoSeat {
				t.Logf("%v did not finish deal %d", level, deal)
				continue
			}
			table := &crowds
			if game.Options.Players == 2 {
				table = &duels
			}
			random := rules.Random(deal)
			for index, move := range game.Played() {
				if random.Below(sampleOdds) > 0 {
					continue
				}
				s := game.After(index)
				chance := chanceOf(s, move)
				for _, f := range []*fifths{&all, &own, table} {
					f.add(chance, game.Now().Winner() == s.Actor())
				}
			}
		}
		t.Logf("%-9v%v", level, &own)
	}
	t.Logf("duels    %v", &duels)
	t.Logf("crowds   %v", &crowds)
	t.Logf("all      %v", &all)
	for i, fifth := range all {
		gap := (fifth.chance - fifth.wins) / fifth.moves
		if fifth.moves < 200 || gap < -0.07 || gap > 0.07 {
			t.Errorf("fifth %d has %.0f moves, and is %.1f points out", i+1, fifth.moves, 100*gap)
		}
	}
}

// blunders is the moves that must take at least four tiles more than Master's, if the game hangs in the balance.
func blunders(s flaming.State, masters flaming.Move) []flaming.Move {
	view := actorView(s)
	cost := LeastCost(view, masters)
	dear := slices.DeleteFunc(view.Moves(), func(m flaming.Move) bool { return LeastCost(view, m).Tiles < cost.Tiles+4 })
	if cost.Roll || len(dear) == 0 {
		return nil
	}
	chance := chanceOf(s, masters)
	if chance < 0.2 || chance > 0.8 {
		return nil
	}
	return dear
}

// plantedGame is between Masters, but for one blunder at the first opening after a random move. Its ID is that
// move's index, or empty if there was no opening.
func plantedGame(t *testing.T, deal int) *flaming.Game {
	t.Helper()
	game := flaming.NewGame(rules.Deal(deal), measuredTable(deal))
	random := rules.Random(deal)
	earliest := random.Below(50)
	for game.Now().Winner() == rules.NoSeat && len(game.Played()) < longestMeasured {
		move := Choose(actorView(game.Now()), rules.Master)
		if len(game.Played()) >= earliest && game.ID == "" {
			dear := blunders(game.Now(), move)
			if len(dear) > 0 {
				move = dear[random.Below(len(dear))]
				game.ID = fmt.Sprint(len(game.Played()))
			}
		}
		playMove(t, game, move)
	}
	return game
}

func finishedReview(game *flaming.Game, seats ...rules.Seat) *Review {
	r := NewReview(game, seats)
	for !r.Step() {
	}
	return r
}

func TestMeasureBlunders(t *testing.T) {
	if *coachGames == 0 {
		t.Skip("this takes minutes, so it runs only with -coach-games")
	}
	var planted, found, own, accused int
	for deal := *coachDeal; deal < *coachDeal+*coachGames; deal++ {
		game := keptGame(t, fmt.Sprint("planted-", deal), func() *flaming.Game { return plantedGame(t, deal) })
		var index int
		_, err := fmt.Sscan(game.ID, &index)
		if err != nil {
			continue
		}
		// Master's own moves are counted at another seat, where no blunder uses up one of the three places.
		culprit := game.After(index).Actor()
		innocent := (culprit + 1) % rules.Seat(game.Options.Players)
		r := finishedReview(game, culprit, innocent)
		planted++
		if slices.ContainsFunc(r.TurningPoints(culprit), func(p TurningPoint) bool { return p.Index == index && !p.Luck }) {
			found++
		}
		for _, p := range r.TurningPoints(innocent) {
			if !p.Luck {
				accused++
			}
		}
		for i := range game.Played() {
			if game.After(i).Actor() == innocent {
				own++
			}
		}
	}
	t.Logf("named %d of %d planted blunders (%.1f%%)", found, planted, 100*float64(found)/float64(planted))
	t.Logf("named %d of %d moves of Master's own (%.1f%%)", accused, own, 100*float64(accused)/float64(own))
	if 100*found < 85*planted || 100*accused > 3*own {
		t.Error("wanted at least 85% and at most 3%")
	}
}

// TestMeasureReviewTime keeps each step's best time of a few rounds, to leave out the machine's other work.
func TestMeasureReviewTime(t *testing.T) {
	if *coachGames == 0 {
		t.Skip("this takes minutes, so it runs only with -coach-games")
	}
	var reviews, steps, hints []time.Duration
	for deal := *coachDeal; deal < *coachDeal+*coachGames; deal++ {
		game := keptGame(t, fmt.Sprint("planted-", deal), func() *flaming.Game { return plantedGame(t, deal) })
		var total time.Duration
		for _, step := range bestTimes(func() []time.Duration { return timedSteps(game) }) {
			steps = append(steps, step)
			total += step
		}
		reviews = append(reviews, total)
		hints = append(hints, bestTimes(func() []time.Duration { return timedHints(game) })...)
	}
	slices.Sort(reviews)
	slices.Sort(steps)
	t.Logf("a review: median %v, worst %v", reviews[len(reviews)/2], slices.Max(reviews))
	t.Logf("a step: median %v, 99.9%% within %v, worst %v", steps[len(steps)/2], steps[len(steps)*999/1000], slices.Max(steps))
	t.Logf("a hint's reason: worst of %d %v", len(hints), slices.Max(hints))
	if reviews[len(reviews)/2] > 5*time.Second {
		t.Error("wanted a median within 5 s")
	}
}

func timedSteps(game *flaming.Game) (times []time.Duration) {
	r := NewReview(game, []rules.Seat{0})
	for done := false; !done; {
		start := time.Now()
		done = r.Step()
		times = append(times, time.Since(start))
	}
	return times
}

func timedHints(game *flaming.Game) (times []time.Duration) {
	for i, move := range game.Played() {
		start := time.Now()
		WhyGood(actorView(game.After(i)), move)
		times = append(times, time.Since(start))
	}
	return times
}

func bestTimes(round func() []time.Duration) []time.Duration {
	const rounds = 5
	best := round()
	for range rounds - 1 {
		for i, again := range round() {
			best[i] = min(best[i], again)
		}
	}
	return best
}
