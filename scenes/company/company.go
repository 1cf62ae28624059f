// Package company is what any game on a server has, whichever is played: the people, their reactions, the menu and the ending.
package company

import (
	"pyramids/internal/geom"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/play"
)

// Exits is where a table on a server leads.
type Exits struct {
	// Follow goes on to another table: the next, or the tournament that this one is part of.
	Follow func(next protocol.Code)
	// Reopen follows a refusal, a return to the lobby, or a change of seat.
	Reopen func()
	// Choose opens the host's choice of the next game, over the table.
	Choose func()
}

// Screen is the scene that a company is kept on, such as a *play.Screen.
type Screen interface {
	scenes.Scene
	// Ask has it show the company's Prompt, once it is Settled.
	Ask()
	Settled() bool
	// Asking is what its table wants of the player, if anything.
	Asking() string
}

// Game is what differs between a tile game, a race and a tournament.
type Game interface {
	// Current reports whether the screen's seat is still the table's.
	Current() bool
	// Keep stores a seated player's finished game.
	Keep()
	// Terms is the rules in play.
	Terms() string
	// Asks is what to say when the company has nothing more pressing.
	Asks() play.Prompt
	// Plate is where a seat's reactions come from, unless they are Rising through a field, as on a big screen.
	Plate(of rules.Seat) geom.Rect
	Rising() (field geom.Rect, rising bool)
}

// Company is the people at one table. It gives a play.Extras its Pause, Tools and Prompt.
type Company struct {
	stage     *scenes.Stage
	screen    Screen
	remote    *client.Table
	game      Game
	exits     Exits
	muted     *Muted
	reactions *reactions
	last      *protocol.News // that the screen was made for

	lost  float64 // seconds without a connection
	asked string  // the words of the last prompt
	// Each of these is done once.
	gone, kept, toldRetaken bool
}

// Join keeps a screen company. Its table must be on it already, for reactions to float over.
func Join(screen Screen, table *client.Table, game Game, muted *Muted, exits Exits) *Company {
	c := &Company{stage: screen.Core().Stage, screen: screen, remote: table, game: game, exits: exits, muted: muted, last: table.News()}
	c.reactions = newReactions(c)
	c.recallMuting()
	table.Reacted, screen.Core().Live = c.reactions.show, true
	return c
}

// News is the latest that the screen can show. Once the table has become another, it stays as it was.
func (c *Company) News() *protocol.News {
	now := c.remote.News()
	if now.Phase != protocol.Lobby && len(now.Seats) == len(c.last.Seats) && now.Own() == c.last.Own() {
		c.last = now
	}
	return c.last
}

// Own is the player's seat, or rules.NoSeat for a watcher.
func (c *Company) Own() rules.Seat { return c.last.Own() }

// Players have their names as they are shown.
func (c *Company) Players() []rules.Player { return text.Players(client.Players(c.News().Seats)) }

func (c *Company) Name(of rules.Seat) string { return c.Players()[of].Name }
func (c *Company) Seated() bool              { return c.Own() != rules.NoSeat }
func (c *Company) Over() bool                { return c.News().Phase == protocol.Over }
func (c *Company) connected() bool           { return c.remote.Session.State() == client.Online }

// Away reports whether a seat's person is not at the table.
func (c *Company) Away(of rules.Seat) bool {
	s := c.News().Seats[of]
	return s.Level == rules.Human && !s.Present
}

// Attend lets time pass, and reports false once the table has been left for another screen.
func (c *Company) Attend(seconds float64) bool {
	if c.gone || c.moveOn() {
		return false
	}
	c.lost += seconds
	if c.connected() {
		c.lost = 0
	}
	if c.remote.Retaken() && !c.toldRetaken {
		c.toldRetaken = true
		c.stage.Toast(text.T("Your seat had been given to another device. It is yours again."))
	}
	c.reactions.update(seconds)
	if c.screen.Settled() && c.wanted().Words != c.asked {
		c.screen.Ask()
	}
	return true
}

// moveOn keeps a finished game, and reports whether the table has been left for another screen.
func (c *Company) moveOn() bool {
	current := c.game.Current() && c.News() == c.remote.News()
	if current && c.Over() && c.Seated() && !c.kept {
		c.kept = true
		c.game.Keep()
	}
	switch next := c.News().Next; {
	case c.remote.Refusal().Error != "" || !current:
		c.gone = true
		c.exits.Reopen()
	case next != "":
		c.Follow(next)
	}
	return c.gone
}

// Follow leaves for another table.
func (c *Company) Follow(table protocol.Code) {
	c.gone = true
	c.exits.Follow(table)
}

// Prompt is the most pressing thing to say.
func (c *Company) Prompt() play.Prompt {
	prompt := c.wanted()
	c.asked = prompt.Words
	return prompt
}

func (c *Company) wanted() play.Prompt {
	const blip = 1.5 // seconds for which a lost connection is not worth a word
	switch claim := c.News().Claim; {
	case c.Over():
		return c.game.Asks()
	case c.remote.Session.State() == client.Rejected:
		return play.Prompt{Words: text.T("The server no longer accepts this game. Open the table again from the main menu.")}
	case c.lost > blip:
		return play.Prompt{Words: text.Join(text.T("Reconnecting…"), c.screen.Asking())}
	case c.News().MustAnswer():
		return play.Offer(ClaimWords(c.News()), text.T("Answer"), c.showClaim)
	case claim != nil && claim.Yours:
		return play.Prompt{Words: text.T("The players are being asked to give you the seat.")}
	case c.stoodInFor():
		return play.Offer(text.T("A computer is playing for you."), text.T("Take over"), c.takeBack)
	default:
		return c.game.Asks()
	}
}
