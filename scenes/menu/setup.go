package menu

import (
	"slices"
	"strings"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/graph"
	"pyramids/scenes/input"
	"pyramids/scenes/tileboard"
	"pyramids/scenes/ui"
	"pyramids/sprites"
)

// dealField is where a deal number is typed, if the player wants a certain one.
type dealField struct {
	graph.Editor
	problem string
}

func newDealField() *dealField {
	d := &dealField{Editor: graph.Editor{Limit: 24}}
	d.Changed = func(string) { d.problem = "" }
	return d
}

func (d *dealField) add(f *ui.Form) {
	f.Field(text.T("Deal number"), text.T("Optional"), &d.Editor)
	f.Problem(d.problem)
}

func (d *dealField) numbered() bool { return strings.TrimSpace(d.Text()) != "" }

// read gives the deal, or zero for an empty field. For a bad one it shows why on the page.
func (d *dealField) read(page *scenes.Page) (rules.Deal, bool) {
	if !d.numbered() {
		return 0, true
	}
	deal, err := rules.ParseDeal(d.Text())
	if err != nil {
		d.problem = ui.Sentence(err.Error())
		page.Stage.Play(audio.Refuse)
		page.Stage.Announce(d.problem) // even if it is the same as last time
		page.Refresh()
		page.ScrollToEnd()
	}
	return deal, err == nil
}

func (m *Menu) setUpFlaming() {
	s, field := m.Stage.Settings, newDealField()
	var names [flaming.MaxPlayers]graph.Editor
	for i := range names {
		names[i] = graph.Editor{Edit: input.Edit{Before: s.Seats[i].Name}, Limit: match.LongestName, Changed: func(name string) { s.Seats[i].Name = name }}
	}
	var page *scenes.Page
	field.Submit = func() {
		if deal, ok := field.read(page); ok {
			if deal == 0 {
				deal = match.RandomDeal()
			}
			game := flaming.NewGame(deal, s.Flaming)
			game.Seats, game.OpenHands = slices.Clone(s.Seats[:s.Flaming.Players]), s.OpenHands
			m.begin(rules.Flaming, func() { m.Start(game) })
		}
	}
	page = scenes.NewPage(m.Stage, text.T("Flaming Pyramids"), func(f *ui.Form) {
		ui.Choice(f, text.T("Players"), &s.Flaming.Players, ui.Numbers(flaming.MinPlayers, flaming.MaxPlayers)...)
		for i := range s.Flaming.Players {
			m.seatRow(f, i, &names[i])
		}
		f.Aside(text.T("Tap a seat's button for Human, Novice, Adept or Master, and its disc for a colour."))
		f.Toggle(text.T("The Curse"), text.T("The previous player takes any triangle of equal weights."), &s.Flaming.Curse)
		f.Toggle(text.T("Fire die"), text.T("A roll decides what each fire does."), &s.Flaming.FireDie)
		f.Toggle(text.T("Open hands"), text.T("Every hand is shown, so there is no passing of the screen."), &s.OpenHands)
		field.add(f)
		f.Footer = []ui.Button{{Label: text.T("Start"), Glyph: sprites.Flame, Primary: true, Do: field.Submit}}
	})
	page.Anchored = true
	m.Stage.Push(page)
}

func (m *Menu) seatRow(f *ui.Form, i int, name *graph.Editor) {
	row, seats := f.Row(ui.Touch), &m.Stage.Settings.Seats
	swatch := f.Add(graph.New(row.CutLeft(ui.Touch, ui.Gap)))
	swatch.Name = text.T("Seat {number} colour", text.Number(i+1))
	swatch.Value = func() string { return text.T(ui.PlayerColours[seats[i].Colour].Name) }
	swatch.Tap = func() { // whoever had the next colour gets this one, so no two match
		next := (seats[i].Colour + 1) % len(ui.PlayerColours)
		if other := slices.IndexFunc(seats[:], func(p rules.Player) bool { return p.Colour == next }); other >= 0 {
			seats[other].Colour = seats[i].Colour
		}
		seats[i].Colour = next
	}
	swatch.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, swatch, sprites.Button)
		c.Disc(box.Centre(), 14, ui.PlayerColours[seats[i].Colour].Colour)
		c.Glyph(tileboard.LevelGlyph(seats[i].Level), box.Centre().Add(geom.V(0, -0.5)), 18, sprites.Night)
	}
	levels := []rules.Level{rules.Human, rules.Novice, rules.Adept, rules.Master}
	level := ui.Button{
		Label: text.Level(seats[i].Level), Name: text.T("Seat {number} player", text.Number(i+1)),
		Do: func() { seats[i].Level = levels[(slices.Index(levels, seats[i].Level)+1)%len(levels)] },
	}.Node(row.CutRight(geom.Clamp(row.W*0.3, 92, 140), ui.Gap))
	level.Value = func() string { return text.Level(seats[i].Level) }
	f.Add(ui.Field(row, text.T("Seat {number} name", text.Number(i+1)), match.DefaultName(seats[:m.Stage.Settings.Flaming.Players], i), name))
	f.Add(level)
}
