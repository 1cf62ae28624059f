package flaming

import (
	"fmt"
	"testing"
)

func TestRollsNeverChange(t *testing.T) {
	d := dice{fixed: []Face{Blaze}, deal: 7}
	var faces []string
	for n := range 8 {
		faces = append(faces, d.roll(n).String())
	}
	if got := fmt.Sprint(faces); got != "[blaze explosion smoke smoke smoke smoke smoke blaze]" {
		t.Error(got)
	}
}
