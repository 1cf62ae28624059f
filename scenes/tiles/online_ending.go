package tiles

import (
	"slices"

	"pyramids/internal/online/protocol"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

func (o *online) showEnding() {
	if o.table.BigScreen() {
		o.stage.Push(newCeremony(o))
	} else {
		o.ended().show()
	}
}

// keepFresh has a page follow the news. It closes if a restored server takes the ending back.
func (o *online) keepFresh(page *scenes.Page) {
	shown := o.remote.Changes()
	page.Tick = func() {
		if !o.over() {
			o.stage.Return(o.table.screen)
		} else if now := o.remote.Changes(); now != shown {
			shown = now
			page.Refresh()
		}
	}
}

func (o *online) series() stats.Series {
	told := o.news().Series
	series := stats.Series{Games: told.Games, Wins: map[int]int{}}
	for i, p := range o.table.players() {
		series.Wins[p.Colour] = max(0, told.Wins[i])
	}
	return series
}

// wins is the series by seat, once it has a result.
func (o *online) wins() []int {
	if series := o.news().Series; series.Games > 0 {
		return series.Wins
	}
	return nil
}

// keenWords says who would play again, if anyone would.
func (o *online) keenWords() string {
	var keen []string
	for i, s := range o.news().Seats {
		if s.Rematch {
			keen = append(keen, o.name(rules.Seat(i)))
		}
	}
	if len(keen) == 0 {
		return ""
	}
	return text.T("Ready for a rematch: {players}.", text.List(keen))
}

// offers gives the ending the offers of a rematch, and its main buttons.
func (o *online) offers(f *ui.Form) {
	if keen := o.keenWords(); keen != "" {
		f.Styled(keen, ui.Strong.In(sprites.Turquoise).At(graph.Centre))
	}
	if !o.seated() {
		f.Footer = []ui.Button{pages.MainMenuButton(o.stage)}
		return
	}
	f.Buttons(o.Tools()...)
	offered := o.news().Seats[o.own()].Rematch
	rematch := ui.Button{ID: "rematch", Label: text.T("Rematch"), Primary: true, Do: func() { o.ask(protocol.Request{Do: protocol.Rematch, Yes: !offered}) }}
	if offered {
		rematch.Label, rematch.Primary = text.T("Withdraw"), false
	}
	f.Footer = []ui.Button{rematch, {Label: text.T("Leave"), Do: o.leave}}
}

// sparringSeats has computers take the other people's places, for practice.
func (o *online) sparringSeats(seats []rules.Player) []rules.Player {
	seats = slices.Clone(seats)
	for i, p := range seats {
		if p.Level == rules.Human && rules.Seat(i) != o.own() {
			seats[i].Level = rules.Adept
		}
	}
	return seats
}
