package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestEnterCountsInTheSameFrameAsText(t *testing.T) {
	letter, space, enter := Key{Code: ebiten.KeyN}, Key{Code: ebiten.KeySpace}, Key{Code: ebiten.KeyEnter}
	for name, c := range map[string]struct {
		edit       *Edit
		keys, want []Key
	}{
		"a letter and Enter":        {&Edit{Before: "Ann"}, []Key{letter, enter}, []Key{enter}},
		"a space presses no button": {&Edit{Before: "Ann "}, []Key{enter, space}, []Key{enter}},
		"Enter confirms a word":     {&Edit{Before: "安"}, []Key{enter}, nil},
		"a word is being composed":  {&Edit{Composing: "あn"}, []Key{letter, enter}, nil},
		"the word has not changed":  {nil, []Key{letter, enter}, nil},
	} {
		if got := keysBesideText(Frame{Edit: c.edit, Keys: c.keys}); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
