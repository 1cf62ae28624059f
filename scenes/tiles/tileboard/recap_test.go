package tileboard_test

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"pyramids/internal/testing/playtest"
)

func TestTheRecapGivesTotalsTheRollAndWhatStruckTheViewer(t *testing.T) {
	for name, c := range map[string]struct{ record, want string }{
		"a chain": {strings.Replace(playtest.Inferno, `"start"`, `"moves":["r7@7,7","left","right"],"start"`, 1), ""},
		"smoke": {`{"format":1,"game":"flaming","rules":{"fireDie":true},"dice":["smoke"],"moves":["g1@1,1"],
			"start":{"board":{"0,0":"g6","0,2":"g60"},"hands":[["g1","r10"],["y120","r4"]]}}`, "SMOKE"},
		"an earlier Curse": {`{"format":1,"game":"flaming","rules":{"players":3},"moves":["b10@1,5","y20@1,1","b4@1,7"],
			"start":{"board":{"0,0":"r20","0,2":"g20","0,4":"b120","0,6":"b100","0,8":"b60"},
			"hands":[["b10","r10"],["y20","r4"],["b4","y6"]]}}`, "Player 1 takes 3."},
	} {
		for _, size := range []image.Point{{360, 640}, {1280, 800}} {
			p := playtest.New(size, playtest.Touch)
			p.Open(c.record)
			p.Wait(0.2)
			want := c.want
			if want == "" {
				view := onTop(p).Game().Now().View(0)
				want = "Player 1 takes " + strconv.Itoa(view.Count(0)-1) + "."
			}
			if got := strings.ReplaceAll(onTop(p).tiles.Recap(), "\u00a0", " "); !strings.Contains(got, want) {
				t.Errorf("%s at %v: %q lacks %q", name, size, got, want)
			}
		}
	}
}

func TestALessonNamesBothTilesUnderASpotThatHasATwin(t *testing.T) {
	for lesson, want := range map[string]string{"Coal and blowtorch": "the 6 and the 4", "Explosions": "the coal and the red 60"} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.Tap("Tutorial", lesson)
		if p.Wait(1); !p.HasHeard(want) {
			t.Errorf("%s: %q", lesson, onTop(p).Caption())
		}
	}
}
