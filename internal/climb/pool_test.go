package climb

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pyramids/internal/ondemand"
	"pyramids/rules"
)

func thePool(t testing.TB) *Pool {
	pool, state := Puzzles.Get()
	if state != ondemand.Ready {
		t.Fatal("the desktop's pool is not ready at once")
	}
	return pool
}

// Climbs store their puzzles by id, so a released line must stay.
func TestThePoolStaysAsItIs(t *testing.T) {
	const want = "b5d533cbb20e60749cb0db50446c164bd32a32ef12f10548de049d67e19cb016"
	if got := fmt.Sprintf("%x", sha256.Sum256(PoolFile)); got != want {
		t.Error("pool.txt has the digest", got)
	}
}

func TestEveryPuzzleIsWrittenAsItIsRead(t *testing.T) {
	pool, count := thePool(t), 0
	for line := range bytes.Lines(PoolFile) {
		read, _ := readLine(string(line))
		found, _ := pool.Find(read.ID)
		if again, err := Line(found.Level(), found.Band); err != nil || again != string(line) {
			t.Fatalf("%s became %s (%v)", line, again, err)
		}
		count++
	}
	if count < 1500 || len(pool.byID) != count {
		t.Errorf("%d lines have %d ids", count, len(pool.byID))
	}
}

func TestADamagedPoolIsRefused(t *testing.T) {
	first, _, _ := bytes.Cut(PoolFile, []byte("\n"))
	for name, data := range map[string][]byte{
		"empty":        nil,
		"a web page":   []byte("<!doctype html>\n"),
		"cut short":    PoolFile[:len(PoolFile)-3],
		"one band":     slices.Concat(first, []byte("\n")),
		"no such band": slices.Concat(PoolFile, []byte("climb-0 9 escape 0 A B/C / left\n")),
	} {
		if _, err := ReadPool(data); err == nil {
			t.Error("took one that is", name)
		}
	}
}

func TestNoPuzzleComesTwiceWhileItsBandHasUnseenOnes(t *testing.T) {
	pool, seen := thePool(t), Seen{}
	for seed := range rules.Random(220) {
		var c Climb
		for range 23 {
			next := pool.Next(c, seen, seed)
			if next.Band != c.Band() || next != pool.Next(c, seen, seed) {
				t.Fatalf("after %d steps came %v, or not always", len(c), next)
			}
			if slices.ContainsFunc(c, func(s Step) bool { return s.Puzzle == next.ID }) {
				t.Fatalf("%s came twice in a climb", next.ID)
			}
			times := seen[next.ID]
			if slices.ContainsFunc(pool.In(next.Band), func(p Puzzle) bool { return seen[p.ID] < times }) {
				t.Fatalf("%s came again before another", next.ID)
			}
			seen[next.ID]++
			c, _ = c.After(Step{next.ID, Solved})
		}
	}
	if len(seen) != len(pool.byID) {
		t.Errorf("only %d came up", len(seen))
	}
}

func TestAGoalDoesNotFollowItselfInAFirstClimb(t *testing.T) {
	pool := thePool(t)
	for seed := range rules.Random(20) {
		var c Climb
		var last Puzzle
		for range 30 {
			next := pool.Next(c, nil, seed)
			if next.Goal.Kind == last.Goal.Kind {
				t.Fatalf("%s follows %s", next.ID, last.ID)
			}
			c, _ = c.After(Step{next.ID, Solved})
			last = next
		}
	}
}

func BenchmarkReadPool(b *testing.B) {
	for b.Loop() {
		if _, err := ReadPool(PoolFile); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkNextPuzzle chooses a puzzle and sets its game up, at every height in turn.
func BenchmarkNextPuzzle(b *testing.B) {
	pool, seen, seed := thePool(b), Seen{}, rules.Random(0)
	for b.Loop() {
		seed++
		next := pool.Next(make(Climb, seed%24), seen, seed)
		seen[next.ID]++
		next.Level().Start(rules.Player{})
	}
}

// Later climbs must use up the rest of the pool, nearly half of which is demolitions.
func TestNoKindOfGoalCrowdsAPlayersFirstClimbs(t *testing.T) {
	const climbs, length = 10, 12
	pool, seen := thePool(t), Seen{}
	for first := 1; first < 5*climbs; first += climbs {
		kinds := map[rules.GoalKind]int{}
		for seed := range climbs {
			var c Climb
			for range length {
				next := pool.Next(c, seen, rules.Random(first+seed))
				kinds[next.Goal.Kind]++
				seen[next.ID]++
				c, _ = c.After(Step{next.ID, Solved})
			}
		}
		t.Logf("climbs %d to %d: %v", first, first+climbs-1, kinds)
		if most := slices.Max(slices.Collect(maps.Values(kinds))); first == 1 && most > climbs*length/3 {
			t.Errorf("one kind came %d times in %d", most, climbs*length)
		}
	}
}
