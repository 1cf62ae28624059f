package cards

import (
	"cmp"
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

func (r *race) Keep() {
	own := r.racers()[r.Own()]
	local.KeepRace(r.stage.Store, r.game(), own.Place, own.Seconds)
}

// Ending leaves time for the last cards to fly.
func (r *race) Ending() (float64, func()) { return 1.1, r.showEnding }

// showEnding has fireworks for the winner, and for those who watched.
func (r *race) showEnding() {
	switch {
	case r.BigScreen():
		r.Ceremony(r)
	case !r.Seated() || r.racers()[r.Own()].Place == 1:
		r.stage.Push(pages.Celebrate(r.Results()))
	default:
		r.stage.Play(audio.Loss)
		r.stage.Push(r.Results())
		r.stage.Top().Core().Interrupts()
	}
}

func (r *race) Outcome() company.Outcome {
	return company.Outcome{Title: r.title(), Reason: r.reason(), Places: r.places()}
}

func (r *race) places() (places []company.Place) {
	players := r.Players()
	for i, racer := range r.racers() {
		p := company.Place{Player: players[i], Seat: i, Rank: racer.Place - 1, Detail: pointWords(racer.Score), Sign: sprites.Star, Figure: racer.Score}
		p.Spoken = text.N(racer.Score, "Place {place}: {player}, with {n} point.", "Place {place}: {player}, with {n} points.", text.Number(racer.Place), p.Player.Name)
		places = append(places, p)
	}
	slices.SortStableFunc(places, func(x, y company.Place) int { return cmp.Compare(x.Rank, y.Rank) })
	return places
}

func (r *race) title() string {
	switch places := r.places(); {
	case places[0].Rank == places[1].Rank:
		return text.T("A dead heat!")
	case rules.Seat(places[0].Seat) == r.Own():
		return text.T("You won!")
	default:
		return text.T("{player} wins!", places[0].Player.Name)
	}
}

func (r *race) reason() string {
	places := r.places()
	switch first, second := r.racers()[places[0].Seat], r.racers()[places[1].Seat]; {
	case first.Status == protocol.Cleared:
		return text.T("First to clear the deal, in {time}.", ui.Clock(first.Seconds))
	case first.Place == second.Place:
		return text.T("Nobody cleared the deal.")
	case first.Score == second.Score:
		return text.T("Nobody cleared the deal. The first to reach the best score wins.")
	default:
		return text.T("Nobody cleared the deal. The best score wins.")
	}
}

func (r *race) Results() *scenes.Page {
	winner := r.places()[0].Player
	page := scenes.NewDialog(r.stage, r.title(), r.results)
	page.Width = 620
	page.Emblem = func(c *graph.Canvas, width float64) {
		c.Art(graph.Medallion, geom.Vec{}, width*1.25, sprites.White)
		award.PaintFace(c, winner, sprites.Triumphant, geom.Vec{}, width*0.8)
	}
	r.KeepFresh(page)
	return page
}

func (r *race) results(f *ui.Form) {
	const step = 88 // the least width that a name and its points need
	places := r.places()
	steps := min(len(places), max(3, int(f.Width/step)))
	company.Podium(f, places[:steps], geom.Clamp(r.stage.Size().Y*0.24, 132, 180))
	f.Styled(r.reason(), ui.Strong.In(sprites.Gold).At(graph.Centre))
	var rows []ui.TableRow
	for i, p := range places {
		if i >= steps && rules.Seat(p.Seat) == r.Own() {
			f.Styled(p.Spoken, ui.Strong.At(graph.Centre))
		}
		racer := r.racers()[p.Seat]
		rows = append(rows, ui.TableRow{Name: p.Player.Name, Colour: award.ColourOf(p.Player), Cells: ui.Cells(racer.Place, racer.Score, racer.Cards)})
	}
	if series := r.Series(); series.Games > 1 {
		f.Styled(company.SeriesScore(r.Players(), series), ui.Body.At(graph.Centre))
	}
	r.Offers(f)
	f.Table([]string{text.T("in a race|Place"), text.T("Score"), text.T("Cards left")}, rows)
	if r.screen.View().Played > 0 {
		f.Buttons(ui.Button{Label: text.T("Replay"), Glyph: sprites.Play, Do: r.replay})
	}
	f.Aside(Title(r.screen.View(), r.News().Race.Deal, rules.Notes{}))
}

// replay does nothing if a restored server has just taken the ending back.
func (r *race) replay() {
	switch _, over := r.seat.Record(); {
	case over && match.Of(r.game()).Standing() == match.DeadEnd:
		r.stage.Push(Review(r.stage, r.game()))
	case over:
		r.stage.Push(replay(r.stage, r.game(), 0))
	}
}
