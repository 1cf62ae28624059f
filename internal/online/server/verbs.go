package server

import (
	"crypto/rand"
	"slices"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

// call is a request at a table that is loaded and locked.
type call struct {
	from    *connection
	room    *room
	request *request
	reply   *protocol.Reply
}

var tableVerbs = map[protocol.Verb]func(call) error{
	protocol.Join: call.join, protocol.Watch: call.watch, protocol.Start: call.start, protocol.Move: call.move,
	protocol.Leave: call.leave, protocol.Pass: call.pass, protocol.Claim: call.claim, protocol.Agree: call.agree,
	protocol.StandIn: call.standIn, protocol.Remove: call.remove, protocol.Fill: call.fill,
	protocol.Rematch: call.rematch, protocol.React: call.react, protocol.Retire: call.retire, protocol.GoOn: call.goOn,
}

func (c call) join() error {
	err := c.room.decide(func(t *tables.Table, now time.Time) (*tables.Entry, error) {
		c.reply.Retaken = t.Retakes(c.from.player)
		return t.Join(c.from.player, c.from.name, c.request.Pass, now)
	})
	if err != nil {
		return err
	}
	c.reply.Seat = new(c.room.table.SeatOf(c.from.player))
	c.follow(true)
	return nil
}

func (c call) watch() error {
	t, player := c.room.table, c.from.player
	newcomer := !t.Knows(player) && c.room.followerOf(c.from) == nil
	switch {
	case newcomer && c.from.server.over(c.room.company.Watchers()+1, mostWatchers):
		return errWatchers
	case t.Bars(player):
		return tables.ErrBarred
	default:
		c.follow(false)
		return nil
	}
}

// follow starts the news from the beginning.
func (c call) follow(seated bool) {
	c.room.remove(c.from)
	c.room.followers = append(c.room.followers, &follower{connection: c.from, seated: seated})
	if !slices.Contains(c.from.following, c.room.code) {
		c.from.following = append(c.from.following, c.room.code)
	}
}

func (c call) start() error {
	return c.room.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) {
		return t.Start(c.from.player, c.request.Early, luck())
	})
}

func (c call) move() error {
	return c.room.decide(func(t *tables.Table, now time.Time) (*tables.Entry, error) {
		return t.Move(c.from.player, *c.request.N, c.request.Move, now, luck())
	})
}

func (c call) retire() error {
	return c.room.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) { return t.Retire(c.from.player) })
}

// leave takes a tournament's player out of their game first, so that a failure half way can be tried again.
func (c call) leave() error {
	if game, owner := c.room.table.GameOf(c.from.player); game != "" {
		if err := c.from.server.visit(game, func(r *room) error { return r.leave(owner) }); err != nil && !noSuchTable(err) {
			return err
		}
	}
	return c.room.leave(c.from.player)
}

func (r *room) leave(p tables.Player) error {
	return r.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) { return t.Leave(p) })
}

func (c call) goOn() error {
	creation, err := c.from.creation()
	if err == nil {
		creation.Entries, err = c.room.table.GoOn(c.from.player, *c.request.founding)
	}
	if creation.Entries != nil {
		err = c.room.leadOn(creation)
	}
	if err == nil {
		c.reply.Table = c.room.table.Next()
	}
	return err
}

func (c call) pass() error {
	c.reply.Pass = rand.Text()
	return c.room.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) {
		return t.Invite(c.from.player, c.reply.Pass)
	})
}

func (c call) standIn() error {
	return c.room.decide(func(t *tables.Table, now time.Time) (*tables.Entry, error) {
		return t.StandIn(c.from.player, *c.request.Seat, &c.room.company, now)
	})
}

func (c call) remove() error {
	return c.room.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) {
		return t.Remove(c.from.player, c.request.Name, *c.request.Seat)
	})
}

func (c call) fill() error {
	return c.room.decide(func(t *tables.Table, _ time.Time) (*tables.Entry, error) {
		return t.Fill(c.from.player, *c.request.Seat, c.request.level)
	})
}

func (c call) claim() error {
	if c.room.table.SeatOf(c.from.player) == *c.request.Seat { // it was granted while the connection was down
		c.follow(true)
		return nil
	}
	return c.room.amend(func() error {
		return c.room.company.Claim(c.room.table, c.from.player, c.room.followerOf(c.from) != nil, c.from.name, *c.request.Seat)
	})
}

func (c call) agree() error {
	return c.room.amend(func() error {
		if c.from.player == c.from.server.config.Owner {
			return c.room.company.Decree(c.request.Name, *c.request.Seat, c.request.Yes)
		}
		return c.room.company.Agree(c.room.table, c.from.player, c.request.Name, *c.request.Seat, c.request.Yes)
	})
}

func (c call) rematch() error {
	return c.room.amend(func() error { return c.room.company.Offer(c.room.table, c.from.player, c.request.Yes) })
}

func (c call) react() error {
	seat := c.room.table.SeatOf(c.from.player)
	if seat == rules.NoSeat {
		return tables.ErrNotSeated
	}
	if err := c.room.passOn(seat, c.request.Reaction); err != nil {
		return err
	}
	c.room.showReaction(seat, c.request.Reaction, c.from)
	return nil
}

func (r *room) showReaction(seat rules.Seat, reaction protocol.Reaction, sender *connection) {
	news := rules.Encode(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: r.code, Seat: seat, Reaction: reaction})
	for _, f := range r.followers {
		if f.connection != sender {
			f.send(news)
		}
	}
}
