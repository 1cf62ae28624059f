package journey_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"testing"
	"unicode/utf8"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// Progress is stored by id, so a level that has been released must stay as it is.
func TestTheCardChallengesNeverChange(t *testing.T) {
	const released = "d7820924c1bcf924b82c2ed98b4a90de68975249c9c32c15aec2fc2474c6b854"
	data, err := os.ReadFile("levels/cards.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	digest := fmt.Sprintf("%x", sha256.Sum256(data))
	if digest != released {
		t.Errorf("the digest is %s", digest)
	}
}

func TestCardChallengesAreInOrderAndWhole(t *testing.T) {
	for i, l := range cardLevels(t) {
		stretch := i/journey.BankSize + 1
		if l.Stretch != stretch || string(l.ID) != fmt.Sprintf("cards-%d-%d", stretch, i%journey.BankSize+1) {
			t.Errorf("level %d is %s, in stretch %d", i, l.ID, l.Stretch)
		}
		if l.Record.Deal == 0 || len(l.Record.Moves) > 0 {
			t.Errorf("%s is not a numbered deal with no moves", l.ID)
		}
		if l.Title() == "" || utf8.RuneCountInString(l.Title()) > 22 {
			t.Errorf("%s has the title %q", l.ID, l.Title())
		}
		if l.start.Options().Unlimited && l.Goal.Moves == 0 {
			t.Errorf("%s has a limit on neither moves nor redeals", l.ID)
		}
	}
}

func TestCardChallengesAreVaried(t *testing.T) {
	type task struct {
		options solitaire.Options
		goal    rules.Goal
	}
	variants, kinds, limited := map[solitaire.Variant]int{}, map[rules.GoalKind]int{}, 0
	tasks, deals, titles := map[task]bool{}, map[rules.Deal]bool{}, map[string]bool{}
	for _, l := range cardLevels(t) {
		own := task{l.start.Options(), l.Goal}
		if tasks[own] || deals[l.Record.Deal] || titles[l.Title()] {
			t.Errorf("%s repeats the rules and goal, the deal or the title of another", l.ID)
		}
		tasks[own], deals[l.Record.Deal], titles[l.Title()] = true, true, true
		variants[own.options.Variant]++
		kinds[l.Goal.Kind]++
		limited += min(1, l.Goal.Moves)
	}
	for _, variant := range solitaire.Variants() {
		if variants[variant] < 3 {
			t.Errorf("%v comes %d times", variant, variants[variant])
		}
	}
	for _, kind := range []rules.GoalKind{rules.GoalWin, rules.GoalScore, rules.GoalCards} {
		if kinds[kind] < 8 {
			t.Errorf("%v comes %d times", kind, kinds[kind])
		}
	}
	if limited < 12 || limited > 30 {
		t.Errorf("%d levels limit the moves", limited)
	}
}

func TestTheFirstCardChallengesAreShortAndFamiliar(t *testing.T) {
	for _, l := range cardLevels(t)[:journey.BankSize] {
		variant := l.start.Options().Variant
		if len(l.solution) < 10 || len(l.solution) > 20 || variant != solitaire.ClassicPyramid && variant != solitaire.Arcade {
			t.Errorf("%s is %d moves of %v", l.ID, len(l.solution), variant)
		}
	}
}
