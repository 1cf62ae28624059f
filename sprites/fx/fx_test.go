package fx

import (
	"testing"

	"pyramids/internal/geom"
)

func TestTheFlameShaderCompiles(t *testing.T) {
	if flameShader() == nil {
		t.Error("no shader")
	}
}

func TestParticlesArePooledAndDieOut(t *testing.T) {
	var s System
	allocations := testing.AllocsPerRun(100, func() {
		s.Blast(geom.Vec{}, 50)
		s.Advance(0.001)
	})
	if allocations > 0 || len(s.live) != poolSize {
		t.Errorf("%v allocations, %d particles", allocations, len(s.live))
	}
	if s.Advance(5); s.Advance(0.01) {
		t.Error("particles live for ever")
	}
}
