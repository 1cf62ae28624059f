package company

import (
	"pyramids/internal/letters"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Ask sends a request, and says so if it is refused.
func (c *Company) Ask(request protocol.Request) {
	c.remote.Ask(request, func(reply protocol.Reply) { c.refused(reply) })
}

func (c *Company) refused(reply protocol.Reply) bool {
	switch reply.Error {
	case "":
		return false
	case protocol.OverLimit:
		c.stage.Toast(text.T("That was too much at once. Try again in a moment."))
	default:
		c.stage.Toast(text.T("The table does not allow that just now."))
	}
	return true
}

func (c *Company) stoodInFor() bool {
	return c.Seated() && c.News().Seats[c.Own()].StandIn && !c.Over()
}
func (c *Company) takeBack() { c.Ask(protocol.Request{Do: protocol.Join}) }

// Leave closes the table too, as the next connection would take the seat back.
func (c *Company) Leave() {
	c.gone = true
	c.remote.Ask(protocol.Request{Do: protocol.Leave}, nil)
	c.remote.Close()
	c.stage.Home()
}

func (c *Company) confirmLeave() {
	if c.Over() {
		c.Leave()
		return
	}
	follows := text.T("A computer plays for you until you open the table's link again.")
	if c.News().Race != nil {
		follows = text.T("Your score stands, but you cannot go on.")
	}
	question := text.T("Leave the table?")
	if c.News().Progress != nil {
		question = text.T("Leave the tournament?")
		follows = text.T("You keep your points, but miss every round until you open the tournament's link again.")
	}
	scenes.Confirm(c.stage, question, follows, text.T("Leave"), c.Leave)
}

// ClaimWords says who asks for whose seat.
func ClaimWords(news *protocol.News) string {
	owner := text.Players(client.Players(news.Seats))[news.Claim.Seat]
	return text.T("“{name}” asks for the seat of {player}.", letters.Shown(news.Claim.Name), owner.Name)
}

// ClaimWarning goes with the buttons that answer one.
func ClaimWarning() string {
	return text.T("They would see its hand and play for it. Agree only if you know that it is the same person, on a new device.")
}

// showClaim opens only when it is asked for, and closes with its claim, so that no press answers another question.
func (c *Company) showClaim() {
	if !c.News().MustAnswer() {
		return
	}
	claim, words, asked := *c.News().Claim, ClaimWords(c.News()), text.Current()
	stands := func() bool {
		return c.News().MustAnswer() && c.News().Claim.Seat == claim.Seat && c.News().Claim.Name == claim.Name
	}
	answer := func(yes bool) func() {
		return c.screen.Core().Closing(func() {
			if stands() {
				c.Ask(claim.Answer(yes))
			}
		})
	}
	page := scenes.NewDialog(c.stage, text.T("Give the seat?"), func(f *ui.Form) {
		f.Text(text.Reword(words, asked))
		f.Aside(ClaimWarning())
		f.Footer = []ui.Button{{Label: text.T("Refuse"), Do: answer(false)}, {Label: text.T("Agree"), Do: answer(true)}}
	})
	page.Tick = func() {
		if !stands() {
			c.stage.Pop()
		}
	}
	page.Interrupts()
	c.stage.Push(page)
}

// claimRows lets a watcher whose key is lost ask for an absent person's seat.
func (c *Company) claimRows() (rows [][]ui.Button) {
	for i := range c.News().Seats {
		if place := rules.Seat(i); c.Away(place) && !c.Over() {
			claim := func() { c.Ask(protocol.Request{Do: protocol.Claim, Seat: &place}) }
			rows = append(rows, []ui.Button{{
				Label: text.T("I am {player}", c.Name(place)), Detail: text.T("Ask the others for the seat"),
				Glyph: sprites.Person, Do: c.screen.Core().Closing(claim),
			}})
		}
	}
	return rows
}
