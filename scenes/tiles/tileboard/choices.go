package tileboard

import (
	"cmp"

	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
)

// choices is the nodes that take input: the hand, the spots, the arrows and the hand-over.
type choices struct {
	*shown
	site         *site
	tray         *tray
	log          *log
	layer, cover *graph.Node

	spots      []*graph.Node
	options    map[*graph.Node]option
	previewing *option
	tried      *graph.Node // the spot that a waiting player last put a tile to
	hurried    bool
	impatient  bool // the player hurried what led to this choice
}

func tileID(t flaming.Tile) graph.ID      { return graph.ID("hand " + t.String()) }
func fallID(d flaming.Direction) graph.ID { return graph.ID("fall " + d.String()) }

// build makes the nodes that take input in the current phase.
func (ch *choices) build() {
	ch.layer.Clear()
	ch.cover.Clear()
	ch.spots, ch.tried, ch.options = nil, nil, map[*graph.Node]option{}
	ch.host.Redraw()
	ch.log.node.Hidden = ch.choosingFall() || ch.recap.W == 0
	ch.host.Parked = ch.nothingToChoose()
	switch {
	case ch.placing():
		for _, cell := range ch.view.Board().Spots() {
			ch.spots = append(ch.spots, ch.layer.Add(ch.spot(cell)))
		}
	case ch.choosingFall():
		ch.buildFall()
		if ch.tray.covered {
			ch.layer.Add(ch.peekButton())
		}
	case ch.phase == seat.HandOver:
		ch.buildHandOver()
	}
	for i := range ch.tray.tiles {
		ch.layer.Add(ch.handHandle(i))
	}
	ch.weighSpots()
	ch.cover.Add(graph.Group()).Paint = ch.paintLiftedVerdict
	if ch.onlyWatching() {
		ch.cover.Add(ch.hurryScreen())
	}
}

// focus starts the keyboard on the advised move, if there is one.
func (ch *choices) focus() {
	advised := ch.advised()
	switch focus := ch.host.Focused(); {
	case ch.studying() && focus != nil && focus.Inside(ch.host.Chrome):
	case ch.placing():
		ch.host.Focus(ch.layer.WithID(tileID(cmp.Or(advised.Tile, ch.tray.tiles[0].tile))))
	case ch.choosingFall():
		ch.host.Focus(ch.layer.WithID(fallID(cmp.Or(advised.Fall, flaming.Left))))
	case ch.phase == seat.HandOver:
		ch.host.Focus(ch.cover.WithID(readyID))
	}
}

func (ch *choices) act(a action.Action) bool {
	inHand := int(a) - int(action.Tile1)
	switch focus := ch.host.Focused(); {
	case a == action.Choose && ch.nothingToChoose() && (focus == nil || !focus.Focused || !focus.Inside(ch.host.Chrome)):
		ch.hurry()
	case (a == action.Left || a == action.Right) && ch.choosingFall() && !ch.host.Keyboard:
		ch.host.Keyboard = true
		ch.host.Focus(ch.layer.WithID(fallID(directions[a-action.Left])))
	case inHand >= 0 && inHand < len(ch.tray.tiles) && ch.placing():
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

// aids is those of the player to move.
func (s *shown) aids() rules.Aids { return s.host.Settings.AidsOf(s.view.Players[s.view.Actor()]) }
