package tiles

import (
	"slices"

	"pyramids/internal/letters"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// ask sends a request, and says so if it is refused.
func (o *online) ask(request protocol.Request) {
	o.remote.Ask(request, func(reply protocol.Reply) { o.refused(reply) })
}

func (o *online) refused(reply protocol.Reply) bool {
	switch reply.Error {
	case "":
		return false
	case protocol.OverLimit:
		o.stage.Toast(text.T("That was too much at once. Try again in a moment."))
	default:
		o.stage.Toast(text.T("The table does not allow that just now."))
	}
	return true
}

func (o *online) stoodInFor() bool { return o.seated() && o.presence(o.own()).StandIn }
func (o *online) takeBack()        { o.ask(protocol.Request{Do: protocol.Join}) }

func (o *online) standIn(absent rules.Seat) {
	o.ask(protocol.Request{Do: protocol.StandIn, Seat: &absent})
}

// leave closes the table too, as the next connection would take the seat back.
func (o *online) leave() {
	o.gone = true
	o.remote.Ask(protocol.Request{Do: protocol.Leave}, nil)
	o.remote.Close()
	o.stage.Home()
}

func (o *online) confirmLeave() {
	if o.over() {
		o.leave()
		return
	}
	scenes.Confirm(o.stage, text.T("Leave the table?"), text.T("A computer plays for you until you open the table's link again."), text.T("Leave"), o.leave)
}

// mustAnswer reports whether a claim waits on this player.
func (o *online) mustAnswer() bool {
	claim := o.news().Claim
	return claim != nil && o.seated() && claim.Seat != o.own() && !slices.Contains(claim.Agreed, o.own())
}

func (o *online) claimWords() string {
	claim := o.news().Claim
	return text.T("“{name}” asks for the seat of {player}.", letters.Shown(claim.Name), o.name(claim.Seat))
}

// showClaim opens only when it is asked for, and closes with its claim, so that no press answers another question.
func (o *online) showClaim() {
	if !o.mustAnswer() {
		return
	}
	claim, words, asked := *o.news().Claim, o.claimWords(), text.Current()
	stands := func() bool {
		return o.mustAnswer() && o.news().Claim.Seat == claim.Seat && o.news().Claim.Name == claim.Name
	}
	answer := func(yes bool) func() {
		return o.table.screen.Closing(func() {
			if stands() {
				o.ask(protocol.Request{Do: protocol.Agree, Seat: &claim.Seat, Name: claim.Name, Yes: yes})
			}
		})
	}
	page := scenes.NewDialog(o.stage, text.T("Give the seat?"), func(f *ui.Form) {
		f.Text(text.Reword(words, asked))
		f.Aside(text.T("They would see its hand and play for it. Agree only if you know that it is the same person, on a new device."))
		f.Footer = []ui.Button{{Label: text.T("Refuse"), Do: answer(false)}, {Label: text.T("Agree"), Do: answer(true)}}
	})
	page.Tick = func() {
		if !stands() {
			o.stage.Pop()
		}
	}
	page.Interrupts()
	o.stage.Push(page)
}

// claimRows lets a watcher whose key is lost ask for an absent person's seat.
func (o *online) claimRows() (rows [][]ui.Button) {
	for i := range o.news().Seats {
		if place := rules.Seat(i); o.presence(place).Away && !o.over() {
			claim := func() { o.ask(protocol.Request{Do: protocol.Claim, Seat: &place}) }
			rows = append(rows, []ui.Button{{
				Label: text.T("I am {player}", o.name(place)), Detail: text.T("Ask the others for the seat"),
				Glyph: sprites.Person, Do: o.table.screen.Closing(claim),
			}})
		}
	}
	return rows
}
