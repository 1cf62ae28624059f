package tileboard

import (
	"math"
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

func (b *Board) crumble(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 0.85,
		Start:   func() { b.Stage.Play(audio.Rumble) },
		During: func(t float64) {
			b.standing[e.Subject.Tile].at.Y = world(e.Subject.Cell).Y - 0.08*tween.In(t)
			b.each(e.Taken, func(s *standing) { s.cracks, s.tremble = tween.Span(t, 0.1, 0.55), t })
		},
		End: func() {
			b.shake = 0.3
			b.each(e.Taken, func(s *standing) {
				b.particles.Dust(s.node.Pos.Add(geom.V(0, b.camera.tile*0.3)), b.camera.tile, 12)
				b.particles.Debris(s.node.Pos, b.camera.tile, 2, 16, rubble(s.Tile))
			})
		},
	}, b.collect(e)}
}

const (
	spreadSeconds = 0.32 // for fire to reach the next tile
	burnSeconds   = 1.1
)

func (b *Board) burn(e flaming.Event) []tween.Step {
	total := float64(slices.Max(e.Reach))*spreadSeconds + burnSeconds
	return []tween.Step{{
		Seconds: total,
		Start: func() {
			b.kindle(e.Subject, 0, total)
			for i, p := range e.Taken {
				delay := float64(e.Reach[i]) * spreadSeconds
				b.kindle(p, delay, total-delay+0.3)
			}
		},
		During: func(t float64) {
			for i, p := range e.Taken {
				lit := float64(e.Reach[i]) * spreadSeconds
				b.standing[p.Tile].char = tween.Span(t*total, lit+0.15, lit+burnSeconds)
			}
			b.each(e.Gone, func(s *standing) { s.node.Alpha = 1 - tween.Span(t, 0.7, 1) })
		},
		End: func() {
			b.each(slices.Concat(e.Taken, e.Gone), func(s *standing) {
				b.particles.Smoke(s.node.Pos, b.camera.tile, 3, false)
				b.particles.Embers(s.node.Pos, b.camera.tile, 6)
			})
		},
	}, b.collect(e)}
}

func (b *Board) explode(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 0.75,
		Start:   func() { b.Stage.Play(audio.Fuse) },
		During: func(t float64) {
			b.each(e.Gone, func(s *standing) {
				s.tremble, s.glow = 1.5*t, sprites.Amber.Lighter(t*0.6).Fade(t)
				b.particles.Sparks(s.node.Pos, b.camera.tile*0.7, 1, sprites.Amber)
			})
		},
		End: func() {
			b.Stage.Play(audio.Boom)
			b.shake, b.flash = 1, 1
			b.each(e.Gone, func(s *standing) { b.particles.Blast(s.node.Pos, b.camera.tile) })
			b.each(e.Taken, func(s *standing) {
				s.cracks, s.char = 1, 0.5
				b.particles.Debris(s.node.Pos, b.camera.tile, 5, 14, rubble(s.Tile))
			})
		},
	}, {
		Seconds: 0.45,
		Start:   func() { b.each(e.Gone, func(s *standing) { s.node.Hidden = true }) },
		During: func(t float64) {
			for _, p := range e.Taken {
				outwards := world(p.Cell).Sub(world(e.Subject.Cell))
				outwards.Y = max(outwards.Y, 0.2)
				b.standing[p.Tile].at = world(p.Cell).Add(outwards.Mul(0.55 * tween.Out(t) / outwards.Len()))
			}
		},
	}, b.collect(e)}
}

func (b *Board) tumbleDie() []tween.Step {
	return []tween.Step{{
		Seconds: 1,
		Start:   func() { b.Stage.Play(audio.Rattle) },
		During: func(t float64) {
			b.die = die{face: flaming.Die[int(tween.Out(t)*17)*5%len(flaming.Die)], shown: min(1, t*6), rolling: 1 - t}
		},
	}}
}

func (b *Board) showDie(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 1.3,
		Start: func() {
			b.Stage.Play(audio.WoodKnock)
			if e.Face == flaming.Smoke {
				b.Stage.Play(audio.Hiss)
				b.particles.Smoke(b.standing[e.Subject.Tile].node.Pos, b.camera.tile, 12, true)
			}
		},
		During: func(t float64) { b.die = die{face: e.Face, shown: 1 - tween.Span(t, 0.85, 1)} },
	}}
}

func (b *Board) curse(e flaming.Event) []tween.Step {
	return []tween.Step{{
		Seconds: 1.7,
		Start:   func() { b.Stage.Play(audio.Curse) },
		During: func(t float64) {
			b.eye, b.eyeOver = tween.Span(t, 0, 0.3)*(1-tween.Span(t, 0.88, 1)), e.Subject.Cell
			b.each(e.Taken, func(s *standing) {
				s.glow = sprites.Violet.Fade(tween.Span(t, 0.1, 0.5) * (0.85 + 0.15*math.Sin(t*14)))
			})
		},
		End: func() {
			b.each(e.Taken, func(s *standing) { b.particles.Sparks(s.node.Pos, b.camera.tile, 14, sprites.Violet) })
			b.moveTo(e)
		},
	}, b.collect(e)}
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
