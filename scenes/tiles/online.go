package tiles

import (
	"math"

	"pyramids/audio"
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

// online adds what only a game on a server has.
type online struct {
	extras
	stage     *scenes.Stage
	remote    *client.Table
	seat      *seat.Remote
	place     rules.Seat
	exits     company.Exits
	reactions *reactions

	lost   float64 // seconds without a connection
	asked  string  // the words of the last prompt
	called int     // the number of the last turn that the player was called to, from 1
	// Each of these is done once: the warning in each turn.
	gone, kept, toldRetaken, warned bool
}

// Online is the screen for a game on a server, which must have started. Whoever opens it ticks its session, and closes the table.
func Online(stage *scenes.Stage, table *client.Table, muted *company.Muted, exits company.Exits) scenes.Scene {
	o := &online{stage: stage, remote: table, seat: table.Seat(), place: table.Seat().View().Seat(), exits: exits}
	o.table = sitWith(stage, o.seat, o.presence, o.wins)
	o.reactions = newReactions(o.table, muted)
	table.Reacted = o.reactions.show
	o.table.screen.Live = true
	return o.table.screen.Contest(&onlineTable{Table: o.table, online: o}, o)
}

// own is the player's seat, or rules.NoSeat for a watcher.
func (o *online) own() rules.Seat { return o.place }

func (o *online) seated() bool              { return o.own() != rules.NoSeat }
func (o *online) over() bool                { return o.seat.Phase() == seat.Over }
func (o *online) news() *protocol.News      { return o.remote.News() }
func (o *online) name(of rules.Seat) string { return o.table.players()[of].Name }
func (o *online) Ending() (float64, func()) { return 0, o.showEnding }
func (o *online) connected() bool           { return o.remote.Session.State() == client.Online }

func (o *online) ended() *ending {
	ended := newEnding(o.table.screen)
	ended.online = o
	return ended
}

func (o *online) Update(seconds float64) {
	if o.gone || o.moveOn() {
		return
	}
	o.lost += seconds
	if o.connected() {
		o.lost = 0
	}
	if o.table.Backlog() > flaming.MaxPlayers {
		o.table.screen.CatchUp()
	}
	if o.remote.Retaken() && !o.toldRetaken {
		o.toldRetaken = true
		o.stage.Toast(text.T("Your seat had been given to another device. It is yours again."))
	}
	o.reactions.update(seconds)
	o.callPlayer()
	if o.table.screen.Settled() && o.wanted().Words != o.asked {
		o.table.screen.Ask()
	}
}

// moveOn keeps a finished game, and reports whether the table has been left for another screen.
func (o *online) moveOn() bool {
	if record, over := o.seat.Record(); over && o.seated() && !o.kept {
		o.kept = true
		local.KeepOnline(o.stage.Store, reopen(record), o.own())
	}
	switch next := o.news().Next; {
	case o.remote.Refusal().Error != "" || o.remote.Seat() != o.seat || o.seat.View().Seat() != o.own():
		o.gone = true
		o.exits.Reopen()
	case next != "" && (o.seated() || o.table.BigScreen()):
		o.gone = true
		o.exits.Follow(next)
	}
	return o.gone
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
	if p := o.presence(o.own()); p.Urgent && !o.warned {
		o.warned = true
		o.stage.Play(audio.Fuse)
		o.stage.Announce(text.T("Time left: {time}.", p.Clock))
	}
}

func (o *online) presence(of rules.Seat) (p tileboard.Presence) {
	s := o.news().Seats[of]
	p.Away, p.StandIn = s.Level == rules.Human && !s.Present, s.StandIn && !o.over()
	if left, running := o.remote.TimeLeft(); running && !o.over() && o.seat.View().Actor() == of {
		p.Clock, p.Urgent = clockWords(math.Ceil(left)), left <= min(urgentSeconds, float64(o.news().Seconds)/2)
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
	prompt := o.wanted()
	o.asked = prompt.Words
	if prompt.Words == "" && o.table.BigScreen() { // its banner is not spoken
		o.stage.Announce(o.watchingWords())
	}
	return prompt
}

func (o *online) watchingWords() string {
	return text.Join(text.T("You are watching."), text.T("Waiting for {player}.", o.name(o.table.view().Actor())))
}

// wanted is the most pressing thing to say.
func (o *online) wanted() play.Prompt {
	const blip = 1.5 // seconds for which a lost connection is not worth a word
	news, actor := o.news(), o.table.view().Actor()
	switch {
	case o.over():
		return o.prompt(o.ended)
	case o.remote.Session.State() == client.Rejected:
		return play.Prompt{Words: text.T("The server no longer accepts this game. Open the table again from the main menu.")}
	case o.lost > blip:
		return play.Prompt{Words: text.Join(text.T("Reconnecting…"), o.table.Prompt())}
	case o.mustAnswer():
		return play.Offer(o.claimWords(), text.T("Answer"), o.showClaim)
	case news.Claim != nil && news.Claim.Yours:
		return play.Prompt{Words: text.T("The players are being asked to give you the seat.")}
	case o.stoodInFor():
		return play.Offer(text.T("A computer is playing for you."), text.T("Take over"), o.takeBack)
	case news.HeldUp && o.seated() && actor != o.own():
		return play.Offer(text.T("{player} is away.", o.name(actor)), text.T("Use a stand-in"), func() { o.standIn(actor) })
	case actor == o.own():
		return play.Prompt{Words: o.turnWords()}
	case o.table.BigScreen():
		return play.Prompt{}
	case !o.seated():
		return play.Prompt{Words: o.watchingWords()}
	default:
		return play.Prompt{Words: text.T("Waiting for {player}.", o.name(actor))}
	}
}

// turnWords is empty while the player's move is on its way.
func (o *online) turnWords() string {
	if asked := o.table.Prompt(); asked != "" {
		return text.Join(text.T("Your turn!"), asked)
	}
	return ""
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
	if t.BigScreen() && !t.online.over() {
		said = append(said, t.online.watchingWords())
	}
	if t.BigScreen() && t.online.wins() != nil {
		said = append(said, SeriesScore(t.players(), t.online.series()))
	}
	return text.Join(said...)
}
