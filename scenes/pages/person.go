package pages

import (
	"cmp"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// NameOf is a person's name as it is shown.
func NameOf(p *stats.Person) string { return text.Player(letters.Shown(p.Name()), rules.Human) }

// personPage is where a person's name, colour and portrait are chosen. Nothing is stored until Save.
type personPage struct {
	*scenes.Page
	roster  *stats.Roster
	person  *stats.Person // nil for a new one
	name    graph.Editor
	unnamed string // the stored name while the field is empty
	look    rules.Player
	owns    bool
	problem string
	saved   func(name string)
}

// EditPerson is the page for changing a person. Once it has closed with a change, saved is given their name.
func EditPerson(stage *scenes.Stage, roster *stats.Roster, person *stats.Person, saved func(name string)) *scenes.Page {
	p := &personPage{roster: roster, person: person, unnamed: person.Name(), look: person.Player(), owns: person == roster.Owner(), saved: saved}
	if person.Name() != stats.Nameless {
		p.name.Edit = input.Edit{Before: person.Name()}
	}
	return p.open(stage, text.T("Name and portrait"))
}

// NewPerson is EditPerson for someone new, who starts with a name, a colour and a portrait that few others have.
func NewPerson(stage *scenes.Stage, roster *stats.Roster, saved func(name string)) *scenes.Page {
	p := &personPage{roster: roster, saved: saved}
	for number := 2; p.unnamed == "" || roster.Find(p.unnamed) != nil; number++ {
		p.unnamed = text.SeatName(rules.Human, number)
	}
	colours, faces := make([]int, flaming.MaxPlayers), make([]int, sprites.Faces)
	for _, other := range roster.People {
		colours[other.Colour]++
		faces[int(award.PortraitOf(other.Player())-1)%sprites.Faces]++
	}
	p.look.Colour = slices.Index(colours, slices.Min(colours))
	p.look.Portrait = rules.Portrait(slices.Index(faces, slices.Min(faces)) + 1)
	page := p.open(stage, text.T("New person"))
	page.First, p.name.Editing = nameID, true
	return page
}

const nameID graph.ID = "name"

func (p *personPage) open(stage *scenes.Stage, title string) *scenes.Page {
	p.look.Portrait = award.PortraitOf(p.look)
	p.name.Limit, p.name.Changed = match.LongestName, func(string) { p.problem = "" }
	p.Page = scenes.NewDialog(stage, title, p.build)
	p.Width = 500
	return p.Page
}

func (p *personPage) build(f *ui.Form) {
	size := geom.Clamp(f.Width*0.24, 72, 104)
	row := f.Row(size)
	f.Add(ui.Painted(row.CutLeft(size, ui.Pad), func(c *graph.Canvas, box geom.Rect) {
		award.PaintFace(c, p.look, sprites.Pleased, box.Centre(), size)
	}))
	f.Add(ui.Field(row.Inset(0, (size-ui.Touch)/2), text.T("Name"), text.Player(p.unnamed, rules.Human), &p.name)).ID = nameID
	f.Problem(p.problem)
	p.addColours(f)
	p.addPortraits(f)
	if p.person != p.roster.Owner() {
		f.Toggle(text.T("Owns this device"), text.T("The owner plays the solitaires, the puzzles and the journey."), &p.owns)
	}
	f.Footer = []ui.Button{{Label: text.T("person|Save"), Glyph: sprites.Check, Primary: true, Do: p.save}}
}

func (p *personPage) addColours(f *ui.Form) {
	row := f.Row(ui.Touch)
	for i, colour := range ui.PlayerColours[:flaming.MaxPlayers] {
		name := text.Labelled(text.T("Colour"), text.T(colour.Name))
		f.Add(swatch(row.Cell(i, flaming.MaxPlayers, 1, 2), name, i == p.look.Colour, func() { p.look.Colour = i }, func(c *graph.Canvas, box geom.Rect) {
			c.Box(box.Inset(3, 3), 6, colour.Colour)
			if i == p.look.Colour {
				c.Glyph(sprites.Check, box.Centre(), 20, sprites.Night)
			}
		}))
	}
}

func (p *personPage) addPortraits(f *ui.Form) {
	const columns, rows = 6, sprites.Faces / 6
	grid := f.Row(max(f.Width/columns, ui.Touch+2) * rows)
	for i := range sprites.Faces {
		look := rules.Player{Colour: p.look.Colour, Portrait: rules.Portrait(i + 1)}
		name, choose := text.T("Portrait {number}", text.Number(i+1)), func() { p.look.Portrait = look.Portrait }
		f.Add(swatch(grid.Cell(i, columns, rows, 2), name, look.Portrait == p.look.Portrait, choose, func(c *graph.Canvas, box geom.Rect) {
			award.PaintFace(c, look, sprites.Calm, box.Centre(), min(box.W, box.H))
		}))
	}
}

// swatch is a choice that is only a picture.
func swatch(r geom.Rect, name string, chosen bool, choose func(), paint func(*graph.Canvas, geom.Rect)) *graph.Node {
	n := graph.New(r)
	n.Name, n.Tap = name, choose
	if chosen {
		n.Value = func() string { return text.T("chosen") }
	}
	n.Paint = func(c *graph.Canvas) {
		box := n.Box()
		if chosen || n.Hovered {
			c.Box(box, 10, sprites.Gold.Fade(0.2))
		}
		if chosen {
			c.Outline(box, 10, 2, sprites.Gold)
		}
		paint(c, box.Inset(3, 3))
		ui.PaintFocus(c, n)
	}
	return n
}

func (p *personPage) save() {
	name := cmp.Or(match.CleanName(p.name.Text()), p.unnamed)
	if other := p.roster.Find(name); other != nil && other != p.person || name == stats.Nameless && name != p.unnamed {
		p.problem = text.T("Someone here has that name, or had it before. Choose another.")
		p.Stage.Play(audio.Refuse)
		p.ScrollTo(0)
		return
	}
	var id stats.Identity
	if p.person != nil {
		id = p.person.Identity
	}
	if owner := p.roster.Owner(); p.owns && owner != p.person { // who keeps the games that have no name
		former := owner.Identity
		former.Owner = true
		p.Stage.Store.Choose(former)
	}
	id, look := id.Renamed(name), award.InColour(p.look, p.look.Colour)
	id.Colour, id.Portrait, id.Owner = look.Colour, look.Portrait, p.owns
	p.Stage.Store.Choose(id)
	p.Stage.Pop()
	p.saved(name)
}

// addOwner adds the part of Settings that says whose device this is.
func addOwner(stage *scenes.Stage, f *ui.Form) {
	owner := stage.Store.People().Owner()
	Who{Player: owner.Player(), Name: text.T("Your name and portrait"), About: NameOf(owner)}.AddTo(f, false, func() {
		roster := stage.Store.Roster()
		stage.Push(EditPerson(stage, roster, roster.Owner(), func(string) {}))
	})
}
