package lobby

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/cards"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// host opens the page on which a table is set up.
func (f *Friends) host(server protocol.Address) {
	d, name, nameless := f.currentDraft(), f.nameEditor(), f.name() == ""
	here, earlier := server == contacts.Here, []contacts.Table(nil)
	watching := func() bool { return here && d.bigScreen }
	create := func() {
		v := &visit{Invitation: protocol.Invitation{Server: server}, setup: new(d.setup(nil)), named: here}
		if watching() {
			v.purpose = toWatch
		}
		f.begin(v)
	}
	page := scenes.NewPage(f.stage, text.T("Host a table"), func(form *ui.Form) {
		f.addEarlier(form, earlier)
		f.addDraft(form)
		if here {
			ui.Choice(form, text.T("This computer"), &d.bigScreen, ui.Option[bool]{Label: text.T("My seat")}, ui.Option[bool]{Label: text.T("Big screen"), Value: true})
		}
		if watching() {
			form.Aside(text.T("Everyone plays on their own device. This screen shows the table, and nobody's hand."))
		} else if nameless {
			form.Field(text.T("Your name"), "", name)
		}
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

// chooseNext opens the page on which the host of a finished table sets up the group's next.
func (v *visit) chooseNext() {
	d, last := v.friends.currentDraft(), v.gathering().News().Seats
	asked := false
	goOn := func() {
		asked = true
		v.askThen(protocol.Request{Do: protocol.GoOn, Setup: d.setup(last)}, func(reply protocol.Reply) {
			if asked = false; reply.Table != "" {
				v.follow(reply.Table)
			}
		})
	}
	v.stage.Push(scenes.NewPage(v.stage, text.T("What next?"), func(form *ui.Form) {
		v.friends.addDraft(form)
		if seats := d.seats[d.kind()]; people(last) > seats {
			form.Problem(text.N(seats, "There is only {n} seat. The others will watch.", "There are only {n} seats. The others will watch."))
		}
		form.Aside(text.T("Everyone comes along. Nobody needs a new link."))
		form.Footer = []ui.Button{{Label: text.T("Bring everyone"), Glyph: sprites.ArrowRight, Primary: true, Do: goOn, Off: func() bool { return asked }}}
	}))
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

// addDraft asks what to play, and sums the rest up on a button that leads to it.
func (f *Friends) addDraft(form *ui.Form) {
	d := f.draft
	row := form.Row(geom.Clamp(f.stage.Size().Y*0.2, 84, min(150, form.Width*0.36)))
	tiles, picture := ui.Pictured(row.Cell(0, 2, 1, ui.Gap), tileGame.name(), d.game == rules.Flaming, func() { d.game = rules.Flaming })
	form.Add(tiles).Add(ui.Painted(picture, func(c *graph.Canvas, box geom.Rect) { paintPyramid(c, box.Centre(), math.Floor(box.H/2.2)) }))
	racing, picture := ui.Pictured(row.Cell(1, 2, 1, ui.Gap), race.name(), d.game == rules.Solitaire, func() { d.game = rules.Solitaire })
	form.Add(racing).Add(cards.Picture(f.stage, d.cards.Variant, picture))

	ui.Tabs(form, text.T("Format"), &d.tournament, ui.Option[bool]{Label: text.T("One table")}, ui.Option[bool]{Label: tournament.name(), Value: true})
	if d.tournament {
		ui.Choice(form, text.T("At each table"), &d.tableSize, ui.Numbers(2, 4)...)
	}
	facts := append(wordTerms(d.terms()), text.Labelled(text.T("Seats"), text.Number(d.seats[d.kind()])))
	form.Buttons(ui.Button{Label: text.T("Options"), Detail: text.Facts(facts...), Glyph: sprites.Gear, Do: f.showOptions})
}

func (f *Friends) showOptions() {
	d := f.draft
	picker := cards.NewPicker(f.stage, &d.cards)
	page := scenes.NewPage(f.stage, text.T("Options"), func(form *ui.Form) {
		if d.game == rules.Solitaire {
			picker.AddVariants(form)
			form.Text(text.VariantPlay(d.cards.Variant))
			ui.Choice(form, text.T("Time limit"), &d.raceSeconds, lengths(3*minute, 5*minute, 10*minute, 20*minute)...)
			ui.Choice(form, text.T("Count the cards"), &d.raceAids,
				ui.Option[rules.Aids]{Label: text.T("Yes"), Value: rules.AllAids}, ui.Option[rules.Aids]{Label: text.T("No"), Value: rules.NoAids})
			picker.AddRules(form)
		} else {
			d.addTileRules(f.stage, form)
		}
		ui.Choice(form, text.T("Seats"), &d.seats[d.kind()], seatCounts(d.kind())...)
		form.Aside(text.T("You can start with some of them free."))
		form.Footer = []ui.Button{{Label: text.T("OK"), Primary: true, Do: f.stage.Pop}}
	})
	page.Anchored = d.game == rules.Solitaire
	f.stage.Push(page)
}

func seatCounts(k kind) (counts []ui.Option[int]) {
	switch k {
	case tileGame:
		return ui.Numbers(flaming.MinPlayers, flaming.MaxPlayers)
	case race:
		return ui.Numbers(protocol.LeastRacers, protocol.MostRacers)
	default:
		for count := 4; count <= protocol.MostEntrants; count *= 2 {
			counts = append(counts, ui.Option[int]{Label: text.Number(count), Value: count})
		}
		return counts
	}
}

func lengths(seconds ...int) (options []ui.Option[int]) {
	for _, length := range seconds {
		options = append(options, ui.Option[int]{Label: wordSeconds(length), Value: length})
	}
	return options
}

func (d *draft) addTileRules(stage *scenes.Stage, f *ui.Form) {
	seconds, clocks := &d.turnSeconds, append([]ui.Option[int]{{Label: text.T("clock|None")}}, lengths(30, minute, 3*minute, 24*hour)...)
	if d.tournament {
		seconds, clocks = &d.tournamentSeconds, lengths(15, protocol.UsualTournamentSeconds, minute, 3*minute)
	}
	ui.Choice(f, text.T("Time a turn"), seconds, clocks...)
	var aids []ui.Option[rules.Aids]
	for _, choice := range pages.AidChoices {
		aids = append(aids, ui.Option[rules.Aids]{Label: text.T(choice.Label), Value: choice.Aids})
	}
	ui.Choice(f, text.T("Aids"), &d.aids, aids...)
	f.Aside(text.T(pages.AidChoices[pages.AidIndex(d.aids)].Meaning))
	f.Toggle(text.T("The Curse"), text.T("The previous player takes any triangle of equal weights."), &d.tiles.Curse)
	tiles.AddDieSwitch(stage, f, &d.tiles.FireDie)
	f.Toggle(text.T("Short game"), text.T("Our house option: only about half of the tiles are dealt."), &d.short)
}
