package menu

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// find is the person with a name. One that an earlier release left in a seat may be new to the roster.
func (s *flamingSetup) find(name string) *stats.Person {
	return s.roster.At([]rules.Player{{Name: name, Colour: len(s.roster.People) % flaming.MaxPlayers}})[0]
}

// people is who has each seat, or nil for a rival. A seat with no name of its own is the owner's, or else a guest's.
func (s *flamingSetup) people() []*stats.Person {
	seats := s.settings.Seats[:s.settings.Flaming.Players]
	people := make([]*stats.Person, len(seats))
	sit := func(i int, p *stats.Person) {
		if !slices.Contains(people, p) {
			people[i] = p
		}
	}
	for i, seat := range seats {
		if name := match.CleanName(seat.Name); seat.Level == rules.Human && name != "" {
			sit(i, s.find(name))
		}
	}
	for i, seat := range seats {
		if seat.Level == rules.Human && people[i] == nil {
			sit(i, s.roster.Owner())
		}
		for number := max(2, i+1); seat.Level == rules.Human && people[i] == nil; number++ {
			sit(i, s.find(text.SeatName(rules.Human, number)))
		}
	}
	return people
}

// challenger is the first person at the table, for whom rivals are suggested.
func (s *flamingSetup) challenger() *stats.Person {
	for _, p := range s.people() {
		if p != nil {
			return p
		}
	}
	return s.roster.Owner()
}

// seats is the players as they will be recorded. People have their own colours first, and any who clash take the next that is free.
func (s *flamingSetup) seats() []rules.Player {
	people := s.people()
	seats := make([]rules.Player, len(people))
	var taken [flaming.MaxPlayers]bool
	free := func(colour int) int {
		for taken[colour] {
			colour = (colour + 1) % len(taken)
		}
		taken[colour] = true
		return colour
	}
	for i, p := range people {
		if p != nil {
			seats[i] = award.InColour(p.Player(), free(p.Colour))
			seats[i].Aids = s.settings.Seats[i].Aids
		}
	}
	for i, p := range people {
		if seat := s.settings.Seats[i]; p == nil {
			seats[i] = rules.Player{Colour: free(seat.Colour), Level: seat.Level}
		}
	}
	return seats
}

// enrol stores anyone at the table who is known only from games, so that their colour stays theirs.
func (s *flamingSetup) enrol() {
	for _, p := range s.people() {
		if p != nil && !p.Stored() {
			id := p.Identity
			id.Owner = p == s.roster.Owner()
			s.menu.Stage.Store.Choose(id)
		}
	}
}

const seatHeight = 56

func (s *flamingSetup) addSeats(f *ui.Form) {
	people := s.people()
	for i, player := range s.players() {
		row := f.Row(seatHeight)
		var about string
		f.Height -= 3
		aids := graph.Group()
		if p := people[i]; p == nil {
			player.Name, about = text.RivalInFull(player.Level), tiles.RatingWords(stats.Anchor(player.Level))
			if player.Level == s.challenger().NextRival() {
				about = text.Facts(about, text.T("Suggested"))
			}
		} else {
			about = tiles.RatingOf(p)
			aids = s.aidsButton(i, row.CutRight(geom.Clamp(row.W*0.25, 58, 110), 4))
		}
		f.Add(s.seatButton(i, player, about, row))
		f.Add(aids)
	}
	f.Height += 3
}

func (s *flamingSetup) seatButton(i int, player rules.Player, about string, r geom.Rect) *graph.Node {
	const face = seatHeight - 10
	n := graph.New(r)
	n.Name, n.Tap = text.T("Seat {number} player", text.Number(i+1)), func() { s.chooseWho(i) }
	n.Value = func() string { return text.Series([]string{player.Name, about}) }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Well).Inset(6, 5)
		award.PaintFace(c, player, sprites.Calm, box.CutLeft(face, 10).Centre(), face)
		c.Glyph(sprites.Next, box.CutRight(18, 0).Centre(), 16, sprites.Gold)
		c.Text(about, box.CutBottom(20, 0), ui.Tiny.Sized(13).In(sprites.Gold))
		c.Text(player.Name, box, ui.Strong)
	}
	return n
}

func (s *flamingSetup) aidsButton(i int, r geom.Rect) *graph.Node {
	seat := &s.settings.Seats[i]
	now := pages.AidIndex(s.settings.AidsOf(*seat))
	n := graph.New(r)
	n.Name = text.T("Seat {number} aids", text.Number(i+1))
	n.Explain = func() string { return text.T(pages.AidChoices[now].Meaning) }
	n.Tap = func() { seat.Aids = pages.AidChoices[(now+1)%len(pages.AidChoices)].Aids }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Button).Inset(2, 9)
		c.Text(text.T("Aids"), box.CutTop(14, 0), ui.Tiny.At(graph.Centre))
		c.Text(text.T(pages.AidChoices[now].Label), box, ui.Strong.Sized(16).At(graph.Centre))
	}
	return n
}
