package audio

import (
	"math"
	"slices"
	"testing"
)

func TestAPileOfSoundsNeverClips(t *testing.T) {
	for name, requested := range map[string]uint64{"booms": 1 << Boom, "everything": 1<<soundCount - 1} {
		m := testMixer(1, 1)
		var samples []float64
		for range 200 {
			m.controls.requested.Store(requested)
			samples = append(samples, listen(t, m, 0.005)...)
			if n := len(m.effects.playing); n > maxVoices {
				t.Fatalf("%s: %d voices", name, n)
			}
		}
		if p := peak(samples); p < limiterKnee || p >= 1 {
			t.Errorf("%s: peak %.3f", name, p)
		}
	}
}

func TestMusicIsQuietAndNeverStops(t *testing.T) {
	m := testMixer(0, 1)
	listen(t, m, 2)
	loudest := 0.0
	for second := range 60 {
		p := peak(listen(t, m, 1))
		if p < 0.005 || p > 0.3 || len(m.music.ringing) > 16 {
			t.Fatalf("second %d: peak %.3f with %d strings", second, p, len(m.music.ringing))
		}
		loudest = max(loudest, p)
	}
	if loudest < 0.07 {
		t.Errorf("peak %.3f: only the drone is playing", loudest)
	}
}

func TestVolumeZeroIsSilence(t *testing.T) {
	for _, position := range []float64{0, -1, math.NaN()} {
		m := testMixer(position, position)
		m.controls.request(Boom)
		if p := peak(listen(t, m, 3)); p != 0 {
			t.Errorf("volume %g: peak %g", position, p)
		}
	}
}

func TestMutingFadesToSilence(t *testing.T) {
	muted, unmuted := testMixer(1, 1), testMixer(1, 1)
	var before []float64
	for _, m := range []*mixer{muted, unmuted} {
		listen(t, m, 3)
		m.controls.request(Loss)
		before = listen(t, m, 0.1)
	}
	muted.controls.effects.set(0)
	muted.controls.music.set(0)
	last := before[len(before)-1:]
	fade, steady := slices.Concat(last, listen(t, muted, 0.06)), slices.Concat(last, listen(t, unmuted, 0.06))
	if math.Abs(fade[1]-steady[1]) > 0.001 || largestStep(fade) > 1.1*largestStep(steady) {
		t.Error("muting clicks")
	}
	if p := peak(listen(t, muted, 1)); p != 0 {
		t.Errorf("peak %g after muting", p)
	}
}

func TestRepeatsDifferAndThenTheMixerRests(t *testing.T) {
	m := testMixer(1, 0)
	var takes [2][]float64
	for i := range takes {
		m.controls.request(WoodKnock)
		takes[i] = listen(t, m, 2)
		if m.effects.areSounding() {
			t.Fatal("the mixer is still working after the sound")
		}
	}
	for i := range takes[0] {
		takes[0][i] -= takes[1][i]
	}
	if peak(takes[0]) < 0.01 {
		t.Error("two knocks sound the same")
	}
}

func TestUnfinishedAndUnknownSoundsAreSkipped(t *testing.T) {
	var c controls
	c.effects.set(1)
	c.request(Boom)
	c.request(255)
	if p := peak(listen(t, newMixer(&c, &bank{}, 1), 0.1)); p != 0 {
		t.Errorf("peak %g", p)
	}
}

func BenchmarkOneSecondOfMusic(b *testing.B) {
	m := testMixer(1, 1)
	buffer := make([]byte, blockFrames*bytesPerFrame)
	for b.Loop() {
		for range sampleRate / blockFrames {
			if _, err := m.Read(buffer); err != nil {
				b.Fatal(err)
			}
		}
	}
}
