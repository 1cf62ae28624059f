package main

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"pyramids/internal/climb"
	"pyramids/rules"
)

func TestThePicksGiveTheJourneysLevels(t *testing.T) {
	committed, err := os.ReadFile("../../internal/journey/levels/tiles.jsonl")
	if err != nil || !bytes.Equal(journeyLines(), committed) {
		t.Errorf("the generator no longer writes tiles.jsonl (%v)", err)
	}
}

func TestTheHuntsStillFindTheClimbsPuzzles(t *testing.T) {
	for _, h := range hunts {
		inPool := func(c catch) bool {
			band, _ := c.band()
			return bytes.Contains(climb.PoolFile, []byte(must(climb.Line(c.level, band))))
		}
		found := false
		for deal := rules.Deal(firstClimbDeal); deal < firstClimbDeal+100 && !found; deal++ {
			found = slices.ContainsFunc(h.in(deal), inPool)
		}
		if !found {
			t.Errorf("%+v finds none of pool.txt in its first deals", h)
		}
	}
}
