package lobby

import (
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
)

// claim is how the player's asking for a lost seat stands.
type claim struct {
	open    bool // the others are being asked
	ended   bool
	refusal protocol.Problem
}

// followClaim tries the seat once the others have answered, since only that tells what they said.
func (v *visit) followClaim() {
	news := v.news()
	open := news.Claim != nil && news.Claim.Yours
	if news.You != nil || v.claim.open && !open {
		v.claim, v.following = claim{ended: true}, false
		v.enter(toPlay)
		return
	}
	v.claim.open = open
}

func (v *visit) askFor(place rules.Seat) {
	v.table.Ask(protocol.Request{Do: protocol.Claim, Seat: &place}, func(reply protocol.Reply) {
		v.claim.refusal, v.shown = reply.Error, sight{}
		v.stage.Redraw()
	})
}

func (v *visit) buildClaim(f *ui.Form) (title string) {
	title, f.Footer = text.T("Which seat was yours?"), []ui.Button{v.watchButton()}
	news := v.news()
	if v.claim.open {
		f.Text(text.T("The others are being asked. At a game night, the host can give you the seat. Otherwise, all who are at the table must agree."))
		f.Footer = []ui.Button{{Label: text.T("Cancel"), Do: v.stage.Pop}}
		return text.T("Asking for your seat")
	}
	if v.claim.refusal == protocol.Waiting {
		f.Problem(text.T("Someone else is asking for a seat. Try again in a moment."))
	} else if v.claim.refusal != "" {
		f.Problem(text.T("That seat cannot be asked for now. Another player must be at the table to agree."))
	}
	empty := f.Height
	for i, p := range players(news.Seats) {
		if seat := news.Seats[i]; p.Level == rules.Human && !seat.Present && !seat.Free {
			pages.Who{Player: p, Name: p.Name, About: text.T("presence|Away")}.AddTo(f, false, func() { v.askFor(rules.Seat(i)) })
		}
	}
	if f.Height == empty {
		f.Text(text.T("Everyone with a seat is at the table. If yours is open on another device, close it there."))
	}
	return title
}
