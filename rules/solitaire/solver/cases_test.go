package solver

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

type knownCase struct {
	position solitaire.State
	winnable bool
}

func everyOptionSet() (all []solitaire.Options) {
	for _, goal := range []solitaire.Goal{solitaire.Classic, solitaire.Relaxed} {
		for redeals := range solitaire.MaxRedeals + 1 {
			all = append(all, solitaire.Options{Win: goal, Redeals: redeals})
		}
	}
	return all
}

func dealt(deal rules.Deal, o solitaire.Options) solitaire.State {
	return solitaire.Start(solitaire.Shuffle(deal), o)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rows(data []byte) (all [][]string) {
	for line := range strings.Lines(string(data)) {
		all = append(all, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return all
}

func numberedCases() (cases []knownCase) {
	for _, row := range rows(must(os.ReadFile("testdata/solitaire-verdicts.tsv"))) {
		o := solitaire.Options{Win: solitaire.Goal(row[1]), Redeals: must(strconv.Atoi(row[2]))}
		cases = append(cases, knownCase{dealt(must(rules.ParseDeal(row[0])), o), row[3] == "winnable"})
	}
	return cases
}

func publicRows(tb testing.TB, name string) [][]string {
	data, err := os.ReadFile("../../../../shared/public/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skip("the public decks are not beside the repository")
	}
	return rows(must(data, err))
}

func publicCases(tb testing.TB) (cases []knownCase) {
	o := solitaire.Options{Win: solitaire.Relaxed, Redeals: 2}
	for _, row := range publicRows(tb, "decks.tsv") {
		cases = append(cases, knownCase{solitaire.Start(must(solitaire.ParseDeck(row[0])), o), row[1] == "winnable"})
	}
	return cases
}

// checkLine fails unless the line wins, with a removal after each redeal and at its end.
// A fresh game's first pass must have one too. A spread stock is excused, since a pass reorders it.
func checkLine(t *testing.T, position solitaire.State, line []solitaire.Move) {
	t.Helper()
	view := position.View(0)
	idle := len(slices.Concat(view.Wastes...)) == 0 && view.Drawn == solitaire.NoCard
	reorders := position.Layout().Stock == solitaire.Spread
	for i, move := range line {
		var err error
		if position, _, err = position.Apply(move); err != nil {
			t.Fatalf("move %d of %v: %v", i+1, line, err)
		}
		if move.Action == solitaire.Redeal && idle && !reorders {
			t.Fatalf("move %d of %v ends an idle pass", i+1, line)
		}
		if move.Action != solitaire.Draw {
			idle = move.Action == solitaire.Redeal
		}
	}
	if position.Status() != solitaire.Won {
		t.Fatalf("%v does not win", line)
	}
}

func checkCase(t *testing.T, s *Solver, c knownCase) {
	t.Helper()
	line, winnable := s.Solve(c.position)
	if winnable != c.winnable {
		t.Fatalf("winnable is %v for %s under %s", winnable, rules.Encode(c.position), ruletest.Name(c.position.Options()))
	}
	if winnable {
		checkLine(t, c.position, line)
	}
}

func TestNumberedVerdicts(t *testing.T) {
	var s Solver
	for _, c := range numberedCases() {
		checkCase(t, &s, c)
	}
}

func TestPublicVerdicts(t *testing.T) {
	var s Solver
	for _, c := range publicCases(t) {
		checkCase(t, &s, c)
	}
}

func TestPublicArcadeVerdicts(t *testing.T) {
	var s Solver
	for _, row := range publicRows(t, "shortest.tsv") {
		position := solitaire.Start(must(solitaire.ParseDeck(row[0])), solitaire.Arcade.Options())
		checkCase(t, &s, knownCase{position, row[1] != "0"})
	}
}
