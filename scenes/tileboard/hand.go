package tileboard

import (
	"fmt"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// hand is the tray's tiles. A hidden hand has no pieces at all, so nothing can show it by accident.
type hand struct {
	seat   rules.Seat
	tiles  []*held
	chosen flaming.Tile
	layer  *graph.Node
}

type held struct {
	*graph.Piece
	tile flaming.Tile
	safe bool
}

func (h *hand) find(t flaming.Tile) int {
	return slices.IndexFunc(h.tiles, func(other *held) bool { return other.tile == t })
}

func (b *Board) hideHand() {
	b.hand.layer.Clear()
	b.hand.seat, b.hand.tiles, b.hand.chosen = rules.NoSeat, nil, flaming.NoTile
}

// showHand deals a seat's hand into the tray, leaving alone what is there already.
func (b *Board) showHand(seat rules.Seat) {
	view := b.game.Now().View(seat)
	tiles := view.Hand(seat)
	if seat == b.hand.seat && slices.EqualFunc(tiles, b.hand.tiles, func(t flaming.Tile, h *held) bool { return t == h.tile }) {
		return
	}
	b.hideHand()
	b.hand.seat = seat
	b.Stage.Play(audio.Slide)
	for i, t := range tiles {
		b.drawIntoHand(t, 0.05*float64(i))
	}
}

func (b *Board) handPose(i int) graph.Pose { return graph.FaceUp(b.slot(i+1), b.handTile) }

func (b *Board) drawIntoHand(t flaming.Tile, delay float64) {
	h := &held{Piece: graph.NewPiece(1, graph.Pose{At: b.slot(0), Width: b.handTile, Alpha: 1}), tile: t}
	h.Travel(graph.Leg{To: b.handPose(len(b.hand.tiles)), Delay: delay, Seconds: 0.32, Arc: b.handTile * 0.15})
	h.Paint = func(c *graph.Canvas) {
		ui.PaintLift(c, h.Piece)
		if t == b.hand.chosen {
			ui.PaintHalo(c, h.Box(), sprites.Gold)
		} else if b.hint != nil && b.hint.Tile == t {
			ui.PaintHalo(c, h.Box(), hintColour)
		}
		paintTilePiece(c, h.Piece, t, sprites.White)
		if h.safe && !h.Moving() && b.phase == placing {
			paintMark(c, h.Box().At(1, 0).Add(geom.V(-5, 5)), 20, sprites.Check, ui.Good)
		}
	}
	b.hand.tiles = append(b.hand.tiles, h)
	b.hand.layer.Add(h.Node)
}

// takeFromHand removes a tile from the tray, if it is there, and says where it was.
func (b *Board) takeFromHand(t flaming.Tile) (graph.Pose, bool) {
	i := b.hand.find(t)
	if i < 0 {
		return graph.Pose{}, false
	}
	h := b.hand.tiles[i]
	h.Remove()
	b.hand.tiles = slices.Delete(b.hand.tiles, i, i+1)
	for j, other := range b.hand.tiles {
		other.Send(graph.Leg{To: b.handPose(j), Seconds: 0.25})
	}
	return h.Now(), true
}

func (b *Board) arrangeHand() {
	for i, h := range b.hand.tiles {
		if h.Home() != b.handPose(i) {
			h.Jump(b.handPose(i))
		}
	}
}

func (b *Board) paintTray(c *graph.Canvas) {
	c.Frame(sprites.Plate, b.tray, sprites.White)
	for i := range traySlots {
		c.Box(square(b.slot(i), b.handTile), b.handTile*0.09, sprites.Night.Fade(0.45))
	}
	if b.hand.seat == rules.NoSeat {
		for i := range traySlots {
			c.Art(graph.TileBack, b.slot(i), b.handTile, sprites.White.Darker(0.3))
		}
		return
	}
	owner := b.seats[b.hand.seat]
	c.Outline(b.tray, 9, 1.5, owner.colour().Fade(0.8))
	if pile := owner.count - len(b.hand.tiles); pile > 0 {
		for depth := min(2, pile-1); depth >= 0; depth-- {
			c.Art(graph.TileBack, b.slot(0).Add(geom.V(0, float64(depth)*2.5-2)), b.handTile*0.86, sprites.White.Darker(0.2*float64(depth)))
		}
		ui.Badge(c, b.slot(0).Add(geom.V(0, b.handTile*0.3)), 20, fmt.Sprint(pile), sprites.Papyrus)
	} else {
		c.Art(graph.TileBack, b.slot(0), b.handTile*0.86, sprites.White.Fade(0.14))
	}
}

// handHandle takes the input for a tile in the tray.
func (b *Board) handHandle(i int) *graph.Node {
	h := b.hand.tiles[i]
	n := graph.New(square(b.slot(i+1), b.handTile))
	n.Name, n.Quiet, n.Explain = h.tile.Name(), true, func() string { return explain(h.tile) }
	n.Paint = func(c *graph.Canvas) { ui.PaintFocus(c, n) }
	if b.phase != placing {
		return n
	}
	h.safe = b.Stage.Settings.Preview && slices.ContainsFunc(b.view.Board().Spots(), func(spot flaming.Cell) bool {
		return b.view.Safe(flaming.Move{Tile: h.tile, Cell: spot})
	})
	n.Value = func() string {
		if h.safe {
			return "in your hand, with a safe spot"
		}
		return "in your hand"
	}
	n.Tap = func() { b.tapHand(h.tile) }
	n.Drag = &graph.Drag{
		Piece: h.Piece,
		Lift:  func() bool { b.choose(h.tile); return true },
		Snap:  b.nearestSpot,
		Drop: func(spot *graph.Node, at geom.Vec) {
			if spot != nil || !b.tray.Contains(at) {
				b.placeAt(at)
			}
		},
	}
	return n
}

func (b *Board) choose(t flaming.Tile) {
	b.hand.chosen = t
	b.Stage.Play(audio.Lift)
	b.weighSpots()
}

func (b *Board) tapHand(t flaming.Tile) {
	if t == b.hand.chosen {
		b.choose(flaming.NoTile)
		b.Focus(b.choices.Find(t.Name()))
		return
	}
	b.choose(t)
	advised := slices.IndexFunc(b.view.Board().Spots(), func(c flaming.Cell) bool { return b.advises(flaming.Move{Tile: t, Cell: c}) })
	b.Focus(b.spots[max(0, advised)])
}
