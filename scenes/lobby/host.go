package lobby

import (
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// draft is what a host chooses.
type draft struct {
	flaming.Options
	short   bool
	aids    rules.Aids
	seconds int
	// bigScreen has the host of a night watch.
	bigScreen bool
}

const (
	minute = 60
	hour   = 60 * minute
)

// wordSeconds is the length of a turn.
func wordSeconds(seconds int) string {
	switch {
	case seconds%hour == 0:
		return text.T("{hours} h", text.Number(seconds/hour))
	case seconds%minute == 0:
		return text.T("{number} min", text.Number(seconds/minute))
	default:
		return text.T("{number} s", text.Number(seconds))
	}
}

func (d *draft) setup() *protocol.Setup {
	return &protocol.Setup{
		Game: rules.Flaming, Rules: rules.Encode(d.Options), Short: d.short, Aids: d.aids, Seconds: d.seconds,
		Seats: slices.Repeat([]protocol.Occupant{protocol.Human}, d.Players),
	}
}

// host opens the page on which a table is set up.
func (f *Friends) host(server protocol.Address) {
	if f.draft == nil {
		f.draft = &draft{Options: f.stage.Settings.Flaming, aids: rules.AllAids}
	}
	d, name := f.draft, f.nameEditor()
	here, earlier := server == contacts.Here, []contacts.Table(nil)
	watching := func() bool { return here && d.bigScreen }
	create := func() {
		v := &visit{Invitation: protocol.Invitation{Server: server}, setup: d.setup(), named: here}
		if watching() {
			v.purpose = toWatch
		}
		f.begin(v)
	}
	page := scenes.NewPage(f.stage, text.T("Host a table"), func(form *ui.Form) {
		f.addEarlier(form, earlier)
		form.Paint(min(76, form.Width/flaming.MaxPlayers), func(c *graph.Canvas, box geom.Rect) { d.paintSeats(c, box, !watching()) })
		if here {
			ui.Choice(form, text.T("This computer"), &d.bigScreen, ui.Option[bool]{Label: text.T("My seat")}, ui.Option[bool]{Label: text.T("Big screen"), Value: true})
		}
		if watching() {
			form.Aside(text.T("Everyone plays on their own device. This screen shows the table, and nobody's hand."))
		} else {
			form.Field(text.T("Your name"), "", name)
		}
		ui.Choice(form, text.T("Players"), &d.Players, ui.Numbers(flaming.MinPlayers, flaming.MaxPlayers)...)
		d.addChoices(form)
		form.Footer = []ui.Button{{Label: text.T("Invite friends"), Glyph: sprites.Share, Primary: true, Do: create}}
	})
	if here {
		page.Title, earlier = text.T("Game night"), f.nightTables()
		page.Tick = func() {
			if listed := f.nightTables(); len(listed) != len(earlier) && !page.Pressing() {
				earlier = listed
				page.Refresh()
			}
		}
	}
	f.stage.Push(page)
}

func (f *Friends) addEarlier(form *ui.Form, tables []contacts.Table) {
	if len(tables) == 0 {
		return
	}
	form.Heading(text.T("Take up again"))
	for _, t := range tables {
		f.addTable(form, t)
	}
	form.Heading(text.T("New table"))
}

func (d *draft) addChoices(f *ui.Form) {
	clocks := []ui.Option[int]{{Label: text.T("clock|None")}}
	for _, seconds := range []int{30, minute, 3 * minute, 24 * hour} {
		clocks = append(clocks, ui.Option[int]{Label: wordSeconds(seconds), Value: seconds})
	}
	ui.Choice(f, text.T("Time a turn"), &d.seconds, clocks...)
	var aids []ui.Option[rules.Aids]
	for _, choice := range pages.AidChoices {
		aids = append(aids, ui.Option[rules.Aids]{Label: text.T(choice.Label), Value: choice.Aids})
	}
	ui.Choice(f, text.T("Aids"), &d.aids, aids...)
	f.Aside(text.T(pages.AidChoices[pages.AidIndex(d.aids)].Meaning))
	f.Toggle(text.T("The Curse"), text.T("The previous player takes any triangle of equal weights."), &d.Curse)
	f.Toggle(text.T("Fire die"), text.T("A roll decides what each fire does."), &d.FireDie)
	f.Toggle(text.T("Short game"), text.T("Our house option: only about half of the tiles are dealt."), &d.short)
}

// paintSeats shows the host if they play, and a place for each friend.
func (d *draft) paintSeats(c *graph.Canvas, box geom.Rect, hostPlays bool) {
	for i := range d.Players {
		at := box.Centre().Add(geom.V((float64(i)-float64(d.Players-1)/2)*box.H, 0))
		if i == 0 && hostPlays {
			award.PaintFace(c, rules.Player{}, sprites.Pleased, at, box.H-6)
		} else {
			paintFreeSeat(c, at, box.H-6)
		}
	}
}
