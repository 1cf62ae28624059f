package lobby

import (
	"cmp"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/company"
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
	table    *client.Table
	scroller *graph.Node
	said     []string
}

const (
	startID graph.ID = "start"
	copyID  graph.ID = "copy"
)

func newRoom(v *visit) *room {
	return &room{Base: scenes.NewBase(v.stage), visit: v, table: v.table, news: v.news()}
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
	if r.visit.table == r.table && r.visit.due() == inLobby {
		if freeSeats(r.visit.news()) < freeSeats(r.news) {
			r.Stage.Play(audio.Collect)
		}
		r.news = r.visit.news()
	}
	r.Root.Clear()
	wide, roomy := size.X > size.Y*1.1, min(size.X, size.Y) >= 560
	widest := 1120.0
	if r.news.You == nil {
		widest = 1440
	}
	area := geom.Around(size.Mul(0.5), geom.V(min(size.X-2*ui.Gap, widest), min(size.Y-2*ui.Gap, 900)))
	if roomy {
		area = area.Inset(ui.Pad, ui.Pad)
	}
	if !wide {
		area = area.Inset(max(0, (area.W-620)/2), 0)
	}
	var column geom.Rect // for the invitation, unless it is stacked with the seats
	if wide && roomy {
		column = area.CutRight(area.W*0.36, 2*ui.Pad)
		column.CutTop(ui.Touch-ui.Gap, 0) // for the button that closes the lobby
	}
	r.addHeader(&area, roomy, column.W == 0)
	buttons := r.buttons()
	bar := area.CutBottom(ui.Touch+4, ui.Gap)
	if wide && !roomy {
		r.addStatus(bar.CutLeft(bar.W*0.42, ui.Gap))
		column = area.CutRight(area.W*0.5, 2*ui.Gap)
	} else {
		r.addStatus(area.CutBottom(r.statusHeight(area.W), ui.Gap))
	}
	words := r.addBody(area, column)
	r.Root.Add(ui.Buttons(bar.Inset(max(0, (bar.W-200*float64(len(buttons)))/2), 0), len(buttons), ui.Gap, buttons...))
	r.Root.Add(scenes.CloseButton(r.Stage.Pop).Node(geom.R(size.X-ui.Gap-ui.Touch, ui.Gap, ui.Touch, ui.Touch)))
	if r.said == nil {
		r.Focus(cmp.Or(r.Root.WithID(copyID), r.Root.WithID(scenes.CloseID)))
	}
	r.announce(slices.Concat([]string{ui.Sentence(kindAt(r.news.Terms).name())}, words, []string{r.status()}))
	r.Stage.Redraw()
}

// announce reads out what is new.
func (r *room) announce(words []string) {
	if fresh := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(r.said, w) }); len(fresh) > 0 {
		r.Stage.Announce(text.Join(fresh...))
	}
	r.said = words
}

func (r *room) addHeader(area *geom.Rect, roomy, besideClose bool) {
	title, style, height := kindAt(r.news.Terms).name(), ui.Display.At(graph.Centre).Shadowed(), ui.Touch
	if roomy {
		style, height = style.Sized(44), 64
	} else {
		style = style.Sized(22)
	}
	row := area.CutTop(height, 0)
	if besideClose {
		if row.CutRight(ui.Touch, ui.Gap); area.W > 420 {
			row.CutLeft(ui.Touch, ui.Gap)
		}
	}
	r.Root.Add(ui.Label(row, title, style)).ID = scenes.KeepInViewID
}

// addBody scrolls where the screen is too small for it, and gives its words.
func (r *room) addBody(area, column geom.Rect) []string {
	seats, terms, invitation := ui.NewForm(area.W), ui.NewForm(area.W), ui.NewForm(area.W)
	stack := []*ui.Form{seats, terms}
	if column.W > 0 {
		invitation = r.visit.fitInvitation(r.table, column.Size())
	} else if r.visit.addInvitation(invitation, r.table, compact); r.news.Hosting && !r.visit.mustAnswer(r.news) {
		stack = slices.Insert(stack, 0, invitation)
	} else {
		stack = append(stack, invitation)
	}
	r.visit.addClaim(seats, r.news)
	r.visit.addLoneliness(seats)
	r.addTerms(terms)
	r.addSeats(seats, area.H-heightOf(stack))

	old := r.scroller
	r.scroller = r.addColumn(area, stack...)
	if old != nil && !r.visit.mustAnswer(r.news) {
		r.scroller.Scroll.To(old.Scroll.Offset())
	}
	if column.W > 0 {
		r.addColumn(column, invitation)
	}
	return slices.Concat(invitation.Words, seats.Words, terms.Words)
}

func heightOf(forms []*ui.Form) (height float64) {
	for _, f := range forms {
		height += f.Height
	}
	return height
}

// addColumn stacks forms in the middle of an area.
func (r *room) addColumn(area geom.Rect, forms ...*ui.Form) *graph.Node {
	const bleed = 7.0
	scroller, height := r.Root.Add(ui.Scroller(area.Inset(-bleed, 0))), heightOf(forms)
	at := geom.V(bleed, max(0, area.H-height)/2+ui.Gap/2)
	for _, f := range forms {
		f.Pos, at.Y = at, at.Y+f.Height
		scroller.Scroll.Content.Add(f.Node)
	}
	scroller.Scroll.SetHeight(height)
	return scroller
}

func (r *room) addTerms(f *ui.Form) {
	terms, style := r.terms(), ui.Small.Sized(ui.Small.Size*r.zoom()).In(sprites.Ivory).At(graph.Centre)
	lines := style.Balance(terms, f.Width-2*ui.Pad)
	f.Words = append(f.Words, terms)
	f.Paint(float64(len(lines))*style.Leading()+12, func(c *graph.Canvas, box geom.Rect) {
		paintStrip(c, box.Inset(max(0, (box.W-style.Width(terms))/2-ui.Pad), 0))
		c.Lines(lines, box, style)
	})
}

// zoom enlarges the words on a big screen.
func (r *room) zoom() float64 {
	if r.news.You == nil && r.Stage.Size().X >= 1200 && r.Stage.Size().Y >= 700 {
		return 1.35
	}
	return 1
}

func (r *room) terms() string {
	var terms []string
	if size := r.news.Tournament.TableSize; size > 0 {
		terms = append(terms, kindOf(r.news.Game, false).name(), text.Labelled(text.T("At each table"), text.Number(size)))
	}
	terms = append(terms, wordTerms(r.news.Terms)...)
	if r.news.Watchers > 0 {
		terms = append(terms, text.Labelled(text.T("Watching"), text.Number(r.news.Watchers)))
	}
	return text.Facts(terms...)
}

// lacking is how many more must come before a table can start.
func lacking(news *protocol.News) int {
	return kindAt(news.Terms).least() - (len(news.Seats) - freeSeats(news))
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
	switch more := lacking(r.news); {
	case !r.online():
		return text.T("The connection is lost. Trying again…")
	case more > 0:
		return text.N(more, "Waiting for {n} more player.", "Waiting for {n} more players.")
	case r.news.Hosting && freeSeats(r.news) > 0:
		return text.T("Start when everyone is here.")
	case r.news.Hosting:
		return text.T("Every seat is taken. You can start.")
	default:
		return text.T("Waiting for the host to start.")
	}
}

func (r *room) statusStyle(width float64) graph.Style {
	return ui.Snug(ui.Strong.Sized(16*r.zoom()).At(graph.Centre), r.status(), width-2*ui.Pad)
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
	buttons := []ui.Button{{Label: text.T("Leave"), Glyph: sprites.ArrowLeft, Do: r.leave}, {Label: text.T("Rules"), Glyph: sprites.Book, Do: r.showRules}}
	switch v := r.visit; {
	case r.news.Hosting:
		return append(buttons, ui.Button{
			ID: startID, Label: text.T("Start"), Glyph: sprites.Flame, Primary: true,
			Off: func() bool { return lacking(r.news) > 0 || !r.online() },
			Do:  func() { v.ask(protocol.Request{Do: protocol.Start, Early: freeSeats(r.news) > 0}) },
		})
	case r.news.You == nil && freeSeats(r.news) > 0:
		return append(buttons, ui.Button{Label: text.T("Take a seat"), Glyph: sprites.Person, Do: r.sit})
	case r.news.You != nil && v.friends.large():
		return append(buttons, bigScreenButton(r.stand))
	default:
		return buttons
	}
}

func (r *room) sit() {
	if v := r.visit; v.friends.name() == "" {
		v.friends.begin(&visit{Invitation: v.Invitation})
	} else {
		v.depart()
		v.enter(toPlay)
	}
}

// stand gives the seat up, to be the big screen.
func (r *room) stand() {
	v := r.visit
	v.table.Ask(protocol.Request{Do: protocol.Leave}, nil)
	v.depart()
	v.enter(toWatch)
}

// showRules puts those of a race or a tournament before the game's own.
func (r *room) showRules() {
	terms, game := r.news.Terms, pages.Opens(r.Stage, pages.FlamingRules)
	if terms.Game == rules.Solitaire {
		game = pages.Opens(r.Stage, pages.VariantRules(terms.Rules.Cards))
	}
	if kindAt(terms) == tileGame {
		game()
		return
	}
	r.Stage.Push(scenes.NewPage(r.Stage, kindAt(terms).name(), func(f *ui.Form) {
		if kindAt(terms) == tournament {
			f.Text(text.T("Rounds start by themselves, and you are taken to each of your games. Each gives up to one point: the share of your rivals that you beat. A bye gives one too."))
		}
		if terms.Game == rules.Solitaire {
			f.Text(text.T("All who race get the same deal, which can be won. The first to clear it wins, or else the best score when the time is up. There is no undo, and no hint."))
		}
		f.Buttons(ui.Button{Label: text.T("How the game is played"), Glyph: sprites.Book, Do: game})
	}))
}

func (r *room) leave() {
	if r.news.You != nil || r.news.Hosting {
		r.table.Ask(protocol.Request{Do: protocol.Leave}, nil)
	}
	r.Stage.Pop()
}

// mustAnswer reports whether a claim waits for this player. The host of a night answers even without a seat.
func (v *visit) mustAnswer(news *protocol.News) bool {
	return news.MustAnswer() || news.Claim != nil && v.night() != nil
}

func (v *visit) addClaim(f *ui.Form, news *protocol.News) {
	if !v.mustAnswer(news) {
		return
	}
	answer := func(yes bool) func() { return func() { v.ask(news.Claim.Answer(yes)) } }
	addSheet(f, func(sheet *ui.Form) {
		sheet.Styled(company.ClaimWords(news), boldOnPapyrus)
		sheet.Styled(company.ClaimWarning(), onPapyrus)
		sheet.Buttons(ui.Button{Label: text.T("Refuse"), Do: answer(false)}, ui.Button{Label: text.T("Agree"), Do: answer(true)})
	})
}

// players is a table's seats as they are shown.
func players(seats []protocol.Seat) []rules.Player { return text.Players(client.Players(seats)) }
