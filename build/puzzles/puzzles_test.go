package main

import (
	"bytes"
	"os"
	"testing"
)

func TestThePicksGiveTheJourneysLevels(t *testing.T) {
	committed, err := os.ReadFile("../../internal/journey/levels/tiles.jsonl")
	if err != nil || !bytes.Equal(journeyLines(), committed) {
		t.Errorf("the generator no longer writes tiles.jsonl (%v)", err)
	}
}
