package cards

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// race adds what only a race has to a solitaire's screen.
type race struct {
	*company.Company
	stage  *scenes.Stage
	screen *play.Screen
	remote *client.Table
	seat   *seat.Race
	table  *raceTable

	heard  int  // the table's changes, as of the lanes
	asked  bool // to watch the others, after being stuck
	warned bool // that time is nearly up
}

// urgentSeconds is when a race's clock turns red.
const urgentSeconds = 15

// Race is the screen for a race that has started, for a racer or a watcher. Whoever opens it ticks its session, and closes the table.
func Race(stage *scenes.Stage, table *client.Table, muted *company.Muted, exits company.Exits) scenes.Scene {
	r := &race{stage: stage, screen: play.NewScreen(stage, table.Race()), remote: table, seat: table.Race(), heard: table.Changes()}
	r.table = newRaceTable(r)
	r.Company = company.Join(r.screen, table, r, muted, exits)
	r.table.watching = r.watches()
	r.table.track.lanes = r.lanes()
	return r.screen.Contest(r.table, r)
}

func (r *race) Current() bool                 { return r.remote.Race() == r.seat }
func (r *race) BigScreen() bool               { return r.table.big }
func (r *race) Plate(of rules.Seat) geom.Rect { return r.table.plate(of) }
func (r *race) Rising() (geom.Rect, bool)     { return r.table.track.area, r.BigScreen() }
func (*race) Act(action.Action) bool          { return false }
func (*race) Hint()                           {}
func (r *race) racers() []protocol.Racer      { return r.News().Race.Racers }

// is reports whether the player is a racer of some status.
func (r *race) is(status protocol.RacerStatus) bool {
	return r.Seated() && r.racers()[r.Own()].Status == status
}

// watches reports whether everyone's pyramids should be up in place of the player's cards.
func (r *race) watches() bool {
	return !r.Seated() || r.remote.StartsIn() > 0 || r.is(protocol.Retired) || r.asked && r.is(protocol.Stuck)
}

func (r *race) Terms() string {
	news := r.News()
	return text.Facts(text.Rules(news.Rules.Cards), text.T("{time} for the race", ui.Clock(float64(min(news.Seconds, protocol.MostSeconds)))))
}

func (r *race) Update(seconds float64) {
	if !r.Attend(seconds) {
		return
	}
	if now := r.remote.Changes(); now != r.heard {
		r.heard = now
		r.showLanes()
	}
	if watching := r.watches(); watching != r.table.watching {
		r.table.watching = watching
		r.screen.Layout(r.stage.Size())
		r.screen.CatchUp()
	}
	r.table.countdown.follow(r.remote.StartsIn())
	if clock, urgent := r.clock(); urgent && !r.warned {
		r.warned = true
		r.stage.Play(audio.Fuse)
		r.stage.Announce(text.T("Time left: {time}.", clock))
	}
}

func (r *race) lanes() (lanes []lane) {
	players, leader := r.Players(), client.Leader(r.racers())
	for i, racer := range r.racers() {
		at := rules.Seat(i)
		l := lane{player: players[i], score: racer.Score, cards: racer.Cards, status: racer.Status, away: r.Away(at), leads: at == leader}
		for _, place := range racer.Left {
			l.left |= 1 << place
		}
		lanes = append(lanes, l)
	}
	return lanes
}

// showLanes has sounds for the others' cards only on the big screen, so that a room hears each once.
func (r *race) showLanes() {
	before, after := r.table.track.lanes, r.lanes()
	scored := false
	for i, l := range after {
		scored = scored || l.cards < before[i].cards
		switch own := rules.Seat(i) == r.Own(); {
		case r.Over():
		case l.status != before[i].status && own:
			r.stage.Play(audio.Loss)
		case l.status != before[i].status:
			r.stage.Announce(l.describe())
		case l.leads && !before[i].leads && r.table.watching:
			r.stage.Announce(r.headline())
		}
	}
	if scored && r.BigScreen() {
		r.stage.Play(audio.Pair)
	}
	r.table.track.show(after)
}

// clock is the time left, which stands still through the countdown.
func (r *race) clock() (words string, urgent bool) {
	left, running := r.remote.TimeLeft()
	if !running || r.Over() {
		return "", false
	}
	return ui.Clock(math.Ceil(left)), left <= urgentSeconds
}

// headline is how the race stands, in a few words.
func (r *race) headline() string {
	switch leader := client.Leader(r.racers()); {
	case r.Over():
		return r.title()
	case r.remote.StartsIn() > 0:
		return text.T("Get ready!")
	case leader == rules.NoSeat:
		return text.T("The race is on!")
	default:
		return text.T("{player} leads!", r.Name(leader))
	}
}

func (r *race) Readings() (readings []play.Reading) {
	if clock, urgent := r.clock(); urgent {
		readings = append(readings, play.Reading{Label: text.T("Time left"), Value: clock, Colour: ui.Danger})
	} else if clock != "" {
		readings = append(readings, play.Reading{Label: text.T("Time left"), Value: clock})
	}
	if !r.Seated() {
		return append(readings, play.Reading{Label: text.T("Race"), Value: text.Variant(r.table.view().Options.Variant)})
	}
	readings = append(readings, play.Reading{Label: text.T("Score"), Value: text.Number(r.table.view().Score), Colour: sprites.Gold})
	return append(readings, r.table.Readings()...)
}

func (r *race) Asks() play.Prompt {
	switch {
	case r.Over() && r.BigScreen():
		return play.Offer(r.reason(), text.T("Results"), r.resume)
	case r.Over():
		return play.Offer(r.title(), text.T("Results"), r.resume)
	case r.remote.StartsIn() > 0:
		return play.Prompt{Words: text.T("Everyone has the same deal. The first to win it takes the race, or else the best score.")}
	case r.BigScreen():
		return play.Prompt{}
	case !r.Seated():
		return play.Prompt{Words: text.T("You are watching.")}
	case r.table.watching:
		return play.Prompt{Words: text.T("Your score stands. The others are still racing.")}
	case r.is(protocol.Stuck):
		return play.Offer(text.T("No more cards can be cleared."), text.T("Watch the others"), func() { r.asked = true })
	default:
		return play.Prompt{}
	}
}

func (r *race) Tools() []ui.Button {
	if !r.racing() {
		return r.Company.Tools()
	}
	return append(r.Company.Tools(), r.stopButton())
}

func (r *race) Pause() (string, [][]ui.Button) {
	about, rows := r.Company.Pause()
	if r.racing() {
		rows = append([][]ui.Button{{r.stopButton()}}, rows...)
	}
	return about, rows
}

func (r *race) racing() bool { return r.is(protocol.Racing) && !r.Over() }

func (r *race) stopButton() ui.Button {
	retire := r.screen.Closing(func() {
		if r.racing() {
			r.Ask(protocol.Request{Do: protocol.Retire})
		}
	})
	confirm := func() {
		scenes.Confirm(r.stage, text.T("Stop here?"), text.T("Your score stands, but you cannot go on."), text.T("Stop here"), retire)
	}
	return ui.Button{ID: "stop", Label: text.T("Stop here"), Glyph: sprites.Pause, Do: confirm, Off: func() bool { return r.remote.StartsIn() > 0 }}
}

// game is the player's own, once the race is over.
func (r *race) game() *solitaire.Game {
	record, _ := r.seat.Record()
	record.ID = r.remote.GameID()
	game, err := solitaire.Open(record)
	if err != nil {
		panic(err) // a seat gives only a record that opens
	}
	return game
}
