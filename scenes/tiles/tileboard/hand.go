package tileboard

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
)

// handHandle takes the input for a tile in the tray.
func (ch *choices) handHandle(i int) *graph.Node {
	h := ch.tray.tiles[i]
	n := graph.New(square(ch.slot(i+1), ch.handTile))
	n.ID, n.Name, n.Quiet = tileID(h.tile), text.Tile(h.tile), true
	n.Explain = func() string { return explain(h.tile) }
	n.Paint = func(c *graph.Canvas) { ui.PaintFocus(c, n) }
	if !ch.placing() {
		return n
	}
	trial := ch.view.OnOwnTurn()
	h.safe = ch.aids() != rules.NoAids && slices.ContainsFunc(ch.view.Board().Spots(), func(spot flaming.Cell) bool {
		return trial.Safe(flaming.Move{Tile: h.tile, Cell: spot})
	})
	n.Value = func() string {
		if h.safe {
			return text.T("in your hand, with a safe spot")
		}
		return text.T("in your hand")
	}
	n.Tap = func() { ch.tapHand(h.tile) }
	n.Drag = &graph.Drag{
		Piece: h.Piece,
		Lift: func() bool {
			ch.choose(h.tile)
			return true
		},
		Snap: ch.nearestSpot,
		Drop: func(spot *graph.Node, at geom.Vec) {
			if spot != nil || !ch.trayArea.Contains(at) {
				ch.placeAt(at)
			}
		},
	}
	return n
}

func (ch *choices) choose(t flaming.Tile) {
	ch.host.Touched()
	ch.chosen, ch.tried = t, nil
	ch.host.Play(audio.Lift)
	ch.weighSpots()
}

func (ch *choices) tapHand(t flaming.Tile) {
	if t == ch.chosen {
		ch.choose(flaming.NoTile)
		ch.host.Focus(ch.layer.WithID(tileID(t)))
		return
	}
	ch.choose(t)
	advised := slices.IndexFunc(ch.view.Board().Spots(), func(c flaming.Cell) bool { return ch.advice.Advises(flaming.Move{Tile: t, Cell: c}) })
	ch.host.Focus(ch.spots[max(0, advised)])
}
