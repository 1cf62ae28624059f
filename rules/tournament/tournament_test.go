package tournament_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/tournament"
)

type seats = []rules.Seat

// traffic is how entrants come and go between rounds.
type traffic struct {
	name           string
	leaves, enters int // in percent
}

var traffics = []traffic{{"steady", 0, 0}, {"leavers", 12, 0}, {"exodus", 40, 0}, {"returners", 25, 50}}

// night is a tournament in play, with the rules stated again as plainly as can be.
type night struct {
	tournament.Tournament
	t    *testing.T
	name string
	luck rules.Random
}

func (n *night) fail(format string, values ...any) {
	n.t.Helper()
	n.t.Fatalf("%s: %s\n%+v", n.name, fmt.Sprintf(format, values...), n.Tournament)
}

func TestEverySizeKeepsTheRules(t *testing.T) {
	for entrants := 3; entrants <= 32; entrants++ {
		for size := 2; size <= 4; size++ {
			seeds := 1
			if size == 2 && entrants <= 10 {
				seeds = 12
			}
			for _, flow := range traffics {
				for seed := range seeds {
					n := night{t: t, name: fmt.Sprint(entrants, " at ", size, " ", flow.name, " ", seed), luck: rules.Random(1000*entrants + 100*size + seed)}
					n.Tournament = tournament.Tournament{Entrants: entrants, TableSize: size, Left: make([]bool, entrants)}
					n.play(flow)
				}
			}
		}
	}
}

func (n *night) play(flow traffic) {
	promised, stayers := n.Length(), n.present()
	for !n.Over() {
		seed := rules.Random(n.luck.Next())
		round := n.Draw(seed)
		if n.TableSize == 2 && !reflect.DeepEqual(round, n.Draw(seed)) {
			n.fail("one seed gives two draws")
		}
		n.checkSeating(round)
		if !n.RoundRobin() {
			n.checkFirstMoves(round)
		}
		if n.TableSize == 2 && !n.RoundRobin() {
			n.checkSwissDuels(round)
		}
		if n.TableSize > 2 {
			n.checkTables(round)
		}
		if repeats := n.repeats(round); repeats > 0 && n.TableSize == 2 && (n.RoundRobin() || flow.leaves == 0) {
			n.fail("%v has %d repeats", round, repeats)
		}
		n.playRound(round)
		n.checkStandings()
		for seat, left := range n.Left {
			n.Left[seat] = !left && n.luck.Below(100) < flow.leaves || left && n.luck.Below(100) >= flow.enters
		}
		stayers = slices.DeleteFunc(stayers, func(seat rules.Seat) bool { return n.Left[seat] })
		if len(n.Rounds) > promised || n.Length() > promised {
			n.fail("it runs past %d rounds", promised)
		}
	}
	if len(n.Rounds) < promised && len(n.present()) > 1 && (flow.leaves == 0 || !n.RoundRobin()) {
		n.fail("it ends before %d rounds", promised)
	}
	for i, a := range stayers {
		if flow.leaves == 0 && n.byes(a) > 1 {
			n.fail("%d has had two byes", a)
		}
		if n.RoundRobin() && flow.leaves == 0 && math.Abs(n.overShare(a)) > 0.5 {
			n.fail("%d has had %v first moves too many", a, n.overShare(a))
		}
		for _, b := range stayers[:i] {
			if n.RoundRobin() && n.met(a, b) != 1 {
				n.fail("%d and %d met %d times", a, b, n.met(a, b))
			}
		}
	}
}

func (n *night) playRound(round tournament.Round) {
	before := n.Standings()
	n.Rounds = append(n.Rounds, round)
	for i, game := range round.Games {
		if n.RoundOver() || n.Over() || !slices.Equal(before, n.Standings()) {
			n.fail("a round counts before it has ended")
		}
		var left []int
		for range game.Seats {
			left = append(left, n.luck.Below(6))
		}
		for _, own := range left {
			round.Games[i].Places = append(round.Games[i].Places, 1+slices.Index(slices.Sorted(slices.Values(left)), own))
		}
	}
}

func (n *night) present() (present seats) {
	for seat, left := range n.Left {
		if !left {
			present = append(present, rules.Seat(seat))
		}
	}
	return present
}

func (n *night) gamesOf(seat rules.Seat) (games []tournament.Game) {
	for _, round := range n.Rounds {
		for _, game := range round.Games {
			if slices.Contains(game.Seats, seat) {
				games = append(games, game)
			}
		}
	}
	return games
}

func (n *night) met(a, b rules.Seat) (times int) {
	for _, game := range n.gamesOf(a) {
		if slices.Contains(game.Seats, b) {
			times++
		}
	}
	return times
}

func (n *night) byes(seat rules.Seat) (byes int) {
	for _, round := range n.Rounds {
		if slices.Contains(round.Byes, seat) {
			byes++
		}
	}
	return byes
}

func (n *night) repeats(round tournament.Round) (repeats int) {
	for _, game := range round.Games {
		for i, a := range game.Seats {
			for _, b := range game.Seats[:i] {
				repeats += n.met(a, b)
			}
		}
	}
	return repeats
}

func (n *night) checkSeating(round tournament.Round) {
	all := slices.Clone(round.Byes)
	for _, game := range round.Games {
		if all = append(all, game.Seats...); len(game.Seats) < 2 || len(game.Seats) > n.TableSize {
			n.fail("%v is no game", game)
		}
	}
	if slices.Sort(all); !slices.Equal(all, n.present()) || len(round.Games) == 0 {
		n.fail("%v is not those present, once each", round)
	}
}

func (n *night) overShare(seat rules.Seat) (firsts float64) {
	for _, game := range n.gamesOf(seat) {
		if firsts -= 1 / float64(len(game.Seats)); game.Seats[0] == seat {
			firsts++
		}
	}
	return firsts
}

func (n *night) checkFirstMoves(round tournament.Round) {
	for _, game := range round.Games {
		for i, seat := range game.Seats[1:] {
			if n.overShare(game.Seats[i]) > n.overShare(seat)+1e-9 {
				n.fail("in %v, %d is due to move earlier", game, seat)
			}
		}
	}
}

// fewestRepeats tries every way to pair the seats.
func (n *night) fewestRepeats(field seats) int {
	if len(field) == 0 {
		return 0
	}
	fewest := math.MaxInt
	for i := 1; i < len(field) && fewest > 0; i++ {
		fewest = min(fewest, n.met(field[0], field[i])+n.fewestRepeats(slices.Concat(field[1:i], field[i+1:])))
	}
	return fewest
}

func (n *night) checkSwissDuels(round tournament.Round) {
	present, repeats, place := n.present(), n.repeats(round), map[rules.Seat]int{}
	points := map[rules.Seat]float64{}
	for _, line := range n.Standings() {
		place[line.Seat], points[line.Seat] = line.Place, line.Points
	}
	if len(round.Byes) != len(present)%2 || len(round.Byes) == 0 && repeats != n.fewestRepeats(present) {
		n.fail("%v has needless byes or repeats", round)
	}
	for _, bye := range round.Byes {
		for i, other := range present {
			if n.byes(other) < n.byes(bye) {
				n.fail("%d has another bye before %d", bye, other)
			}
			if n.byes(other) > n.byes(bye) {
				continue
			}
			instead := n.fewestRepeats(slices.Concat(present[:i], present[i+1:]))
			if instead < repeats || instead == repeats && place[other] > place[bye] {
				n.fail("in %v, the bye belongs to %d", round, other)
			}
		}
	}
	for _, upper := range round.Games {
		for _, lower := range round.Games {
			for _, turn := range [][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
				a, b, c, d := upper.Seats[turn[0]], upper.Seats[1-turn[0]], lower.Seats[turn[1]], lower.Seats[1-turn[1]]
				if place[a] < min(place[c], place[d]) && points[c] > points[b] && n.met(a, c)+n.met(b, d) <= n.met(a, b)+n.met(c, d) {
					n.fail("in %v, %d could have had %d, who is nearer", round, a, c)
				}
			}
		}
	}
}

// checkTables holds larger tables to what their search promises: no one swap saves a repeat.
func (n *night) checkTables(round tournament.Round) {
	if len(round.Byes) > 0 || (len(round.Games)-1)*n.TableSize >= len(n.present()) {
		n.fail("%v has byes, or too many tables", round)
	}
	for at, a := range round.Games {
		for _, b := range round.Games[:at] {
			both := tournament.Round{Games: []tournament.Game{a, b}}
			if gap := len(a.Seats) - len(b.Seats); gap < -1 || gap > 1 {
				n.fail("%v is uneven", round)
			}
			repeats := n.repeats(both)
			for k := 0; repeats > 0 && k < len(a.Seats)*len(b.Seats); k++ {
				x, y := &a.Seats[k%len(a.Seats)], &b.Seats[k/len(a.Seats)]
				if *x, *y = *y, *x; n.repeats(both) < repeats {
					n.fail("a swap in %v saves a repeat", round)
				}
				*x, *y = *y, *x
			}
		}
	}
}

// against adds up something for each game and rival of a seat, given their share of the game's point and whether they won.
func (n *night) against(seat rules.Seat, worth func(rival rules.Seat, share float64, won bool) float64) (sum float64) {
	for _, game := range n.gamesOf(seat) {
		own := game.Places[slices.Index(game.Seats, seat)]
		for i, rival := range game.Seats {
			share := map[bool]float64{true: 1}[own < game.Places[i]] + map[bool]float64{true: 0.5}[own == game.Places[i]]
			if rival != seat {
				sum += worth(rival, share/float64(len(game.Seats)-1), own < game.Places[i])
			}
		}
	}
	return sum
}

func (n *night) checkStandings() {
	keys := make([][4]float64, n.Entrants)
	worths := []func(seat, rival rules.Seat, share float64, won bool) float64{
		func(_, _ rules.Seat, share float64, _ bool) float64 { return share },
		func(_, rival rules.Seat, _ float64, _ bool) float64 { return keys[rival][0] },
		func(_, rival rules.Seat, _ float64, won bool) float64 {
			return map[bool]float64{true: keys[rival][0]}[won]
		},
		func(seat, rival rules.Seat, share float64, _ bool) float64 {
			return map[bool]float64{true: share}[slices.Equal(keys[seat][:3], keys[rival][:3])]
		},
	}
	for k, worth := range worths {
		for seat := range rules.Seat(n.Entrants) {
			sum := n.against(seat, func(rival rules.Seat, share float64, won bool) float64 { return worth(seat, rival, share, won) })
			if k == 0 {
				sum += float64(n.byes(seat))
			}
			keys[seat][k] = math.Round(sum*12) / 12
		}
	}
	var want []tournament.Standing
	for seat, key := range keys {
		line := tournament.Standing{Seat: rules.Seat(seat), Place: 1, Points: key[0], Opposition: key[1], Conquests: key[2], Direct: key[3], Left: n.Left[seat]}
		for _, other := range keys {
			if slices.Compare(other[:], key[:]) > 0 {
				line.Place++
			}
		}
		want = append(want, line)
	}
	slices.SortStableFunc(want, func(a, b tournament.Standing) int { return a.Place - b.Place })
	if got := n.Standings(); !slices.Equal(got, want) {
		n.fail("the standings are %v, not %v", got, want)
	}
}

func TestTheLengthsAreThoseOfTheManual(t *testing.T) {
	for _, c := range [][3]int{{3, 2, 3}, {4, 2, 3}, {5, 2, 5}, {6, 2, 5}, {7, 2, 4}, {16, 2, 4}, {17, 2, 5}, {32, 2, 5}, {3, 4, 3}, {16, 3, 3}, {17, 3, 4}, {32, 4, 4}} {
		if got := (tournament.Tournament{Entrants: c[0], TableSize: c[1]}).Length(); got != c[2] {
			t.Errorf("%d at tables of %d play %d rounds, not %d", c[0], c[1], got, c[2])
		}
	}
}

func TestLargerTablesSeatTheWinnersTogether(t *testing.T) {
	n := tournament.Tournament{Entrants: 16, TableSize: 4}
	first := n.Draw(1)
	for i := range first.Games {
		first.Games[i].Places = []int{1, 2, 3, 4}
	}
	n.Rounds = append(n.Rounds, first)
	points := map[rules.Seat]float64{}
	for _, line := range n.Standings() {
		points[line.Seat] = line.Points
	}
	for _, game := range n.Draw(2).Games {
		if slices.ContainsFunc(game.Seats, func(seat rules.Seat) bool { return points[seat] != points[game.Seats[0]] }) {
			t.Errorf("%v mixes points %v", game.Seats, points)
		}
	}
}

// BenchmarkDraw draws the last round of the largest tournaments.
func BenchmarkDraw(b *testing.B) {
	for size := 2; size <= 4; size++ {
		n := tournament.Tournament{Entrants: 32, TableSize: size}
		for len(n.Rounds) < n.Length()-1 {
			round := n.Draw(1)
			for i, game := range round.Games {
				round.Games[i].Places = []int{1, 2, 3, 4}[:len(game.Seats)]
			}
			n.Rounds = append(n.Rounds, round)
		}
		b.Run(fmt.Sprint("tables of ", size), func(b *testing.B) {
			for b.Loop() {
				n.Draw(1)
			}
		})
	}
}
