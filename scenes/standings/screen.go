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
	"pyramids/scenes/kit/tween"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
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
	table   *client.Table
	exits   company.Exits
	company *company.Company
	own     rules.Seat // or rules.NoSeat for a watcher

	// These are as of the last news that the screen has taken in.
	news    *protocol.News
	players []rules.Player
	climbs  []int

	count    int         // the countdown's whole seconds
	pressing play.Prompt // what the company has to say
	stale    bool
	said     []string

	pane      pane
	scrollers [2]*graph.Node // by pane
	particles fx.System
	// Each of these is in seconds.
	onPane, sinceRound float64
}

// Screen is for a tournament that has started. Whoever opens it ticks its session, and closes the table.
func Screen(stage *scenes.Stage, table *client.Table, muted *company.Muted, exits company.Exits) scenes.Scene {
	s := &screen{Base: scenes.NewBase(stage), table: table, exits: exits}
	s.company = company.Join(s, table, s, muted, exits)
	s.own = s.company.Own()
	tapped := s.Tapped
	s.Tapped = func(n *graph.Node) {
		tapped(n)
		s.stale, s.onPane = true, 0
	}
	s.takeIn(table.News())
	s.countDown()
	return s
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
	if !s.company.Attend(seconds) {
		return
	}
	if news := s.table.News(); news != s.news {
		s.takeIn(news)
	}
	s.countDown()
	s.turnPage(seconds)
	s.celebrate(tween.Paced(seconds))
	if s.stale && !s.Pressing() {
		s.Layout(s.Stage.Size())
	}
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
	s.Root.Add(s.company.Reactions()).Z = 2
	if main := s.Root.WithID(mainID); s.said == nil || main != nil && !hadMain {
		s.Focus(cmp.Or(main, s.Root.WithID(menuID)))
	}
	s.announce()
	s.Stage.Redraw()
}

// announce reads out what is new to the player. The rest is for the asking.
func (s *screen) announce() {
	words := []string{s.title() + ".", s.status(), s.company.KeenWords()}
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
	if len(s.pressing.Buttons) > 0 {
		return s.pressing.Buttons
	}
	if s.over() {
		return s.onwardButtons()
	}
	if card, drawn := s.ownCard(); drawn && running(card) {
		return []ui.Button{{ID: mainID, Label: text.T("Go to your game"), Glyph: sprites.Play, Primary: true, Do: func() { s.company.Follow(card.Table) }}}
	}
	return s.company.Tools()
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
