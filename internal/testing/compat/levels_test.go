package compat

import (
	"bytes"
	"testing"

	"pyramids/internal/journey"
	"pyramids/rules"
)

func TestALevelKeepsItsStartAndItsGoal(t *testing.T) {
	printed := map[string][]byte{}
	for line := range bytes.Lines([]byte(run(t, nil, "puzzles"))) {
		printed[decode[struct{ ID string }](t, line).ID] = line
	}
	forEachSample(t, "levels", func(t *testing.T, released sample) {
		checkKept(t, released.Level, printed[released.Name])
		checkLevel(t, released)
	})
}

func TestADateKeepsItsPuzzle(t *testing.T) {
	forEachSample(t, "puzzles", func(t *testing.T, released sample) {
		checkKept(t, released.Level, []byte(run(t, nil, "puzzles", "--date", released.Name)))
		checkLevel(t, released)
	})
}

// checkLevel finds a level by its id, as stored tries and stars do.
func checkLevel(t *testing.T, released sample) {
	t.Helper()
	id := decode[struct{ ID journey.ID }](t, released.Level).ID
	level, found := journey.Find(id)
	if !found {
		t.Fatalf("there is no level %s", id)
	}
	checkKept(t, released.Level, rules.Encode(level))
}
