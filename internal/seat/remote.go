package seat

import (
	"pyramids/internal/fault"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/rules"
)

// Link carries moves to a referee that is elsewhere.
type Link interface {
	// Send gives a move that was chosen after so many moves.
	Send(played int, move match.Move)
	// Poll passes whatever has arrived to the seat's Receive and Refuse.
	Poll()
}

// Remote is a seat at a tile game whose referee is elsewhere. It checks all that it is told against the rules.
type Remote struct {
	link     Link
	listener Listener
	view     match.View
	recent   []match.Events
	record   *rules.Record
}

// Join takes a seat with the first news of its game.
func Join(link Link, first referee.News) (*Remote, error) {
	r := &Remote{link: link, listener: Deaf{}}
	return r, r.Receive(first)
}

func (r *Remote) View() match.View         { return r.view }
func (r *Remote) Recent() []match.Events   { return r.recent }
func (r *Remote) Listen(listener Listener) { r.listener = listener }
func (r *Remote) Tick(float64, bool)       { r.link.Poll() }
func (*Remote) Offers() Offers             { return Offers{} }

func (r *Remote) Phase() Phase {
	switch {
	case r.view.Won():
		return Over
	case r.view.Seat() == r.view.Actor():
		return ToMove
	default:
		return Waiting
	}
}

func (r *Remote) Record() (rules.Record, bool) {
	if r.record == nil {
		return rules.Record{}, false
	}
	return *r.record, true
}

// Send refuses at once what the view shows to be against the rules.
func (r *Remote) Send(move match.Move) {
	if objection := r.view.Tiles.Objection(move); r.Phase() == ToMove && objection != (match.Objection{}) {
		r.Refuse(move, referee.Refusal{Reason: referee.Illegal, Objection: objection})
		return
	}
	r.link.Send(r.view.Played, move)
}

// Refuse passes on the referee's answer to a move.
func (r *Remote) Refuse(move match.Move, refusal referee.Refusal) { r.listener.Refused(move, refusal) }

var errNews = fault.New("the events do not follow from the position")

// Receive takes in news, or changes nothing if it does not add up.
func (r *Remote) Receive(news referee.News) error {
	views, err := r.follow(news)
	if err != nil {
		return err
	}
	r.record = news.Record
	known := r.view.Played - views[0].Played
	if r.view.Tiles == nil || known < 0 || known >= len(views) || views[known].Tiles.View != r.view.Tiles.View {
		r.view, r.recent = news.View, news.Events
		r.listener.Jumped(CaughtUp)
		return nil
	}
	for i, events := range news.Events[known:] {
		r.view, r.recent = views[known+i+1], append(r.recent, events)
		r.listener.Moved(events)
	}
	r.view = news.View // whose players may have changed
	return nil
}

// follow gives the view before each of the news's moves, and the one after the last.
func (r *Remote) follow(news referee.News) ([]match.View, error) {
	view := r.view
	if news.From != nil {
		view = *news.From
	}
	if view.Tiles == nil || news.View.Tiles == nil || r.view.Tiles != nil && r.view.Tiles.Options() != view.Tiles.Options() {
		return nil, errNews
	}
	views := []match.View{view}
	for _, events := range news.Events {
		after, err := view.Tiles.After(events.Tiles)
		if err != nil {
			return nil, err
		}
		view = match.View{Played: view.Played + 1, Tiles: &match.TileView{View: after, TileTable: news.View.Tiles.TileTable}}
		views = append(views, view)
	}
	if view.Played != news.View.Played || view.Tiles.View != news.View.Tiles.View || !leadsTo(news.Record, view) {
		return nil, errNews
	}
	return views, nil
}

// leadsTo reports whether a record is there just when the game is over, and ends on the view.
func leadsTo(record *rules.Record, view match.View) bool {
	if record == nil || !view.Won() {
		return record == nil && !view.Won()
	}
	game, err := match.Open(*record)
	if err != nil || record.Game != rules.Flaming || len(record.Moves) != view.Played {
		return false
	}
	return match.Of(game).ViewAt(view.Played, view.Seat()).Tiles.View == view.Tiles.View
}
