package action

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/text"
)

// keyNames is for the keys whose caps are not one letter or digit.
var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: text.Later("key|Arrows"), ebiten.KeyArrowRight: text.Later("key|Arrows"),
	ebiten.KeyArrowUp: text.Later("key|Arrows"), ebiten.KeyArrowDown: text.Later("key|Arrows"),
	ebiten.KeyTab: text.Later("key|Tab"), ebiten.KeyEnter: text.Later("key|Enter"), ebiten.KeySpace: text.Later("key|Space"),
	ebiten.KeyEscape: text.Later("key|Esc"), ebiten.KeyPageUp: text.Later("key|Page Up"), ebiten.KeyPageDown: text.Later("key|Page Down"),
	ebiten.KeyHome: text.Later("key|Home"), ebiten.KeyEnd: text.Later("key|End"),
}

func (c Chord) name() string {
	name := strings.TrimPrefix(c.Key.String(), "Digit")
	if word, ok := keyNames[c.Key]; ok {
		name = text.T(word)
	}
	if c.Shift {
		name = text.T("Shift+{key}", name)
	}
	if c.Command {
		name = text.T("Ctrl/Cmd+{key}", name)
	}
	return name
}

// Keys names a row's keys for a player.
func (r Row) Keys() string {
	var names []string
	for _, binding := range r.Bindings {
		for _, chord := range binding.Chords {
			names = append(names, chord.name())
		}
	}
	return text.Series(slices.Compact(names))
}

var buttonNames = map[ebiten.StandardGamepadButton]string{
	padA: "A", padB: "B", padX: "X", padY: "Y", padLB: "LB", padRB: "RB", padLT: "LT", padRT: "RT",
	padSelect: text.Later("pad button|Select"), padStart: text.Later("pad button|Start"),
	padLeft: text.Later("D-pad, stick"), padRight: text.Later("D-pad, stick"), padUp: text.Later("D-pad, stick"), padDown: text.Later("D-pad, stick"),
}

// Buttons names a row's pad buttons, if it has any.
func (r Row) Buttons() string {
	var names []string
	for _, binding := range r.Bindings {
		for _, button := range binding.Buttons {
			names = append(names, text.T(buttonNames[button]))
		}
	}
	return text.Series(slices.Compact(names))
}
