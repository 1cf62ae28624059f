package lobby

import (
	"pyramids/internal/geom"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// seatCard shows one place at the table.
type seatCard struct {
	protocol.Seat
	player      rules.Player
	name, about string
	host, own   bool
	// change is what the host can do with the seat, if anything.
	change ui.Button
}

// addSeats stands the seats side by side, with large portraits, if a height allows. Otherwise it lists them.
func (r *room) addSeats(f *ui.Form, height float64) {
	const leastUpright, gap = 170, 14
	count := len(r.news.Seats)
	columns := count
	if count > 3 {
		columns = (count + 1) / 2
	}
	rows := (count + columns - 1) / columns
	size := geom.V(min(260, (f.Width+gap)/float64(columns)-gap), min(300, height/float64(rows)-gap))
	upright := size.Y >= leastUpright && size.X >= 130
	size.Y = min(size.Y, size.X*1.25)
	var row geom.Rect
	for i := range count {
		card := r.card(rules.Seat(i))
		f.Words = append(f.Words, text.T("{label}: {value}.", card.name, card.about))
		if !upright {
			f.Add(card.node(i, f.Row(card.listedHeight(f.Width)), false))
			continue
		}
		if i%columns == 0 {
			across := float64(min(columns, count-i))*(size.X+gap) - gap
			row = f.Row(size.Y).Inset((f.Width-across)/2, 0)
			f.Height += gap - ui.Gap
		}
		f.Add(card.node(i, row.CutLeft(size.X, gap), true))
	}
}

func (r *room) card(place rules.Seat) seatCard {
	is := func(other *rules.Seat) bool { return other != nil && *other == place }
	c := seatCard{Seat: r.news.Seats[place], player: players(r.news.Seats)[place], host: is(r.news.Host), own: is(r.news.You)}
	c.name, c.change = c.player.Name, ui.Button{Label: text.T("Seat a computer"), Glyph: sprites.Computer, Do: func() { r.chooseWho(place) }}
	switch {
	case c.Free:
		c.name, c.about = text.T("Free seat"), text.T("For a friend")
	case c.Level != rules.Human:
		c.about = text.Level(c.Level)
		c.change.Label, c.change.Glyph = text.T("seat|Change"), sprites.Shuffle
	default:
		c.about = c.presence()
		c.change = ui.Button{Label: text.T("seat|Remove"), Glyph: sprites.Close, Do: func() { r.remove(place, c.name) }}
	}
	if !r.news.Hosting || c.own {
		c.change = ui.Button{}
	}
	return c
}

func (c seatCard) presence() string {
	words := text.T("presence|Away")
	if c.own {
		words = text.T("presence|You")
	} else if c.Present {
		words = text.T("presence|Here")
	}
	if c.host {
		return text.Facts(words, text.T("table|Host"))
	}
	return words
}

const listedFace = 50

func (c seatCard) listedHeight(width float64) float64 {
	width -= listedFace + ui.Touch + 4*ui.Gap + 4
	return max(listedFace+14, 16+ui.Strong.Leading()+ui.Snug(ui.Small, c.about, width).Height(c.about, width))
}

func (c seatCard) node(i int, r geom.Rect, upright bool) *graph.Node {
	group, inner := graph.Group(), r.Inset(ui.Gap+2, 7)
	name, about := ui.Strong, ui.Small
	var face, button geom.Rect
	if upright {
		group.Add(ui.Plate(r, sprites.Panel))
		inner = r.Inset(14, 14)
		name, about = name.Sized(20).At(graph.Centre), about.At(graph.Centre)
		face = inner.CutTop(inner.H-name.Leading()-about.Leading()-4, 4)
		face.CutTop(face.H*0.1, 0)
		button = geom.R(r.Right()-ui.Touch-10, r.Y+10, ui.Touch, ui.Touch)
	} else {
		group.Add(ui.Painted(r, paintStrip))
		face = inner.CutLeft(listedFace, ui.Gap)
		button = geom.Around(inner.CutRight(ui.Touch, ui.Gap).Centre(), geom.V(ui.Touch, ui.Touch))
	}
	if c.Present && c.Level == rules.Human {
		about = about.In(ui.Good)
	}
	about = ui.Snug(about, c.about, inner.W)
	group.Add(ui.Painted(face, c.paintFace))
	group.Add(ui.Painted(inner, func(canvas *graph.Canvas, box geom.Rect) {
		box = box.Inset(0, max(0, box.H-name.Leading()-about.Height(c.about, box.W))/2)
		canvas.Text(c.name, box.CutTop(name.Leading(), 0), name)
		canvas.Text(c.about, box, about)
	}))
	if b := c.change; b.Do != nil {
		b.Name, b.Label = text.T("Seat {number}: {action}", text.Number(i+1), b.Label), ""
		group.Add(b.Node(button))
	}
	return group
}

func (c seatCard) paintFace(canvas *graph.Canvas, box geom.Rect) {
	at, width := box.Centre(), float64(int(min(box.W, box.H, 148)))
	switch {
	case c.Free:
		paintFreeSeat(canvas, at, width)
	case c.Present || c.Level != rules.Human:
		canvas.Light(at, width*1.7, award.ColourOf(c.player).Fade(0.25))
		award.PaintFace(canvas, c.player, sprites.Pleased, at, width)
	default:
		award.PaintFace(canvas, c.player, sprites.Calm, at, width)
		canvas.Disc(at, width/2, sprites.Night.Fade(0.6))
	}
	if c.host {
		radius := geom.Clamp(width*0.14, 9, 17)
		sign := at.Add(geom.V(-0.36, -0.36).Mul(width))
		canvas.Disc(sign, radius+1.5, sprites.Night)
		canvas.Disc(sign, radius, sprites.Gold)
		canvas.Glyph(sprites.Crown, sign, radius*1.4, sprites.Ink)
	}
}

func (r *room) remove(place rules.Seat, name string) {
	request := protocol.Request{Do: protocol.Remove, Seat: &place, Name: r.news.Seats[place].Name}
	scenes.Confirm(r.Stage, text.T("Remove this player?"), text.T("{name} will lose the seat, and cannot come back to this table.", name), text.T("seat|Remove"), func() {
		// The seat may have passed to someone else while the host was being asked.
		if news := r.visit.news(); news != nil && news.Seats[place].Name == request.Name {
			r.visit.ask(request)
		}
	})
}

func (r *room) chooseWho(place rules.Seat) {
	seat := r.news.Seats[place]
	page := scenes.NewDialog(r.Stage, text.T("Who takes seat {number}?", text.Number(int(place)+1)), func(f *ui.Form) {
		for _, level := range append([]rules.Level{rules.Human}, rules.Computers()...) {
			who := pages.Who{Player: rules.Player{Colour: seat.Colour, Level: level}, Name: text.T("A person"), About: text.T("Joins by the link")}
			if level != rules.Human {
				who.Name, who.About = text.RivalInFull(level), text.RivalManner(level)
			}
			who.AddTo(f, level == seat.Level, func() {
				r.visit.ask(protocol.Request{Do: protocol.Fill, Seat: &place, Level: protocol.OccupantOf(level)})
				r.Stage.Pop()
			})
		}
	})
	page.Width, page.First = 520, pages.ChosenID
	r.Stage.Push(page)
}
