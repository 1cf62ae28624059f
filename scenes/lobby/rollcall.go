package lobby

import (
	"slices"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
)

// rollCall gets guests back into a game that this window hosts. It shows the invitation over the table, and gives out seats.
type rollCall struct {
	resumed bool             // the game has just been taken up again
	moved   bool             // the address has changed, and nobody has dropped out yet
	address protocol.Address // that guests were last given
	asker   asker            // who was last brought to the host's notice
}

// asker tells one claim from another. The zero one is no claim.
type asker struct {
	claiming bool
	name     string
	seat     rules.Seat
}

func askerOf(claim *protocol.SeatClaim) asker {
	if claim == nil {
		return asker{}
	}
	return asker{true, claim.Name, claim.Seat}
}

// absent is the people for whom a game would wait.
func absent(news *protocol.News) (names []string) {
	for i, p := range players(news.Seats) {
		if seat := news.Seats[i]; news.Phase == protocol.Playing && !seat.Present && !seat.StandIn && !retired(news, rules.Seat(i)) {
			names = append(names, p.Name)
		}
	}
	return names
}

// retired reports whether a racer or an entrant has no more to play.
func retired(news *protocol.News, seat rules.Seat) bool {
	if news.Race != nil {
		return news.Race.Racers[seat].Status != protocol.Racing
	}
	return news.Progress != nil && slices.ContainsFunc(news.Progress.Standings, func(s protocol.Standing) bool { return s.Seat == seat && s.Left })
}

// callRoll opens for a game that is taken up again, for a new address, and for a claim that no seat of the host's is asked about.
func (v *visit) callRoll() {
	if v.night() == nil || v.step != atTable || v.due() != atTable || v.stage.Top() != v.scene || v.gathering().News() == nil {
		return
	}
	news, before := v.gathering().News(), v.roll
	v.roll = rollCall{address: v.session.Public, asker: askerOf(news.Claim)}
	v.roll.moved = before.moved || before.address != "" && before.address != v.roll.address
	asked := (news.You == nil || news.Progress != nil) && v.roll.asker.claiming && v.roll.asker != before.asker
	if asked || (before.resumed || v.roll.moved) && len(absent(news)) > 0 {
		v.roll.moved = false
		v.showRoll()
	}
}

func (v *visit) showRoll() {
	shown, table := v.sight(), v.gathering()
	page := scenes.NewDialog(v.stage, text.T("Back to the table"), func(f *ui.Form) { v.buildRoll(f, table) })
	page.Width, page.First = 560, scenes.CloseID
	page.Tick = func() {
		if shown == v.sight() || page.Pressing() {
			return
		}
		before, news := v.roll.asker, table.News()
		shown, v.roll = v.sight(), rollCall{address: v.session.Public, asker: askerOf(news.Claim)}
		if news.Claim == nil && len(absent(news)) == 0 {
			v.stage.Pop()
			return
		}
		if v.roll.asker != before { // a press that was on its way must not answer this
			page.Interrupts()
		}
		page.Refresh()
	}
	page.Interrupts()
	v.stage.Push(page)
}

func (v *visit) buildRoll(f *ui.Form, table *client.Table) {
	news := table.News()
	v.addClaim(f, news)
	if names := absent(news); len(names) > 0 {
		f.Styled(text.Labelled(text.T("presence|Away"), text.Series(names)), ui.Strong)
	}
	v.addInvitation(f, table, compact)
	f.Aside(text.T("A guest who is told that the table is full chooses “I had a seat here”, and you give the seat back."))
	v.addLoneliness(f)
}
