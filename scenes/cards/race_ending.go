package cards

import (
	"cmp"
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func (r *race) Keep() {
	own := r.racers()[r.Own()]
	local.KeepRace(r.stage.Store, r.game(), own.Place, own.Seconds)
}

// Ending leaves time for the last cards to fly.
func (r *race) Ending() (float64, func()) { return 1.1, r.begin }

func (r *race) begin()  { r.Ceremony(r.outcome).Begin() }
func (r *race) resume() { r.Ceremony(r.outcome).Resume() }

// outcome has fireworks for the winner, and for those who watched.
func (r *race) outcome() ceremony.Outcome {
	return ceremony.Outcome{
		Title: r.title(), Places: r.places(), News: []ceremony.Line{{Words: r.reason(), Glyph: sprites.Cards}},
		Joyful: !r.Seated() || r.racers()[r.Own()].Place == 1, Large: r.BigScreen(),
		Lesser: []ui.Button{ceremony.ResultsButton(r.stage, r.resultsPage)},
	}
}

func (r *race) places() (places []ceremony.Place) {
	players := r.Players()
	for i, racer := range r.racers() {
		p := ceremony.Place{Player: players[i], Seat: i, Rank: racer.Place - 1, Detail: pointWords(racer.Score)}
		p.Spoken = text.N(racer.Score, "Place {place}: {player}, with {n} point.", "Place {place}: {player}, with {n} points.", text.Number(racer.Place), p.Player.Name)
		places = append(places, p)
	}
	slices.SortStableFunc(places, func(x, y ceremony.Place) int { return cmp.Compare(x.Rank, y.Rank) })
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

func (r *race) resultsPage() *scenes.Page {
	page := scenes.NewDialog(r.stage, text.T("Results"), r.results)
	page.Width = 620
	r.KeepFresh(page)
	return page
}

func (r *race) results(f *ui.Form) {
	if !r.Over() {
		return
	}
	f.Text(r.reason())
	var rows []ui.TableRow
	for _, p := range r.places() {
		racer := r.racers()[p.Seat]
		rows = append(rows, ui.TableRow{Name: p.Player.Name, Colour: award.ColourOf(p.Player), Cells: ui.Cells(racer.Place, racer.Score, racer.Cards)})
	}
	f.Table([]string{text.T("in a race|Place"), text.T("Score"), text.T("Cards left")}, rows)
	if r.screen.View().Played > 0 {
		f.Footer = []ui.Button{{Label: text.T("Replay"), Glyph: sprites.Play, Do: r.replay}}
	}
	r.Offers(f)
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
