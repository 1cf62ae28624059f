package action

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/text"
)

// keyNames is for the keys whose caps are not one letter or digit.
var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: text.Later("Arrows"), ebiten.KeyArrowRight: text.Later("Arrows"),
	ebiten.KeyArrowUp: text.Later("Arrows"), ebiten.KeyArrowDown: text.Later("Arrows"),
	ebiten.KeyTab: text.Later("Tab"), ebiten.KeyEnter: text.Later("Enter"), ebiten.KeySpace: text.Later("Space"),
	ebiten.KeyEscape: text.Later("Esc"), ebiten.KeyPageUp: text.Later("Page Up"), ebiten.KeyPageDown: text.Later("Page Down"),
	ebiten.KeyHome: text.Later("Home"), ebiten.KeyEnd: text.Later("End"),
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
	padSelect: text.Later("Select"), padStart: text.Later("Start"),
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
