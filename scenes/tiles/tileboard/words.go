package tileboard

import (
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// narrator words a game between some players. It never names a hidden tile, as it is given none.
type narrator []rules.Player

// footingWords says why a tile stands on those beneath it, or why it does not.
func footingWords(t flaming.Tile, footing flaming.Footing, beneath []flaming.Placed) string {
	full, short := text.Tile(t), text.ShortTile(t)
	weight := func(i int) string { return text.Number(beneath[i].Tile.Weight()) }
	switch footing {
	case flaming.OnGround:
		return text.T("Any tile stands on the ground.")
	case flaming.SharesColour:
		return text.T("{Tile} stands: it shares a colour, and is not too heavy.", short)
	case flaming.SharesWeight:
		return text.T("{Tile} stands: it shares a weight, and is not too heavy.", short)
	case flaming.Overhangs:
		return text.T("{Tile} stands on one tile: the same colour, and no heavier.", short)
	case flaming.NoMatch:
		return text.T("{Tile} shares no colour or weight with those beneath.", full)
	case flaming.TooHeavy:
		return text.T("{Tile} is too heavy for {left} + {right}.", short, weight(0), weight(1))
	case flaming.OverhangMismatch:
		return text.T("{Tile} overhangs a {colour} tile: the colours must match.", full, text.Colour(beneath[0].Tile.Colour()))
	case flaming.OverhangTooHeavy:
		return text.T("{Tile} is too heavy to overhang a {weight}.", short, weight(0))
	default:
		return text.T("{Tile} has nothing beneath it.", short)
	}
}

var faces = [...]struct{ name, meaning string }{
	flaming.Burnout:   {text.Later("BURNOUT"), text.Later("Burnout: the fire burns, and the fire tile is used up.")},
	flaming.Blaze:     {text.Later("BLAZE"), text.Later("Blaze: the fire burns, and the fire tile stays.")},
	flaming.Explosion: {text.Later("EXPLOSION"), text.Later("Explosion: everything that touches the fire tile goes.")},
	flaming.Smoke:     {text.Later("SMOKE"), text.Later("Smoke: nothing burns this turn.")},
}

// narrate is an event's caption, with its cause.
func (n narrator) narrate(e flaming.Event) string {
	who, t := n[e.Seat].Name, e.Subject.Tile
	switch e.Kind {
	case flaming.Played:
		return text.T("{player} plays {tile}.", who, text.Tile(t))
	case flaming.Fell:
		if e.Subject.Cell.X < e.From.X {
			return text.T("{Tile} falls left.", text.ShortTile(t))
		}
		return text.T("{Tile} falls right.", text.ShortTile(t))
	case flaming.Collapsed, flaming.Exploded, flaming.Burnt:
		return text.Join(cause(e), n.takesCount(e.Seat, len(e.Taken)))
	case flaming.Kindled:
		return byFire(t, text.T("The coal touches fuel, so the die is rolled."), text.T("The blowtorch touches fuel, so the die is rolled."))
	case flaming.Rolled:
		return text.T(faces[e.Face].meaning)
	case flaming.Cursed:
		return text.T("Three tiles of {weight} bring the Curse on {player}, who takes them.", text.Number(t.Weight()), who)
	case flaming.Won:
		return text.T("{player} has no tiles left!", who)
	default:
		return ""
	}
}

func (n narrator) takesCount(seat rules.Seat, count int) string {
	if count == 0 {
		return ""
	}
	return text.N(count, "{player} takes {n}.", "{player} takes {n}.", n[seat].Name)
}

func byFire(t flaming.Tile, coal, blowtorch string) string {
	if t.Kind() == flaming.Coal {
		return coal
	}
	return blowtorch
}

func explosionWords(e flaming.Event) string {
	if len(e.Gone) > 1 {
		return text.T("Fire tiles touch, and explode!")
	}
	return byFire(e.Subject.Tile, text.T("The coal explodes!"), text.T("The blowtorch explodes!"))
}

func fireWords(e flaming.Event) string {
	burns := func(kind flaming.Kind) bool {
		return slices.ContainsFunc(e.Taken, func(p flaming.Placed) bool { return p.Tile.Kind() == kind })
	}
	switch {
	case !burns(flaming.Wood):
		return byFire(e.Subject.Tile, text.T("The coal sets fire to the straw."), text.T("The blowtorch sets fire to the straw."))
	case burns(flaming.Straw):
		return text.T("The blowtorch sets fire to the straw and wood.")
	default:
		return text.T("The blowtorch sets fire to the wood.")
	}
}

// foretell is a preview's caption: the first two things that happen, and whether more follow.
func (n narrator) foretell(events []flaming.Event) string {
	if first := events[0]; len(events) == 1 {
		return footingWords(first.Subject.Tile, first.Footing, nil)
	}
	var said []string
	for i, e := range events[1:] {
		switch {
		case e.Kind == flaming.Wobbled && i == 0 && e.Subject.Tile == events[0].Subject.Tile:
			said = append(said, text.T("It has nothing to land on, and falls further."))
		case e.Kind == flaming.Wobbled:
			said = append(said, text.T("Then {tile} falls.", text.ShortTile(e.Subject.Tile)))
		case i < 2:
			said = append(said, n.narrate(e))
		case i == 2:
			said = append(said, text.T("More follows."))
		}
	}
	return text.Join(said...)
}

// preview is foretell, after the choice that it follows from.
func (n narrator) preview(m flaming.Move, events []flaming.Event) string {
	switch m.Fall {
	case flaming.Left:
		return text.Join(text.T("To the left?"), n.foretell(events))
	case flaming.Right:
		return text.Join(text.T("To the right?"), n.foretell(events))
	default:
		return n.foretell(events)
	}
}

func (n narrator) prompt(phase seat.Phase, view *flaming.View) string {
	name := n[view.Actor()].Name
	switch p, falling := view.Falling(); {
	case phase.CanMove() && falling && n.lone(view.Actor()):
		return text.Join(footingWords(p.Tile, flaming.Unsupported, nil), text.T("Does it fall left or right?"))
	case phase.CanMove() && n.lone(view.Actor()):
		return text.Join(text.T("Place a tile."), n.warning(view))
	case phase.CanMove() && falling:
		return text.Join(footingWords(p.Tile, flaming.Unsupported, nil), text.T("{player}, does it fall left or right?", name))
	case phase.CanMove():
		return text.Join(text.T("{player}, place a tile.", name), n.warning(view))
	case phase == seat.HandOver && view.Actor() != view.Turn():
		return text.T("The Curse gives {player} the choice of fall. Hands are hidden until they are ready.", name)
	case phase == seat.HandOver:
		return text.T("{player} is next. Hands are hidden until they are ready.", name)
	default:
		return ""
	}
}

// lone reports whether a seat is the only person's, who need not be called by name.
func (n narrator) lone(of rules.Seat) bool {
	for seat, p := range n {
		if p.IsPerson() != (rules.Seat(seat) == of) {
			return false
		}
	}
	return true
}

// warning names the next player who is on their last tile, if any is.
func (n narrator) warning(view *flaming.View) string {
	for after := 1; after < len(n); after++ {
		if seat := (int(view.Actor()) + after) % len(n); view.Count(rules.Seat(seat)) == 1 {
			return text.T("{player} is on their last tile!", n[seat].Name)
		}
	}
	return ""
}

func (n narrator) describe(view match.TileView, hand []flaming.Tile) string {
	var said []string
	for seat, p := range n {
		said = append(said, text.N(view.Count(rules.Seat(seat)), "{player} has {n} tile.", "{player} has {n} tiles.", p.Name))
	}
	for seat, open := range view.OpenHands {
		var names []string
		for _, t := range open {
			names = append(names, text.Tile(t))
		}
		said = append(said, text.T("{player} holds {tiles}.", n[seat].Name, text.List(names)))
	}
	for _, t := range hand {
		said = append(said, text.T("In hand: {tile}.", text.Tile(t)))
	}
	for p := range view.Board().All {
		said = append(said, text.T("At {cell}: {tile}.", p.Cell.String(), text.Tile(p.Tile)))
	}
	return text.Join(said...)
}

var natures = [...]string{
	flaming.Straw:     text.Later("{Tile}. A coal or a blowtorch lights it."),
	flaming.Wood:      text.Later("{Tile}. Only a blowtorch lights it."),
	flaming.Stone:     text.Later("{Tile}. It does not burn."),
	flaming.Millstone: text.Later("{Tile}. It is every colour, so anything stands on it."),
	flaming.Coal:      text.Later("{Tile}. It lights straw, and explodes beside another fire tile."),
	flaming.Blowtorch: text.Later("{Tile}. It lights straw and wood, and explodes beside another fire tile."),
}

func explain(t flaming.Tile) string { return text.T(natures[t.Kind()], text.Tile(t)) }

func explainPlaced(board *flaming.Board, p flaming.Placed) string {
	if board.At(p.Cell) != p.Tile {
		return explain(p.Tile)
	}
	return text.Join(explain(p.Tile), footingWords(p.Tile, board.Footing(p), board.Beneath(p.Cell)))
}

func describeSpot(board *flaming.Board, c flaming.Cell) string {
	if c.Row == 0 {
		return text.T("On the ground.")
	}
	beneath := board.Beneath(c)
	return text.T("On {left} and {right}.", text.Tile(beneath[0].Tile), text.Tile(beneath[1].Tile))
}

// SpotName is what a screen reader calls an open spot.
func SpotName(c flaming.Cell) string { return text.T("Spot {cell}", c.String()) }

func fallName(d flaming.Direction) string {
	if d == flaming.Left {
		return text.T("Fall left")
	}
	return text.T("Fall right")
}
