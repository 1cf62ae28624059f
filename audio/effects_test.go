package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEverySoundIsAudibleAndClean(t *testing.T) {
	for sound := range soundCount {
		samples := samplesOf(sound)
		if p := peak(samples); p < 0.05 || p > limiterKnee {
			t.Errorf("sound %d peaks at %.3f", sound, p)
		}
		if first, last := samples[0], samples[len(samples)-1]; first != 0 || last != 0 {
			t.Errorf("sound %d starts at %g and ends at %g", sound, first, last)
		}
		if offset := mean(samples); math.Abs(offset) > 0.0005 {
			t.Errorf("sound %d has an offset of %g", sound, offset)
		}
	}
}

func TestSoundsLastAsLongAsTheirAnimations(t *testing.T) {
	for sound, want := range map[Sound]float64{Crackle: 1.2, Fuse: 0.5, Rattle: 0.8} {
		if got := float64(len(samplesOf(sound))) / sampleRate; math.Abs(got-want) > 0.05 {
			t.Errorf("sound %d lasts %.2f s, want %.2f", sound, got, want)
		}
	}
}

func TestEachKnockLeadsInItsOwnBand(t *testing.T) {
	bands := map[Sound]float64{StoneKnock: 90, WoodKnock: 500, StrawKnock: 4500}
	for owner, hz := range bands {
		own := shareNear(samplesOf(owner), hz)
		for other := range bands {
			if share := shareNear(samplesOf(other), hz); other != owner && share > own/2 {
				t.Errorf("near %g Hz sound %d has %.2f of its energy and sound %d has %.2f", hz, owner, own, other, share)
			}
		}
	}
}

func TestSynthesisInStepsGivesTheSameSounds(t *testing.T) {
	var b bank
	b.synthesise(samplesPerUpdate)
	if b.clip(Click) == nil || b.clip(Boom) != nil {
		t.Fatal("one step should finish the click and leave the long sounds")
	}
	for !b.isFull() {
		b.synthesise(samplesPerUpdate)
	}
	for sound := range soundCount {
		if !slices.Equal(b.clip(sound).samples, fullBank().clip(sound).samples) {
			t.Errorf("sound %d differs", sound)
		}
	}
}

func TestStringsAreInTune(t *testing.T) {
	for pitch := -octave; pitch <= 3*octave; pitch++ {
		source := harp.pluck(rand.New(rand.NewPCG(1, 1)), pitch.hz(), 2).around(pitch.hz(), 5)
		var rises []int
		previous := 0.0
		for i := range sampleCount(0.7) {
			x := source()
			if previous < 0 && x >= 0 && i > sampleCount(0.2) {
				rises = append(rises, i)
			}
			previous = x
		}
		hz := float64(len(rises)-1) * sampleRate / float64(rises[len(rises)-1]-rises[0])
		if cents := 1200 * math.Log2(hz/pitch.hz()); math.Abs(cents) > 5 {
			t.Errorf("degree %d is %.1f cents out", pitch, cents)
		}
	}
}
