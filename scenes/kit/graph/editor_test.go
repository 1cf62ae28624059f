package graph

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/scenes/kit/input"
)

func TestTheEditorWorksInWholeClusters(t *testing.T) {
	const family = "👩\u200d👩\u200d👧"
	for _, c := range []struct {
		typed         string
		keys          []ebiten.Key
		before, after string
	}{
		{"a" + family, []ebiten.Key{ebiten.KeyBackspace}, "a", ""},
		{"aक्षि", []ebiten.Key{ebiten.KeyArrowLeft}, "a", "क्षि"},
		{family + "a", []ebiten.Key{ebiten.KeyHome, ebiten.KeyDelete}, "", "a"},
		{"שרה", []ebiten.Key{ebiten.KeyArrowRight}, "שר", "ה"},
		{"abcd" + family, nil, "abcd", ""},
		{"\u202eAnn\u2069", nil, "Ann", ""},
	} {
		e := Editor{Limit: 8, Changed: func(string) {}}
		e.Insert(c.typed)
		for _, code := range c.keys {
			e.key(input.Key{Code: code})
		}
		if e.Before != c.before || e.After != c.after {
			t.Errorf("%+q and %v leave %+q|%+q", c.typed, c.keys, e.Before, e.After)
		}
	}
}
