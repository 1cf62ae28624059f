package journey_test

import (
	"flag"
	"slices"
	"testing"

	"pyramids/internal/climb"
	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// The Climb's puzzles are proved here, beside the plain search.

var wholePool = flag.Bool("whole-pool", false, "prove and measure every puzzle of the Climb, and not a sample")

func climbPool(t *testing.T) *climb.Pool {
	pool, err := climb.ReadPool(climb.PoolFile)
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

func climbLevels(pool *climb.Pool, band climb.Band) (levels []journey.Level) {
	for _, puzzle := range pool.In(band) {
		levels = append(levels, puzzle.Level())
	}
	return levels
}

// climbSample is some of a band's puzzles, or all of them if the flag says so.
func climbSample(pool *climb.Pool, band climb.Band, size int) []journey.Level {
	levels, random := climbLevels(pool, band), rules.Random(band)
	if *wholePool {
		return levels
	}
	rules.Shuffle(&random, levels)
	return levels[:size]
}

func TestTheClimbsPuzzlesAreProved(t *testing.T) {
	pool := climbPool(t)
	for band := climb.Band(1); band <= climb.Bands; band++ {
		for _, l := range climbSample(pool, band, 10) {
			if band < climb.FirstHardBand {
				proveTiles(t, l, easyStandard)
			} else {
				proveTiles(t, l, hardStandard)
			}
		}
	}
}

func TestTheClimbsPuzzlesAreNewAndOfferAChoice(t *testing.T) {
	pool, boards := climbPool(t), map[flaming.Board]journey.ID{}
	for _, l := range slices.Concat(tileLevels(), dailyPuzzles()) {
		boards[*new(startOf(t, l.Record).View(0)).Board()] = l.ID
	}
	for band := climb.Band(1); band <= climb.Bands; band++ {
		for _, l := range climbLevels(pool, band) {
			view := startOf(t, l.Record).View(0)
			if other, repeated := boards[*view.Board()]; repeated {
				t.Errorf("%s repeats %s", l.ID, other)
			}
			boards[*view.Board()] = l.ID
			if band >= climb.FirstHardBand && (len(view.Board().Spots()) < 2 || len(view.Moves()) < 8) {
				t.Errorf("%s offers only %v", l.ID, view.Moves())
			}
			twoTurns := l.Goal.Kind == rules.GoalTrap || l.Goal == rules.Goal{Kind: rules.GoalWin, Count: 2}
			if band == climb.Bands && !twoTurns {
				t.Errorf("%s looks only one turn ahead", l.ID)
			}
		}
	}
}
