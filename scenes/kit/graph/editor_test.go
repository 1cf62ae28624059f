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

func TestLeavingAFieldConfirmsWhatIsBeingComposed(t *testing.T) {
	composing := input.Edit{Before: "김민", Composing: "수"}
	for way, leave := range map[string]func(*Router){
		"a click elsewhere": (*Router).press,
		"another scene":     (*Router).Blur,
		"the focus":         func(r *Router) { r.Focus(nil) },
		"a pad":             func(r *Router) { r.Type(nil, []input.Key{{Pad: true}}) },
		"Enter":             func(r *Router) { r.Type(nil, []input.Key{{Code: ebiten.KeyEnter}}) },
	} {
		var name string
		field := new(Node)
		field.Editor = &Editor{Editing: true, Limit: 8, Changed: func(text string) { name = text }}
		r := &Router{Root: new(Node)}
		r.Focus(field)
		r.Type(&composing, nil)
		leave(r)
		if e := field.Editor; name != "김민수" || e.Editing || e.Composing != "" {
			t.Errorf("%s leaves %q, and %+v", way, name, e)
		}
	}
}
