package scenes_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites/texture"
)

var smallPhones = []image.Point{{360, 740}, {360, 640}}

// One tour serves every size, since each scene is laid out again for each.
func TestWordsHaveRoomOnSmallPhonesInEveryLanguage(t *testing.T) {
	for _, language := range text.Languages() {
		t.Run(string(language), func(t *testing.T) {
			p := playtest.New(smallPhones[1], playtest.Touch)
			p.Stage.Settings.LargeText = true
			p.Speak(language)
			r := newReader(t, p)
			p.Tour(func(scene string) {
				checkLayout(t, p, scene, false)
				if scene == "preview" { // a new layout would drop the tile that is being carried
					r.read(scene, smallPhones[1], true)
					return
				}
				for _, size := range smallPhones {
					r.compare(scene, size)
				}
			})
		})
	}
}

// line is some text, and the name of the node that shows it.
type line struct {
	graph.Mark
	owner string
}

type word struct{ owner, letters string }

// reader sees what a scene would write, without a display.
type reader struct {
	*playtest.Player
	t       *testing.T
	nowhere *ebiten.Image
	cache   texture.Cache
	told    map[string]bool
}

func newReader(t *testing.T, p *playtest.Player) *reader {
	nowhere := ebiten.NewImage(1, 1).SubImage(image.Rectangle{}).(*ebiten.Image)
	return &reader{Player: p, t: t, nowhere: nowhere, told: map[string]bool{}}
}

// fail tells of each fault once, however many scenes have it.
func (r *reader) fail(where, format string, values ...any) {
	if fault := fmt.Sprintf(format, values...); !r.told[fault] {
		r.told[fault] = true
		r.t.Errorf("%s: %s", where, fault)
	}
}

func (r *reader) compare(scene string, size image.Point) {
	where := fmt.Sprint(scene, size)
	usual := smallestOfEachWord(r.read(where, size, false))
	lines := r.read(where+" larger", size, true)
	larger := smallestOfEachWord(lines)
	for i, line := range lines {
		words := strings.Fields(line.Text)
		for _, letters := range words {
			if w := (word{line.owner, letters}); line.Bounds.H == larger[w] && larger[w] < usual[w]-0.05 && !isName(line.Text) {
				r.fail(where, "Larger text shrinks %q from %.1f to %.1f", line.Text, usual[w], larger[w])
				break
			}
		}
		if i > 0 && usual[word{line.owner, words[0]}] == 0 {
			before := strings.Fields(lines[i-1].Text)
			if whole := before[len(before)-1] + words[0]; usual[word{line.owner, whole}] > 0 {
				r.fail(where, "Larger text breaks %q", whole)
			}
		}
	}
}

// read checks the top scene's lines of text. The height of each is its size in the screen's points.
func (r *reader) read(where string, size image.Point, large bool) (lines []line) {
	r.Stage.Settings.LargeText = large
	r.Stage.Resize(size, 1)
	r.cache.Begin(texture.Unhurried)
	for n := range r.Stage.Top().Core().Root.Visible {
		if n.Paint == nil {
			continue
		}
		canvas := graph.NewCanvas(r.nowhere, &r.cache, r.Stage.Density())
		canvas.Watch(func(m graph.Mark) bool {
			if m.Spill != "" {
				r.fail(where, "%q spills", m.Spill)
			}
			if strings.TrimSpace(m.Text) != "" {
				lines = append(lines, line{m, n.Name})
			}
			return false
		})
		n.Paint(canvas)
	}
	for _, line := range lines {
		if line.Shown != line.Text && !isName(line.Text) {
			r.fail(where, "%q is cut to %q", line.Text, line.Shown)
		}
		if line.Bounds.H < 10.99 {
			r.fail(where, "%q is only %.1f points", line.Text, line.Bounds.H)
		}
	}
	return lines
}

var crowd = playtest.Crowded(true).Seats

// isName is for what the tour's players are called, which may be of any length.
func isName(line string) bool {
	return slices.ContainsFunc(crowd, func(seat rules.Player) bool {
		return seat.Name != "" && strings.HasPrefix(line, strings.Fields(seat.Name)[0]) && len(line) <= len(seat.Name)+len("…")
	})
}

func smallestOfEachWord(lines []line) map[word]float64 {
	sizes := map[word]float64{}
	for _, line := range lines {
		for letters := range strings.FieldsSeq(line.Text) {
			w := word{line.owner, letters}
			if size, seen := sizes[w]; !seen || line.Bounds.H < size {
				sizes[w] = line.Bounds.H
			}
		}
	}
	return sizes
}
