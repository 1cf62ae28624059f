package tileboard

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/tween"
	"pyramids/sprites"
)

// present is the beats that show an event. They run later, in order, so each looks at the picture only as it starts.
func (b *Board) present(e flaming.Event) []tween.Step {
	tell := tween.Step{Start: func() {
		if text := b.narrate(e); text != "" {
			b.say(text)
			b.log.add(b.logEntry(e))
		}
	}}
	var steps []tween.Step
	switch e.Kind {
	case flaming.Played:
		steps = b.playTile(e)
	case flaming.Fell:
		steps = b.drop(e)
	case flaming.Collapsed:
		steps = b.crumble(e)
	case flaming.Burnt:
		steps = b.burn(e)
	case flaming.Exploded:
		steps = b.explode(e)
	case flaming.Kindled:
		steps = b.tumbleDie()
	case flaming.Rolled:
		steps = b.showDie(e)
	case flaming.Cursed:
		steps = b.curse(e)
	case flaming.Drew:
		steps = b.refill(e)
	case flaming.Passed:
		steps = []tween.Step{{Start: func() { b.Stage.Play(audio.Turn); b.moveTo(e) }}}
	case flaming.Won:
		steps = []tween.Step{{Seconds: 0.4}}
	case flaming.Wobbled:
	}
	return append([]tween.Step{tell}, steps...)
}

// moveTo follows the move to another seat, and puts away a hand that its player must not see.
func (b *Board) moveTo(e flaming.Event) {
	b.activate(e.Seat)
	if b.secret() && e.Seat != b.hand.seat {
		b.hideHand()
		b.buildChoices()
	}
}

func (b *Board) land(s *standing, puffs int) {
	sound := audio.StoneKnock
	switch s.Tile.Kind() {
	case flaming.Straw:
		sound = audio.StrawKnock
	case flaming.Wood:
		sound = audio.WoodKnock
	default:
	}
	b.Stage.Play(sound)
	b.particles.Dust(b.camera.box(s.Cell).At(0.5, 1), b.camera.tile, puffs)
}

func (b *Board) playTile(e flaming.Event) []tween.Step {
	var s *standing
	seconds := 0.55
	if b.hand.find(e.Subject.Tile) >= 0 {
		seconds = 0.22
	}
	return []tween.Step{{
		Seconds: seconds,
		Start: func() {
			from, ok := b.takeFromHand(e.Subject.Tile)
			if !ok {
				from = graph.FaceUp(b.seats[e.Seat].pile, 28)
			}
			b.seats[e.Seat].count--
			b.seats[e.Seat].open = slices.DeleteFunc(b.seats[e.Seat].open, func(t flaming.Tile) bool { return t == e.Subject.Tile })
			b.camera.include(e.Subject.Cell)
			s = b.stand(e.Subject)
			s.from = from
		},
		During: func(t float64) { s.away = 1 - tween.Smooth(t) },
		End:    func() { b.land(s, 5) },
	}, {Seconds: 0.2}}
}

func (b *Board) drop(e flaming.Event) []tween.Step {
	var s *standing
	from, to, landed := world(e.From), world(e.Subject.Cell), false
	return []tween.Step{{
		Seconds: 0.6,
		Start: func() {
			s = b.standing[e.Subject.Tile]
			s.Placed, s.wobbles = e.Subject, false
			b.camera.include(s.Cell)
			b.Stage.Play(audio.Whoosh)
		},
		During: func(t float64) {
			s.at = geom.V(geom.Lerp(from.X, to.X, tween.Out(tween.Span(t, 0, tween.Impact))), geom.Lerp(from.Y, to.Y, tween.Drop(t)))
			if e.Footing == flaming.Unsupported { // there is nothing to bounce on
				s.at = from.Lerp(to, tween.Smooth(t))
			} else if t >= tween.Impact && !landed {
				landed = true
				b.land(s, 12)
				b.shake = 0.15
			}
		},
	}, {Seconds: 0.1}}
}

// collect clears away an event's tiles, and flies those taken to the pile that gets them.
func (b *Board) collect(e flaming.Event) tween.Step {
	const flight = 0.55
	stagger := min(0.09, 0.6/float64(len(e.Taken)+1))
	return tween.Step{Seconds: flight + stagger*float64(len(e.Taken)), Start: func() {
		for _, p := range e.Gone {
			b.lift(p.Tile)
		}
		for i, p := range e.Taken {
			b.fly(b.lift(p.Tile), b.seats[e.Seat], graph.Leg{Delay: stagger * float64(i), Seconds: flight, Ease: tween.Smooth})
		}
	}}
}

func (b *Board) fly(s *standing, taker *seat, leg graph.Leg) {
	piece := graph.NewPiece(1, graph.FaceUp(s.node.Pos, b.camera.tile))
	steady, tint := b.camera.aimTile, sprites.White.Mix(charred, s.char*0.8).Mix(sprites.Violet, float64(s.glow.A)*0.5)
	piece.Paint = func(c *graph.Canvas) {
		c.ArtFrom(graph.Tile(s.Tile), steady, geom.Vec{}, piece.Size.X, tint)
		if s.cracks > 0 {
			c.ArtFrom(graph.Cracks, steady, geom.Vec{}, piece.Size.X, sprites.White)
		}
	}
	leg.To, leg.Arc = graph.FaceUp(taker.pile, 26), b.camera.tile*0.7
	leg.To.Angle = b.particles.Between(-2, 2)
	leg.Arrive = func() {
		piece.Remove()
		taker.count, taker.pop = taker.count+1, 1
		b.Stage.Play(audio.Collect)
	}
	piece.Travel(leg)
	b.flights.Add(piece.Node)
}

// refill shows a drawn tile to its owner alone.
func (b *Board) refill(e flaming.Event) []tween.Step {
	if e.Seat != b.hand.seat {
		return nil
	}
	return []tween.Step{{Seconds: 0.3, Start: func() {
		if e.Seat == b.hand.seat {
			b.Stage.Play(audio.Slide)
			b.drawIntoHand(e.Subject.Tile, 0)
		}
	}}}
}
