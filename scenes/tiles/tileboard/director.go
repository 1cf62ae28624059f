package tileboard

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/tween"
	"pyramids/sprites"
)

// director plays a move's events in order, as beats on a timeline.
type director struct {
	*shown
	site    *site
	tray    *tray
	seats   *seats
	log     *log
	signs   *signs
	flights *graph.Node
	// handHidden follows the putting away of a hand in mid-chain.
	handHidden func()

	timeline tween.Timeline
	after    match.TileView // where the events lead
	passed   int            // turns shown since the picture last caught up
	queued   int            // turns whose first event is yet to be shown
}

func (d *director) begin(events []flaming.Event, after match.TileView) {
	d.after = after
	if events[0].Kind == flaming.Fell {
		d.coverHand()
	}
	d.host.Note.Caption("")
	if events[0].Kind == flaming.Played {
		d.queueTurn()
	}
	for _, e := range events {
		d.timeline.Add(tween.Step{Start: func() { d.tell(e) }})
		d.timeline.Add(d.beats(e)...)
	}
}

// queueTurn leaves a breath between one turn and the next.
func (d *director) queueTurn() {
	if d.apart() && d.timeline.Busy() {
		d.queued++
		d.timeline.Add(tween.Step{Seconds: 0.35, End: func() { d.queued-- }})
	}
}

// tell puts an event into words as it begins.
func (d *director) tell(e flaming.Event) {
	d.signs.note(e)
	d.react(e)
	said := d.words().narrate(e)
	if said == "" {
		return
	}
	d.host.Announce(said)
	d.log.add(e)
	d.signs.callout = said
	if e.Kind != flaming.Won {
		d.site.subject = e.Subject.Cell
	}
}

// beats show an event. They run later, in order, so each looks at the picture only as it starts.
func (d *director) beats(e flaming.Event) []tween.Step {
	switch e.Kind {
	case flaming.Played:
		return d.playTile(e)
	case flaming.Fell:
		return d.drop(e)
	case flaming.Collapsed:
		return d.crumble(e)
	case flaming.Burnt:
		return d.burn(e)
	case flaming.Exploded:
		return d.explode(e)
	case flaming.Kindled:
		return d.tumbleDie()
	case flaming.Rolled:
		return d.showDie(e)
	case flaming.Cursed:
		return d.curse(e)
	case flaming.Drew:
		return d.refill(e)
	case flaming.Passed:
		return d.passTurn(e)
	case flaming.Won:
		return []tween.Step{{Seconds: 0.4}}
	default:
		return nil
	}
}

// react gives the players a face for an event.
func (d *director) react(e flaming.Event) {
	switch {
	case e.Kind == flaming.Won:
		d.seats.react(e.Seat, sprites.Triumphant, sprites.Dismayed)
	case len(e.Taken) > 0:
		d.seats.react(e.Seat, sprites.Dismayed, sprites.Pleased)
	case e.Kind == flaming.Passed && d.seats.all[d.signs.latest].count == 1:
		d.seats.react(d.signs.latest, sprites.Pleased, sprites.Dismayed)
	}
}

func (d *director) passTurn(e flaming.Event) []tween.Step {
	return []tween.Step{{Start: func() {
		d.host.Play(audio.Turn)
		d.seats.activate(e.Seat)
		d.passed++
	}}}
}

// coverHand turns a secret hand over.
func (d *director) coverHand() {
	if d.host.Secret() {
		d.tray.covered = true
		d.tray.hide()
		d.handHidden()
	}
}

func (d *director) land(s *standing, puffs int) {
	d.host.Play(materialOf(s.Tile).knock)
	d.site.particles.Dust(d.site.camera.box(s.Cell).At(0.5, 1), d.site.camera.tile, puffs)
}

func (d *director) playTile(e flaming.Event) []tween.Step {
	var s *standing
	seconds := 0.45
	if d.tray.find(e.Subject.Tile) >= 0 {
		seconds = 0.22
	}
	return []tween.Step{{
		Seconds: seconds,
		Start: func() {
			from, ok := d.tray.take(e.Subject.Tile)
			if !ok {
				from = graph.FaceUp(d.seats.all[e.Seat].hand, 28)
			}
			player := d.seats.all[e.Seat]
			player.count--
			player.inHand--
			player.open = slices.DeleteFunc(player.open, func(t flaming.Tile) bool { return t == e.Subject.Tile })
			d.site.camera.include(e.Subject.Cell)
			s = d.site.stand(e.Subject)
			s.from = from
		},
		During: func(t float64) { s.away = 1 - tween.Smooth(t) },
		End: func() {
			d.land(s, 5)
			d.coverHand()
		},
	}, {Seconds: 0.13}}
}

// collect clears away an event's tiles, and flies those taken to the pile that gets them.
func (d *director) collect(e flaming.Event) tween.Step {
	const flight = 0.55
	stagger := min(0.09, 0.6/float64(len(e.Taken)+1))
	return tween.Step{Seconds: flight + stagger*float64(len(e.Taken)), Start: func() {
		for _, p := range e.Gone {
			d.site.lift(p.Tile)
		}
		for i, p := range e.Taken {
			d.fly(d.site.lift(p.Tile), e.Seat, graph.Leg{Delay: stagger * float64(i), Seconds: flight, Ease: tween.Smooth})
		}
	}}
}

func (d *director) fly(s *standing, to rules.Seat, leg graph.Leg) {
	taker := d.seats.all[to]
	piece := graph.NewPiece(1, graph.FaceUp(s.node.Pos, d.site.camera.tile))
	steady, tint := d.site.camera.aimTile, sprites.White.Mix(charred, s.char*0.8).Mix(sprites.Violet, float64(s.glow.A)*0.5)
	piece.Paint = func(c *graph.Canvas) {
		c.ArtFrom(graph.Tile(s.Tile), steady, geom.Vec{}, piece.Size.X, tint)
		if s.cracks > 0 {
			c.ArtFrom(graph.Cracks, steady, geom.Vec{}, piece.Size.X, sprites.White)
		}
	}
	leg.To, leg.Arc = graph.FaceUp(taker.pile, 26), d.site.camera.tile*0.7
	leg.To.Angle = d.site.particles.Between(-2, 2)
	leg.Arrive = func() {
		piece.Remove()
		taker.count, taker.pop = taker.count+1, 1
		d.signs.count(to)
		d.host.Play(audio.Collect)
	}
	piece.Travel(leg)
	d.flights.Add(piece.Node)
}

// refill shows a drawn tile to its owner alone.
func (d *director) refill(e flaming.Event) []tween.Step {
	count := tween.Step{Start: func() { d.seats.all[e.Seat].inHand++ }}
	if e.Seat != d.tray.seat {
		return []tween.Step{count}
	}
	return []tween.Step{count, {Seconds: 0.3, Start: func() {
		if e.Seat == d.tray.seat {
			d.host.Play(audio.Slide)
			d.tray.draw(e.Subject.Tile, 0)
		}
	}}}
}
