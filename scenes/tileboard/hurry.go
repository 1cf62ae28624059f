package tileboard

import (
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/internal/action"
	"pyramids/scenes/internal/table"
	"pyramids/scenes/ui"
)

// onlyWatching reports whether the players can do nothing but hurry things along.
func (s *shown) onlyWatching() bool { return s.phase == animating || s.phase == waiting }

// hurry also sees to it that the next impatient click, after the chain's end, picks nothing.
// Where that would only be a tile from the hand, further clicks do not keep the player waiting.
func (ch *choices) hurry() {
	if ch.phase != placing {
		ch.hurried, ch.guard = ch.onlyWatching(), table.ImpatientGap
	}
}

func (ch *choices) hurries() bool { return ch.onlyWatching() || ch.guard > 0 }

// hurryScreen takes every click on the table.
func (ch *choices) hurryScreen() *graph.Node {
	n := graph.New(ch.field.Union(ch.trayArea).Union(ch.caption).Inset(-ui.Gap, -tightGap))
	n.Touched = ch.hurry
	return n
}

func (ch *choices) update(seconds float64) {
	if ch.guard > 0 && !ch.onlyWatching() {
		ch.guard -= seconds
		if ch.guard <= 0 {
			ch.build()
		}
	}
	ch.updatePreview()
}

func (ch *choices) act(a action.Action) bool {
	inHand := int(a) - int(action.Tile1)
	switch focus := ch.host.Focused(); {
	case a == action.Choose && ch.hurries() && (focus == nil || !focus.Focused || !focus.Inside(ch.host.Chrome)):
		ch.hurry()
	case inHand >= 0 && inHand < len(ch.tray.tiles) && ch.phase == placing:
		ch.host.Cancel()
		ch.host.Keyboard = true
		ch.tapHand(ch.tray.tiles[inHand].tile)
	case a == action.Back && ch.chosen != flaming.NoTile:
		ch.tapHand(ch.chosen)
	default:
		return false
	}
	return true
}
