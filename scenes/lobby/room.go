package lobby

import (
	"cmp"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

// room is a table's lobby: who has come, and how to ask more.
type room struct {
	scenes.Base
	visit *visit
	// news is the last that was of the lobby.
	news     *protocol.News
	scroller *graph.Node
	said     []string
}

const (
	startID graph.ID = "start"
	copyID  graph.ID = "copy"
)

func newRoom(v *visit) *room {
	return &room{Base: scenes.NewBase(v.stage), visit: v, news: v.news()}
}

func (r *room) Update(float64) {
	if r.visit.update() {
		r.Layout(r.Stage.Size())
	}
}

// Key closes the lobby on Escape. The seat stays the player's.
func (r *room) Key(k input.Key) bool {
	if k.Action() == action.Back {
		r.Stage.Pop()
	}
	return k.Action() == action.Back
}

func (r *room) Layout(size geom.Vec) {
	if r.visit.due() == inLobby {
		if freeSeats(r.visit.news()) < freeSeats(r.news) {
			r.Stage.Play(audio.Collect)
		}
		r.news = r.visit.news()
	}
	r.Root.Clear()
	wide, roomy := size.X > size.Y*1.1, min(size.X, size.Y) >= 560
	area := geom.Around(size.Mul(0.5), geom.V(min(size.X-2*ui.Gap, 1060), min(size.Y-2*ui.Gap, 900)))
	if roomy {
		area = area.Inset(ui.Pad, ui.Pad)
	}
	if !wide {
		area = area.Inset(max(0, (area.W-620)/2), 0)
	}
	r.addHeader(&area, roomy)
	buttons := r.buttons()
	bar := area.CutBottom(ui.Touch+4, ui.Gap)
	if wide && !roomy {
		r.addStatus(bar.CutLeft(bar.W*0.42, ui.Gap))
	} else {
		r.addStatus(area.CutBottom(r.statusHeight(area.W), ui.Gap))
	}
	words := r.addBody(area, wide)
	r.Root.Add(ui.Buttons(bar.Inset(max(0, (bar.W-200*float64(len(buttons)))/2), 0), len(buttons), ui.Gap, buttons...))
	r.Root.Add(ui.Button{ID: scenes.CloseID, Name: text.T("Close"), Glyph: sprites.Close, Do: r.Stage.Pop}.Node(geom.R(size.X-ui.Gap-ui.Touch, ui.Gap, ui.Touch, ui.Touch)))
	if r.said == nil {
		r.Focus(cmp.Or(r.Root.WithID(copyID), r.Root.WithID(scenes.CloseID)))
	}
	r.announce(append(words, r.status()))
	r.Stage.Redraw()
}

// announce reads out what is new.
func (r *room) announce(words []string) {
	if fresh := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(r.said, w) }); len(fresh) > 0 {
		r.Stage.Announce(text.Join(fresh...))
	}
	r.said = words
}

func (r *room) addHeader(area *geom.Rect, roomy bool) {
	title, style, height := text.T("Flaming Pyramids"), ui.Display.At(graph.Centre).Shadowed(), ui.Touch
	if roomy {
		style, height = style.Sized(44), 64
	} else {
		style = style.Sized(22)
	}
	row := area.CutTop(height, 0)
	if row.CutRight(ui.Touch, ui.Gap); area.W > 420 {
		row.CutLeft(ui.Touch, ui.Gap)
	}
	r.Root.Add(ui.Label(row, title, style))
}

// addBody scrolls where the screen is too small for it, and gives its words.
func (r *room) addBody(area geom.Rect, wide bool) []string {
	const bleed = 7.0
	seats, invitation := ui.NewForm(area.W), ui.NewForm(area.W)
	if wide {
		invitation.Width = geom.Clamp(area.W*0.42, 250, 340)
		seats.Width -= invitation.Width + area.W*0.025
	}
	r.visit.addInvitation(invitation, wide && area.H >= 400)
	room := area.H
	if !wide {
		room -= invitation.Height
	}
	r.visit.addClaim(seats, r.news)
	r.visit.addLoneliness(seats)
	r.addSeats(seats, room-seats.Height-48)
	r.addTerms(seats)

	height := seats.Height + invitation.Height
	if wide {
		height = max(area.H, seats.Height, invitation.Height)
		seats.Pos.Y = max(0, area.H-seats.Height) / 2
		invitation.Pos = geom.V(area.W-invitation.Width, max(0, area.H-invitation.Height)/2)
	} else {
		first, second := invitation, seats
		if !r.news.Hosting || r.claim() != nil {
			first, second = seats, invitation
		}
		first.Pos.Y = max(0, (area.H-height)/2)
		second.Pos.Y = first.Pos.Y + first.Height
	}
	old, content := r.scroller, graph.Group()
	content.Pos = geom.V(bleed, ui.Gap/2)
	content.Add(seats.Node)
	content.Add(invitation.Node)
	r.scroller = r.Root.Add(ui.Scroller(area.Inset(-bleed, 0)))
	r.scroller.Scroll.Content.Add(content)
	r.scroller.Scroll.SetHeight(height)
	if old != nil && r.claim() == nil {
		r.scroller.Scroll.To(old.Scroll.Offset())
	}
	return slices.Concat(invitation.Words, seats.Words)
}

func (r *room) addTerms(f *ui.Form) {
	terms, style := r.terms(), ui.Small.In(sprites.Ivory).At(graph.Centre)
	lines := style.Balance(terms, f.Width-2*ui.Pad)
	f.Words = append(f.Words, terms)
	f.Paint(float64(len(lines))*style.Leading()+12, func(c *graph.Canvas, box geom.Rect) {
		paintStrip(c, box.Inset(max(0, (box.W-style.Width(terms))/2-ui.Pad), 0))
		c.Lines(lines, box, style)
	})
}

func (r *room) terms() string {
	var terms []string
	add := func(holds bool, words string) {
		if holds {
			terms = append(terms, words)
		}
	}
	add(r.news.Rules.Tiles.Curse, text.T("The Curse"))
	add(r.news.Rules.Tiles.FireDie, text.T("Fire die"))
	add(r.news.Short, text.T("Short game"))
	add(true, text.T("{label}: {value}", text.T("Aids"), text.T(pages.AidChoices[pages.AidIndex(r.news.Aids)].Label)))
	add(r.news.Seconds > 0, text.T("{label}: {value}", text.T("Time a turn"), wordSeconds(r.news.Seconds)))
	add(r.news.Watchers > 0, text.T("{label}: {value}", text.T("Watching"), text.Number(r.news.Watchers)))
	return text.Facts(terms...)
}

func freeSeats(news *protocol.News) (free int) {
	for _, seat := range news.Seats {
		if seat.Free {
			free++
		}
	}
	return free
}

func (r *room) online() bool { return r.visit.session.State() == client.Online }

func (r *room) status() string {
	switch free := freeSeats(r.news); {
	case !r.online():
		return text.T("The connection is lost. Trying again…")
	case free > 0:
		return text.N(free, "Waiting for {n} more player.", "Waiting for {n} more players.")
	case r.news.Hosting:
		return text.T("Every seat is taken. You can start.")
	default:
		return text.T("Waiting for the host to start.")
	}
}

func (r *room) statusStyle(width float64) graph.Style {
	return ui.Snug(ui.Strong.Sized(16).At(graph.Centre), r.status(), width-2*ui.Pad)
}

func (r *room) statusHeight(width float64) float64 {
	return r.statusStyle(width).Height(r.status(), width-2*ui.Pad) + 12
}

func (r *room) addStatus(area geom.Rect) {
	status, style := r.status(), r.statusStyle(area.W)
	area = area.Inset(max(0, (area.W-style.Width(status))/2-ui.Pad-1), 0)
	r.Root.Add(ui.Painted(area, func(c *graph.Canvas, box geom.Rect) {
		paintStrip(c, box)
		c.Text(status, box.Inset(ui.Pad, 2), style)
	}))
}

func (r *room) buttons() []ui.Button {
	buttons := []ui.Button{{Label: text.T("Leave"), Glyph: sprites.ArrowLeft, Do: r.leave}, rulesButton(r.Stage)}
	if !r.news.Hosting {
		return buttons
	}
	return append(buttons, ui.Button{
		ID: startID, Label: text.T("Start"), Glyph: sprites.Flame, Primary: true,
		Off: func() bool { return freeSeats(r.news) > 0 || !r.online() },
		Do:  func() { r.visit.ask(protocol.Request{Do: protocol.Start}) },
	})
}

func (r *room) leave() {
	if r.news.You != nil || r.news.Hosting {
		r.visit.table.Ask(protocol.Request{Do: protocol.Leave}, nil)
	}
	r.Stage.Pop()
}

func (r *room) claim() *protocol.SeatClaim { return r.visit.claimToAnswer(r.news) }

// claimToAnswer is one that waits for this player, if any does. The host of a night answers even without a seat.
func (v *visit) claimToAnswer(news *protocol.News) *protocol.SeatClaim {
	claim, you := news.Claim, news.You
	if v.night() != nil {
		return claim
	}
	if claim == nil || you == nil || *you == claim.Seat || slices.Contains(claim.Agreed, *you) {
		return nil
	}
	return claim
}

func (v *visit) addClaim(f *ui.Form, news *protocol.News) {
	claim := v.claimToAnswer(news)
	if claim == nil {
		return
	}
	answer := func(yes bool) func() {
		return func() {
			v.ask(protocol.Request{Do: protocol.Agree, Seat: &claim.Seat, Name: claim.Name, Yes: yes})
		}
	}
	addSheet(f, func(sheet *ui.Form) {
		owner := players(news.Seats)[claim.Seat].Name
		sheet.Styled(text.T("“{name}” asks for the seat of {player}.", letters.Shown(claim.Name), owner), boldOnPapyrus)
		sheet.Styled(text.T("They would see its hand and play for it. Agree only if you know that it is the same person, on a new device."), onPapyrus)
		sheet.Buttons(ui.Button{Label: text.T("Refuse"), Do: answer(false)}, ui.Button{Label: text.T("Agree"), Do: answer(true)})
	})
}

// players is a table's seats as they are shown.
func players(seats []protocol.Seat) []rules.Player { return text.Players(client.Players(seats)) }
