package input

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// byLegend names a key by the legend on its cap, so that Ctrl+Z undoes on every layout. Where the legend
// is in another script, or is not known, the key is named by its place on an American keyboard.
func byLegend(place ebiten.Key, legend string) (code ebiten.Key, known bool) {
	if place == ebiten.KeyNumpadEnter {
		return ebiten.KeyEnter, true
	}
	letters := []rune(strings.ToLower(legend))
	if len(letters) != 1 {
		return place, true
	}
	switch r := letters[0]; {
	case r >= 'a' && r <= 'z':
		return ebiten.KeyA + ebiten.Key(r-'a'), true
	case r >= '0' && r <= '9':
		return ebiten.KeyDigit0 + ebiten.Key(r-'0'), true
	case place >= ebiten.KeyA && place <= ebiten.KeyZ:
		// A Latin layout has that letter elsewhere: the French comma is not a second M.
		return place, r > unicode.MaxASCII && !unicode.Is(unicode.Latin, r)
	}
	return place, true
}

func isModifier(code ebiten.Key) bool {
	name := strings.TrimSuffix(strings.TrimSuffix(code.String(), "Left"), "Right")
	return name == "Alt" || name == "Control" || name == "Shift" || name == "Meta"
}
