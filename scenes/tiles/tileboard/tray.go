package tileboard

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// tray is the hand of whoever is looking. A hidden hand has no pieces at all, so nothing can show it by accident.
type tray struct {
	*shown
	seats *seats
	seat  rules.Seat
	tiles []*held
	layer *graph.Node
	// covered is true from the landing of a secret hand's tile to the end of its chain, while everyone leans in to watch.
	covered bool
}

func (tr *tray) find(t flaming.Tile) int { return slices.Index(tr.hand(), t) }

func (tr *tray) hand() (tiles []flaming.Tile) {
	for _, h := range tr.tiles {
		tiles = append(tiles, h.tile)
	}
	return tiles
}

type held struct {
	*graph.Piece
	tile flaming.Tile
	safe bool
}

func (tr *tray) hide() {
	tr.layer.Clear()
	tr.seat, tr.tiles, tr.chosen = rules.NoSeat, nil, flaming.NoTile
}

// update deals the viewer's hand into the tray, leaving alone what is there already.
func (tr *tray) update() {
	seat := tr.view.Seat
	tr.covered = tr.covered && tr.view.IsFalling()
	if seat == rules.NoSeat || tr.covered {
		tr.hide()
		return
	}
	tiles := tr.view.Hand(seat)
	if seat == tr.seat && slices.Equal(tiles, tr.hand()) {
		return
	}
	tr.hide()
	tr.seat = seat
	tr.host.Play(audio.Slide)
	for i, t := range tiles {
		tr.draw(t, 0.05*float64(i))
	}
}

func (tr *tray) handPose(i int) graph.Pose { return graph.FaceUp(tr.slot(i+1), tr.handTile) }

func (tr *tray) draw(t flaming.Tile, delay float64) {
	h := &held{Piece: graph.NewPiece(1, graph.Pose{At: tr.slot(0), Width: tr.handTile, Alpha: 1}), tile: t}
	h.Travel(graph.Leg{To: tr.handPose(len(tr.tiles)), Delay: delay, Seconds: 0.32, Arc: tr.handTile * 0.15})
	h.Paint = func(c *graph.Canvas) {
		ui.PaintLift(c, h.Piece)
		tone, marked := tr.toneInHand(t)
		switch {
		case marked:
			ui.PaintHalo(c, h.Box(), tone.Colour())
		case t == tr.chosen:
			ui.PaintHalo(c, h.Box(), sprites.Gold)
		case tr.advised().Tile == t:
			ui.PaintHalo(c, h.Box(), hintColour)
		}
		art := graph.TileBack
		if h.ShowsFace() {
			art = graph.Tile(t)
		}
		c.Art(art, geom.Vec{}, h.Size.X, sprites.White)
		if marked {
			paintTone(c, h.Box(), tone)
		}
		if tr.goal.Kind == rules.GoalWin && !h.Moving() {
			ui.GoalMark.Paint(c, h.Box().At(0.5, 0), 20)
		}
		if h.safe && !h.Moving() && tr.placing() {
			size := geom.Clamp(h.Size.X/3, 14, 20) // clear of a small tile's weight
			paintMark(c, h.Box().At(1, 0).Add(geom.V(-1, 1).Mul(size*0.75-10)), size, sprites.Check, ui.Good)
		}
	}
	tr.tiles = append(tr.tiles, h)
	tr.layer.Add(h.Node)
}

// take removes a tile from the tray, if it is there, and says where it was.
func (tr *tray) take(t flaming.Tile) (graph.Pose, bool) {
	i := tr.find(t)
	if i < 0 {
		return graph.Pose{}, false
	}
	h := tr.tiles[i]
	h.Remove()
	tr.tiles = slices.Delete(tr.tiles, i, i+1)
	for j, other := range tr.tiles {
		other.Send(graph.Leg{To: tr.handPose(j), Seconds: 0.25})
	}
	return h.Now(), true
}

// springBack deals the hand at once, but for one tile, which flies home.
func (tr *tray) springBack(t flaming.Tile, from graph.Pose) {
	for i, h := range tr.tiles {
		h.Jump(tr.handPose(i))
		if h.tile == t {
			h.Jump(from)
			h.Travel(graph.Leg{To: tr.handPose(i), Seconds: 0.35, Arc: tr.handTile * 0.3})
		}
	}
}

func (tr *tray) arrange() {
	for i, h := range tr.tiles {
		if h.Home() != tr.handPose(i) {
			h.Jump(tr.handPose(i))
		}
	}
}

func (tr *tray) paint(c *graph.Canvas) {
	c.Frame(sprites.Plate, tr.trayArea, sprites.White)
	hollow := sprites.Night.Fade(0.45)
	if tr.apart() && tr.phase.CanMove() {
		c.Box(tr.trayArea, 9, sprites.Gold)
		hollow = sprites.Night.Fade(0.88)
	}
	for i := range traySlots {
		if i == 0 && !tr.showsPile() {
			continue
		}
		c.Box(square(tr.slot(i), tr.handTile), tr.handTile*0.09, hollow)
	}
	if tr.seat == rules.NoSeat && tr.apart() {
		tr.paintMover(c)
		return
	}
	if tr.seat == rules.NoSeat {
		for i := range traySlots {
			c.Art(graph.TileBack, tr.slot(i), tr.handTile, sprites.White.Darker(0.3))
		}
		return
	}
	owner := tr.seats.all[tr.seat]
	c.Outline(tr.trayArea, 9, 1.5, owner.colour().Fade(0.8))
	if tr.apart() && tr.phase.CanMove() {
		c.Frame(sprites.Ring, tr.trayArea, sprites.Gold)
	}
	if !tr.showsPile() {
		return
	}
	if pile := owner.count - len(tr.tiles); pile > 0 {
		for depth := min(2, pile-1); depth >= 0; depth-- {
			c.Art(graph.TileBack, tr.slot(0).Add(geom.V(0, float64(depth)*2.5-2)), tr.handTile*0.86, sprites.White.Darker(0.2*float64(depth)))
		}
		ui.Badge(c, tr.slot(0).Add(geom.V(0, tr.handTile*0.3)), 20, text.Number(pile), sprites.Papyrus)
	} else {
		c.Art(graph.TileBack, tr.slot(0), tr.handTile*0.86, sprites.White.Fade(0.14))
	}
}

// paintMover gives a watcher the face of whoever is to move, beside the backs of their hand.
func (tr *tray) paintMover(c *graph.Canvas) {
	for _, mover := range tr.seats.all {
		if !mover.active {
			continue
		}
		c.Outline(tr.trayArea, 9, 1.5, mover.colour().Fade(0.8))
		award.PaintFace(c, mover.Player, tr.seats.moodOf(mover), tr.slot(0), tr.handTile*0.92)
		for i := range min(mover.inHand, flaming.HandSize) {
			c.Art(graph.TileBack, tr.slot(i+1), tr.handTile, sprites.White)
		}
	}
}
