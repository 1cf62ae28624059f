package cards

import (
	"cmp"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/cards/cardtable"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// raceTable is the player's cards with the rivals' pyramids beside them, or else everyone's pyramids alone.
type raceTable struct {
	*Table
	race      *race
	track     *track
	banner    *graph.Node
	countdown *countdown
	places    table.Places
	// While watching, the cards are told nothing, so that none is dealt or spoken before the start.
	watching, big bool
}

func newRaceTable(r *race) *raceTable {
	root, view := r.screen.Root, *r.screen.View().Cards
	t := &raceTable{race: r, banner: root.Add(graph.Group())}
	t.track = newTrack(r.stage, root, view.Layout, func() bool { return r.screen.Note.Text() != "" && t.places.Note.Overlaps(t.track.area) })
	t.Table = &Table{Table: cardtable.New(r.screen.Host(), view), screen: r.screen}
	t.ForRace()
	t.countdown = newCountdown(r.stage, root)
	return t
}

func (t *raceTable) Layout(size geom.Vec, wants table.Wants) table.Places {
	places := t.Table.Layout(size, wants)
	field, rivals := t.Room()
	t.big = !t.race.Seated() && table.Roomy(size)
	t.Conceal(t.watching)
	t.banner.Clear()
	switch {
	case t.big:
		places, field = t.arrangeBig(size)
		t.track.place(field, rules.NoSeat)
	case t.watching:
		places.Note = field.CutTop(geom.Clamp(30000/field.W, 60, 96), ui.Gap)
		places.Note = places.Note.Inset(max(0, places.Note.W-760)/2, 0)
		t.track.place(field, rules.NoSeat)
	default:
		t.track.place(rivals, t.race.Own())
	}
	t.places = places
	t.countdown.place(field)
	return places
}

func (t *raceTable) arrangeBig(size geom.Vec) (places table.Places, field geom.Rect) {
	field = t.race.stage.UnderSign(geom.R(0, 0, size.X, size.Y).Inset(ui.Pad, ui.Gap))
	head, foot := field.CutTop(size.Y*0.125, ui.Gap), field.CutBottom(56, ui.Gap)
	code := cmp.Or(t.race.News().PartOf, t.race.remote.Code).Shown()
	t.addReading(foot.CutRight(210, ui.Pad), func() (string, graph.Style) { return code, ui.Strong.Sized(30).At(graph.Centre) })
	places = table.Places{Tools: foot.CutLeft(330, ui.Pad).Inset(0, 4), Note: foot, ToolRows: table.Quiet}
	clock, style := head.CutRight(head.H*2.9, ui.Pad), ui.Display.Sized(head.H*0.66).At(graph.Centre)
	t.addReading(head, func() (string, graph.Style) { return t.race.headline(), style })
	t.addReading(clock, func() (string, graph.Style) {
		words, urgent := t.race.clock()
		if urgent {
			return words, ui.Strong.Sized(style.Size).At(graph.Centre).In(ui.Danger)
		}
		return words, ui.Strong.Sized(style.Size).At(graph.Centre)
	})
	return places, field
}

// addReading puts up a plate that is painted again only when its words change.
func (t *raceTable) addReading(r geom.Rect, read func() (string, graph.Style)) {
	words, style := read()
	n := t.banner.Add(ui.Painted(r, func(c *graph.Canvas, box geom.Rect) {
		if words != "" {
			c.Frame(sprites.Plate, box, sprites.White)
			c.Text(words, box.Inset(ui.Pad, 4), style)
		}
	}))
	n.Tick = func(float64) bool {
		if now, in := read(); now != words {
			words, style = now, in
			t.race.stage.RedrawOnly(n)
		}
		return false
	}
}

// plate is a seat's lane, or the status line for the player, who has none beside their own cards.
func (t *raceTable) plate(of rules.Seat) geom.Rect {
	switch i := slices.IndexFunc(t.track.plots, func(p plot) bool { return p.seat == of }); {
	case i < 0:
		return t.places.Status
	case t.watching: // a reaction hangs under its plate, where another lane may be
		return t.track.plots[i].name
	default:
		return t.track.plots[i].box
	}
}

func (t *raceTable) Jump(view match.View, recent []match.Events) {
	if !t.watching {
		t.Table.Jump(view, recent)
	}
}

func (t *raceTable) Animate(events match.Events, after match.View) {
	if !t.watching {
		t.Table.Animate(events, after)
	}
}

func (t *raceTable) aided() bool { return t.race.News().Aids == rules.AllAids }

func (t *raceTable) Tools() []ui.Button {
	if t.watching || !t.aided() {
		return nil
	}
	return t.Table.Tools()
}

func (t *raceTable) Act(a action.Action) bool {
	return !t.watching && (a != action.Count || t.aided()) && t.Table.Act(a)
}

func (t *raceTable) Describe() string {
	var said []string
	if !t.watching {
		said = append(said, t.Table.Describe())
	}
	said = append(said, t.race.headline())
	for _, p := range t.track.plots {
		said = append(said, t.track.lanes[p.seat].describe())
	}
	if clock, _ := t.race.clock(); t.big && clock != "" { // it has no status line
		said = append(said, text.T("Time left: {time}.", clock))
	}
	return text.Join(said...)
}
