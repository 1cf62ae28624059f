package tiles

import (
	"cmp"
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles/tileboard"
)

// online adds what only a tile game on a server has.
type online struct {
	extras
	*company.Company
	stage  *scenes.Stage
	remote *client.Table
	seat   *seat.Remote

	called int  // the number of the last turn that the player was called to, from 1
	warned bool // in this turn
}

// Online is the screen for a game on a server, which must have started. Whoever opens it ticks its session, and closes the table.
func Online(stage *scenes.Stage, table *client.Table, muted *company.Muted, exits company.Exits) scenes.Scene {
	o := &online{stage: stage, remote: table, seat: table.Seat()}
	o.table = sitWith(stage, o.seat, o.presence, func() []int { return o.Wins() })
	o.table.ShowCode(cmp.Or(table.News().PartOf, table.Code).Shown())
	o.Company = company.Join(o.table.screen, table, o, muted, exits)
	if o.Seated() {
		o.table.meetDie()
	}
	return o.table.screen.Contest(&onlineTable{Table: o.table, online: o}, o)
}

func (o *online) Current() bool                 { return o.remote.Seat() == o.seat }
func (o *online) BigScreen() bool               { return o.table.BigScreen() }
func (o *online) Plate(of rules.Seat) geom.Rect { return o.table.Plate(of) }
func (o *online) Rising() (geom.Rect, bool)     { return o.table.Field(), o.BigScreen() }
func (o *online) Ending() (float64, func())     { return 0, o.showEnding }

func (o *online) Keep() {
	record, _ := o.seat.Record()
	local.KeepOnline(o.stage.Store, reopen(record), o.Own())
}

func (o *online) ended() *ending {
	ended := newEnding(o.table)
	ended.online = o
	return ended
}

func (o *online) showEnding() { o.ended().ceremony().Begin() }

func (o *online) Terms() string {
	news := o.News()
	facts := []string{about(o.table.view(), 0)}
	switch news.Aids {
	case rules.MarksOnly:
		facts = append(facts, text.T("safe marks only"))
	case rules.NoAids:
		facts = append(facts, text.T("no aids"))
	default:
	}
	if news.Seconds > 0 {
		facts = append(facts, text.T("{time} a turn", clockWords(float64(news.Seconds))))
	}
	return text.Facts(facts...)
}

func (o *online) Update(seconds float64) {
	if !o.Attend(seconds) {
		return
	}
	if o.table.Backlog() > flaming.MaxPlayers {
		o.table.screen.CatchUp()
	}
	o.callPlayer()
}

// urgentSeconds is when a turn's clock turns red.
const urgentSeconds = 10

// callPlayer chimes and vibrates at the start of the player's turn, and sounds again when its time is nearly up.
func (o *online) callPlayer() {
	if !o.table.screen.Choosing() {
		return
	}
	if turn := o.table.view().Turns() + 1; turn != o.called {
		o.called, o.warned = turn, false
		o.stage.Play(audio.Hint)
		o.stage.Host.Vibrate()
	}
	if p := o.presence(o.Own()); p.Urgent && !o.warned {
		o.warned = true
		o.stage.Play(audio.Fuse)
		o.stage.Announce(text.T("Time left: {time}.", p.Clock))
	}
}

func (o *online) presence(of rules.Seat) (p tileboard.Presence) {
	s := o.News().Seats[of]
	p.Away, p.StandIn = o.Away(of), s.StandIn && !o.Over()
	if left, running := o.remote.TimeLeft(); running && !o.Over() && o.seat.View().Actor() == of {
		p.Clock, p.Urgent = clockWords(math.Ceil(left)), left <= min(urgentSeconds, float64(o.News().Seconds)/2)
	}
	return p
}

// clockWords gives a long time in hours, so that it fits a plate and seldom changes.
func clockWords(seconds float64) string {
	const hour = 3600
	if seconds >= hour {
		return text.T("{hours} h", text.Number(int(seconds/hour)))
	}
	return ui.Clock(seconds)
}

func (o *online) Prompt() play.Prompt {
	prompt := o.Company.Prompt()
	if prompt.Words == "" && o.table.BigScreen() { // its banner is not spoken
		o.stage.Announce(o.watchingWords())
	}
	return prompt
}

func (o *online) watchingWords() string {
	return text.Join(text.T("You are watching."), text.T("Waiting for {player}.", o.Name(o.table.view().Actor())))
}

func (o *online) Asks() play.Prompt {
	news, actor := o.News(), o.table.view().Actor()
	switch {
	case o.Over():
		return o.prompt(o.ended)
	case news.HeldUp && o.Seated() && actor != o.Own():
		standIn := func() { o.Ask(protocol.Request{Do: protocol.StandIn, Seat: &actor}) }
		return play.Offer(text.T("{player} is away.", o.Name(actor)), text.T("Use a stand-in"), standIn)
	case actor == o.Own():
		return o.table.withDieLesson(play.Prompt{Words: o.turnWords()})
	case o.table.BigScreen():
		return play.Prompt{}
	case !o.Seated():
		return play.Prompt{Words: o.watchingWords()}
	default:
		return o.table.withDieLesson(play.Prompt{Words: text.T("Waiting for {player}.", o.Name(actor))})
	}
}

// turnWords is empty while the player's move is on its way.
func (o *online) turnWords() string {
	asked := o.table.Prompt()
	if asked == "" {
		return ""
	}
	words := text.Join(text.T("Your turn!"), asked)
	if greeting := o.table.greeting(o.Own()); greeting != "" && o.Wins() == nil {
		return text.Join(greeting, words)
	}
	return words
}

// onlineTable is the table, with words for what only an online one shows.
type onlineTable struct {
	*Table
	online *online
	opened bool
}

// Jump says what a player has missed. One who has just sat down has it on the recap, so it is only spoken.
func (t *onlineTable) Jump(view match.View, recent []match.Events) {
	missed := view.Tiles.Turns() - t.ShownTurns()
	t.Table.Jump(view, recent)
	switch recap := t.Recaps(); {
	case len(recap) == 0:
	case !t.opened:
		t.screen.Stage.Announce(recap[0])
	case missed > 1:
		t.screen.Stage.Toast(text.Join(text.N(missed, "You missed {n} turn.", "You missed {n} turns."), recap[len(recap)-1]))
	}
	t.opened = true
}

func (t *onlineTable) Describe() string {
	said := []string{t.Table.Describe()}
	for i, player := range t.players() {
		p := t.online.presence(rules.Seat(i))
		if p.Away {
			said = append(said, text.T("{player} is away.", player.Name))
		}
		if p.StandIn {
			said = append(said, text.T("A computer is playing for {player}.", player.Name))
		}
		if p.Clock != "" {
			said = append(said, text.T("Time left: {time}.", p.Clock))
		}
	}
	if t.BigScreen() && !t.online.Over() {
		said = append(said, t.online.watchingWords())
	}
	if t.BigScreen() && t.online.Wins() != nil {
		said = append(said, company.SeriesScore(t.players(), t.online.Series()))
	}
	return text.Join(said...)
}
