package lobby

import (
	"slices"

	racing "pyramids/rules/solitaire/race"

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
	place       rules.Seat
	player      rules.Player
	name, about string
	host, own   bool
	// change is what the host can do with the seat, if anything.
	change ui.Button
}

// stance is how much room a card has.
type stance uint8

const (
	upright stance = iota // a large portrait over the name
	listed
	packed // the card is its own button
)

// cards has one for each seat that is taken, and then one for all that are free.
func (r *room) cards() (cards []seatCard) {
	for i, seat := range r.news.Seats {
		if !seat.Free {
			cards = append(cards, r.card(rules.Seat(i)))
		}
	}
	if i := slices.IndexFunc(r.news.Seats, func(s protocol.Seat) bool { return s.Free }); i >= 0 {
		cards = append(cards, r.card(rules.Seat(i)))
	}
	return cards
}

// arrangeCards stands them side by side, with large portraits, if an area allows. Otherwise it lists them, in columns if need be.
func arrangeCards(count int, area geom.Vec) (how stance, columns int, size geom.Vec) {
	cell := func(columns int) geom.Vec {
		rows := (count + columns - 1) / columns
		return geom.V((area.X+ui.Gap)/float64(columns)-ui.Gap, area.Y/float64(rows)-ui.Gap)
	}
	for across := 1; across <= count; across++ {
		room := cell(across)
		fitted := geom.V(min(room.X, 230, room.Y*1.1), min(room.Y, 280, room.X*1.25))
		if fitted.X >= 130 && fitted.Y >= 160 && fitted.X*fitted.Y >= size.X*size.Y {
			columns, size = across, fitted
		}
	}
	if columns > 0 {
		return upright, columns, size
	}
	const leastListed, leastPacked, longList = 290, 145, 7
	for columns = 1; cell(columns).X >= leastListed || columns == 1; columns++ {
		if room := cell(columns); room.Y >= listedFace+14 || count <= longList && columns == 1 && cell(2).X < leastListed {
			return listed, columns, geom.V(room.X, 0)
		}
	}
	for columns = 1; cell(columns).Y < packedHeight && cell(columns+1).X >= leastPacked; {
		columns++
	}
	return packed, columns, geom.V(cell(columns).X, geom.Clamp(cell(columns).Y, packedHeight, 64))
}

const packedHeight = 48

func (r *room) addSeats(f *ui.Form, height float64) {
	cards := r.cards()
	how, columns, size := arrangeCards(len(cards), geom.V(f.Width, height))
	for line := range slices.Chunk(cards, columns) {
		tallest := size.Y
		for _, card := range line {
			f.Words = append(f.Words, text.Stated(card.name, card.about))
			if how == listed {
				tallest = max(tallest, card.listedHeight(size.X))
			}
		}
		row := f.Row(tallest)
		if how == upright {
			row = row.Inset((f.Width+ui.Gap-float64(len(line))*(size.X+ui.Gap))/2, 0)
		}
		for _, card := range line {
			if card.Free && how == packed {
				card.about = text.Number(freeSeats(r.news))
			}
			f.Add(card.node(row.CutLeft(size.X, ui.Gap), how, r.zoom()))
		}
	}
}

func (r *room) card(place rules.Seat) seatCard {
	is := func(other *rules.Seat) bool { return other != nil && *other == place }
	c := seatCard{Seat: r.news.Seats[place], place: place, player: players(r.news.Seats)[place], host: is(r.news.Host), own: is(r.news.You)}
	c.name, c.change = c.player.Name, ui.Button{Label: text.T("Seat a computer"), Glyph: sprites.Computer, Do: func() { r.chooseWho(place) }}
	switch {
	case c.Free:
		c.name, c.about = text.T("Free seat"), text.T("For a friend")
		if free := freeSeats(r.news); free > 1 {
			c.name, c.about = text.T("Free seats"), text.N(free, "Room for {n} more", "Room for {n} more")
		}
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

func (c seatCard) node(r geom.Rect, how stance, zoom float64) *graph.Node {
	group, inner := graph.Group(), r.Inset(ui.Gap+2, 7)
	name, about, change := ui.Strong, ui.Small, c.change
	change.Name, change.Label = text.T("Seat {number}: {action}", text.Number(int(c.place)+1), change.Label), ""
	var face, button geom.Rect
	paintFace := c.paintFace
	switch how {
	case upright:
		group.Add(ui.Plate(r, sprites.Panel))
		inner = r.Inset(14, 14)
		name, about = name.Sized(20*zoom).At(graph.Centre), ui.Snug(about.At(graph.Centre), c.about, inner.W)
		face = inner.CutTop(inner.H-name.Leading()-about.Height(c.about, inner.W)-4, 4)
		face.CutTop(face.H*0.1, 0)
		button = geom.R(r.Right()-ui.Touch-10, r.Y+10, ui.Touch, ui.Touch)
	case listed:
		group.Add(ui.Painted(r, paintStrip))
		face = inner.CutLeft(listedFace, ui.Gap)
		button = geom.Around(inner.CutRight(ui.Touch, ui.Gap).Centre(), geom.V(ui.Touch, ui.Touch))
	default:
		group.Add(c.strip(r, change))
		inner, about, change = r.Inset(5, 4), ui.Tiny, ui.Button{}
		face = inner.CutLeft(inner.H, 6)
		if c.Free && c.change.Do != nil {
			paintFace = func(canvas *graph.Canvas, box geom.Rect) {
				canvas.Frame(sprites.Button, box, sprites.White)
				canvas.Glyph(c.change.Glyph, box.Centre(), 24, sprites.Ivory)
			}
		}
	}
	if c.Present && c.Level == rules.Human {
		about = about.In(ui.Good)
	}
	about = ui.Snug(about, c.about, inner.W)
	group.Add(ui.Painted(face, paintFace))
	group.Add(ui.Painted(inner, func(canvas *graph.Canvas, box geom.Rect) {
		spare := box.H - name.Leading() - about.Height(c.about, box.W)
		if how == packed && spare < -2 {
			canvas.Text(c.name, box, name)
			return
		}
		box = box.Inset(0, max(0, spare)/2)
		canvas.Text(c.name, box.CutTop(name.Leading(), 0), name)
		canvas.Text(c.about, box, about)
	}))
	if change.Do != nil {
		group.Add(change.Node(button))
	}
	return group
}

// strip is a packed card's ground, which the host can press.
func (c seatCard) strip(r geom.Rect, change ui.Button) *graph.Node {
	if change.Do == nil {
		return ui.Painted(r, paintStrip)
	}
	n := graph.New(r)
	n.Name, n.Tap, n.Value = change.Name, change.Do, func() string { return c.name }
	n.Paint = func(canvas *graph.Canvas) {
		paintStrip(canvas, n.Box())
		if n.Hovered {
			canvas.Box(n.Box(), 14, sprites.White.Fade(0.12))
		}
		ui.PaintFocus(canvas, n)
	}
	return n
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
		if news := r.visit.news(); news != nil && int(place) < len(news.Seats) && news.Seats[place].Name == request.Name {
			r.visit.ask(request)
		}
	})
}

func (r *room) chooseWho(place rules.Seat) {
	const mostAtOnce = 5
	seat, places, count := r.news.Seats[place], []rules.Seat{place}, 1
	for i, other := range r.news.Seats {
		if seat.Free && other.Free && rules.Seat(i) != place {
			places = append(places, rules.Seat(i))
		}
	}
	page := scenes.NewDialog(r.Stage, text.T("Who takes seat {number}?", text.Number(int(place)+1)), func(f *ui.Form) {
		if len(places) > 1 {
			ui.Choice(f, text.T("How many"), &count, ui.Numbers(1, min(len(places), mostAtOnce))...)
		}
		for _, level := range append([]rules.Level{rules.Human}, rules.Computers()...) {
			who := pages.Who{Player: rules.Player{Colour: seat.Colour, Level: level}, Name: text.T("A person"), About: text.T("Joins by the link")}
			if level != rules.Human {
				who.Name, who.About = text.RivalInFull(level), text.RivalManner(level)
			}
			if level != rules.Human && r.news.Game == rules.Solitaire {
				who.About = text.Labelled(text.T("Moves a minute"), text.Number(racing.MovesAMinute(level)))
			}
			who.AddTo(f, level == seat.Level, func() {
				for _, place := range places[:count] {
					r.visit.ask(protocol.Request{Do: protocol.Fill, Seat: &place, Level: protocol.OccupantOf(level)})
				}
				r.Stage.Pop()
			})
		}
	})
	page.Width, page.First = 520, pages.ChosenID
	r.Stage.Push(page)
}
