// Package standings is a tournament's own scene: who meets whom, the standings, the countdown to each round, and the podium.
package standings

import (
	"cmp"
	"math"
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
	"pyramids/sprites"
	"pyramids/sprites/fx"
)

const (
	lastSeconds = 3 // of a countdown, which are sounded
	pageSeconds = 7 // for which a crowded big screen shows each pane
)

const (
	menuID graph.ID = "menu"
	mainID graph.ID = "main"
)

type screen struct {
	scenes.Base
	table *client.Table
	exits company.Exits
	own   rules.Seat // or rules.NoSeat for a watcher
	gone  bool

	// These are as of the last news that the screen has taken in.
	news    *protocol.News
	players []rules.Player
	climbs  []int

	count   int    // the countdown's whole seconds
	trouble string // with the connection
	stale   bool
	said    []string

	pane      pane
	scrollers [2]*graph.Node // by pane
	particles fx.System
	// Each of these is in seconds.
	lost, onPane, sinceRound float64
}

// Screen is for a tournament that has started. Whoever opens it ticks its session, and closes the table.
func Screen(stage *scenes.Stage, table *client.Table, _ *company.Muted, exits company.Exits) scenes.Scene {
	s := &screen{Base: scenes.NewBase(stage), table: table, exits: exits, own: seatOf(table.News())}
	s.Live, table.Reacted = true, nil
	tapped := s.Tapped
	s.Tapped = func(n *graph.Node) {
		tapped(n)
		s.stale, s.onPane = true, 0
	}
	s.takeIn(table.News())
	s.countDown()
	return s
}

func seatOf(news *protocol.News) rules.Seat {
	if news.You == nil {
		return rules.NoSeat
	}
	return *news.You
}

func (s *screen) progress() *protocol.Progress { return s.news.Progress }
func (s *screen) round() protocol.Round        { return s.progress().Rounds[len(s.progress().Rounds)-1] }
func (s *screen) seated() bool                 { return s.own != rules.NoSeat }
func (s *screen) over() bool                   { return s.news.Phase == protocol.Over }
func (s *screen) counting() bool               { return s.progress().StartsIn != nil && !s.over() }

// ranked reports whether a round has counted yet.
func (s *screen) ranked() bool { return s.progress().Standings[0].Points > 0 }

// ownCard is the player's game or bye in this round, if they were drawn in it.
func (s *screen) ownCard() (card protocol.Meeting, drawn bool) {
	if cards := s.cards(s.round()); len(cards) > 0 && s.isOwn(cards[0]) {
		return cards[0], true
	}
	return card, false
}

// takeIn opens a new round with what the last one did to the standings, and the ending with the podium.
func (s *screen) takeIn(news *protocol.News) {
	before := s.news
	s.news, s.players, s.climbs, s.stale = news, text.Players(client.Players(news.Seats)), s.table.Climbs(), true
	if before != nil && before.Phase == news.Phase && len(before.Progress.Rounds) == len(news.Progress.Rounds) {
		if results(news) > results(before) {
			s.Stage.Play(audio.Collect)
		}
		return
	}
	s.pane, s.onPane, s.sinceRound, s.scrollers = gamesPane, 0, 0, [2]*graph.Node{}
	if s.counting() && s.ranked() {
		s.pane = ladderPane
	}
	if s.Stage.Settings.ReducedMotion || !s.counting() && !s.over() {
		s.sinceRound = celebrationSeconds
	}
	if s.over() {
		s.Interrupts()
		s.Stage.Play(audio.Fanfare)
	} else if s.counting() {
		s.Stage.Play(audio.Riffle)
	}
}

// results is how many games of the latest round have ended.
func results(news *protocol.News) (ended int) {
	for _, game := range news.Progress.Rounds[len(news.Progress.Rounds)-1].Games {
		if game.Places != nil {
			ended++
		}
	}
	return ended
}

func (s *screen) Update(seconds float64) {
	if s.gone || s.moveOn() {
		return
	}
	if news := s.table.News(); news != s.news {
		s.takeIn(news)
	}
	s.countDown()
	s.mindConnection(seconds)
	s.turnPage(seconds)
	s.celebrate(min(seconds, 0.1)) // the frame that wakes a resting stage is a long one
	if s.stale && !s.Pressing() {
		s.Layout(s.Stage.Size())
	}
}

// moveOn reports whether the tournament has been left for another screen.
func (s *screen) moveOn() bool {
	news := s.table.News()
	held := news.Phase != protocol.Lobby && news.Tournament == s.news.Tournament && len(news.Seats) == len(s.news.Seats)
	switch {
	case s.table.Refusal().Error != "" || !held || seatOf(news) != s.own:
		s.gone = true
		s.exits.Reopen()
	case news.Next != "":
		s.follow(news.Next)
	}
	return s.gone
}

func (s *screen) follow(table protocol.Code) {
	s.gone = true
	s.exits.Follow(table)
}

func (s *screen) countDown() {
	left, waiting := s.table.RoundStartsIn()
	count := int(math.Ceil(left))
	if count == s.count {
		return
	}
	s.count = count
	s.Stage.Redraw()
	if waiting && count > 0 && count <= lastSeconds {
		s.Stage.Play(audio.Select)
	}
}

func (s *screen) mindConnection(seconds float64) {
	const blip = 1.5 // seconds for which a lost connection is not worth a word
	trouble := ""
	switch state := s.table.Session.State(); {
	case state == client.Online:
		s.lost = 0
	case state == client.Rejected:
		trouble = text.T("The server no longer accepts this game. Open the table again from the main menu.")
	case s.lost > blip:
		trouble = text.T("Reconnecting…")
	default:
		s.lost += seconds
	}
	s.trouble, s.stale = trouble, s.stale || trouble != s.trouble
}

func (s *screen) turnPage(seconds float64) {
	s.onPane += seconds
	worthTurning := s.ranked() || s.pane == ladderPane
	if s.paging() && s.onPane > pageSeconds && worthTurning {
		s.pane, s.onPane, s.stale = ladderPane-s.pane, 0, true
	}
}

func (s *screen) Layout(size geom.Vec) {
	s.stale = false
	hadMain := s.Root.WithID(mainID) != nil
	s.Root.Clear()
	s.arrange(size)
	s.Root.Add(ui.Particles(&s.particles))
	if main := s.Root.WithID(mainID); s.said == nil || main != nil && !hadMain {
		s.Focus(cmp.Or(main, s.Root.WithID(menuID)))
	}
	s.announce()
	s.Stage.Redraw()
}

// announce reads out what is new to the player. The rest is for the asking.
func (s *screen) announce() {
	words := []string{s.title() + ".", s.status(), s.keenWords()}
	if s.seated() && s.ranked() {
		words = append(words, s.lineWords(s.ownLine()))
	}
	fresh := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(s.said, w) })
	if s.counting() && slices.Contains(fresh, words[0]) {
		fresh = append(fresh, s.countWords())
	}
	if said := text.Join(fresh...); said != "" {
		s.Stage.Announce(said)
	}
	s.said = words
}

// buttons is what the player may do next.
func (s *screen) buttons() []ui.Button {
	if s.over() {
		return s.onwardButtons()
	}
	if card, drawn := s.ownCard(); drawn && running(card) {
		return []ui.Button{{ID: mainID, Label: text.T("Go to your game"), Glyph: sprites.Play, Primary: true, Do: func() { s.follow(card.Table) }}}
	}
	return nil
}

func (s *screen) Key(k input.Key) bool {
	switch k.Action() {
	case action.Back:
		s.showMenu()
	case action.ReadTable:
		s.Stage.Announce(s.describe())
	default:
		return false
	}
	return true
}
