package server

import (
	"errors"
	"slices"

	"pyramids/internal/match"
	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
	"pyramids/internal/online/tables"
	"pyramids/rules"
)

var errVersion = tables.Refusal{Failure: protocol.Failure{
	Error: protocol.WrongVersion, Message: "This server speaks another protocol.", Protocols: []int{protocol.Version},
}}

func (c *connection) answer(message []byte) (reply protocol.Reply) {
	inTime := c.messages.Allow()
	r, err := readRequest(message, c.player)
	if err == nil {
		err = c.admit(&r, inTime)
	}
	if err == nil {
		err = c.do(&r, &reply)
	}
	if err != nil {
		reply = protocol.Reply{Failure: failureOf(err)}
		c.server.metrics.refused(reply.Error)
	}
	reply.Re = r.ID
	return reply
}

func failureOf(err error) protocol.Failure {
	refusal, refused := errors.AsType[tables.Refusal](err)
	switch {
	case refused:
		return refusal.Failure
	case errors.Is(err, database.ErrUnknown):
		return protocol.Failure{Error: protocol.Unknown, Message: "There is no such table."}
	case errors.Is(err, database.ErrExpired):
		return protocol.Failure{Error: protocol.Unknown, Message: "The table was deleted after a long time with no play.", Expired: true}
	default:
		return protocol.Failure{Error: protocol.Unavailable, Message: "The server cannot use its database just now. Trying again is safe."}
	}
}

func noSuchTable(err error) bool {
	return errors.Is(err, database.ErrUnknown) || errors.Is(err, database.ErrExpired)
}

// admit makes the checks that need no table.
func (c *connection) admit(r *request, inTime bool) error {
	follows := (r.Do == protocol.Join || r.Do == protocol.Watch) && !slices.Contains(c.following, r.Table)
	switch {
	case r.Do == protocol.Hello && r.Protocol != protocol.Version:
		return errVersion
	case r.Do != protocol.Hello && c.player == "":
		return tables.Refuse(protocol.NoHello, "Say hello first.")
	case c.surplus:
		return errConnections
	case !inTime:
		return errTooFast
	case r.Do == protocol.React && !c.reactions.Allow():
		return errReactions
	case (r.Do == protocol.Leave || r.Do == protocol.Pass || r.Do == protocol.Fill) && !c.origin.changes.Allow():
		return errChanges
	case follows && c.server.over(len(c.following)+1, mostFollowed):
		return errFollowed
	default:
		return nil
	}
}

func (c *connection) do(r *request, reply *protocol.Reply) (err error) {
	switch r.Do {
	case protocol.Hello:
		c.helloDue.Stop()
		c.player, c.name = tables.PlayerOf(r.Key), match.CleanName(r.Name)
		reply.Player, reply.Page = string(c.player), c.server.config.Site != nil
	case protocol.Create:
		reply.Table, err = c.create(r)
	case protocol.Tables:
		reply.Tables, err = c.server.tablesOf(c.player)
	case protocol.Forget:
		c.following = slices.DeleteFunc(c.following, func(code protocol.Code) bool { return code == r.Table })
		c.server.ifLoaded(r.Table, func(room *room) { room.dismiss(c) })
	case protocol.Ping:
	default:
		err = c.doAtTable(r, reply)
	}
	return err
}

// doAtTable answers an address that has guessed too often in the same way for every table but the player's own.
func (c *connection) doAtTable(r *request, reply *protocol.Reply) error {
	visit := c.server.visit
	if r.Do == protocol.Move {
		visit = c.server.hurry
	}
	err := visit(r.Table, func(room *room) error {
		if !room.table.Knows(c.player) && room.followerOf(c) == nil && c.origin.wrongCodes.Tokens() < 1 {
			return errWrongCodes
		}
		return tableVerbs[r.Do](call{c, room, r, reply})
	})
	if noSuchTable(err) && !c.origin.wrongCodes.Allow() {
		return errWrongCodes
	}
	return err
}

// creation is a table of this connection's making, as yet with no log.
func (c *connection) creation() (database.Creation, error) {
	creation := database.Creation{Origin: c.origin.name}
	if owner := c.server.config.Owner; owner != "" && owner != c.player {
		return creation, tables.Refuse(protocol.Forbidden, "Only this server's host makes tables.")
	}
	if !c.server.config.NoLimits {
		creation.MostRunning = mostRunning
	}
	return creation, nil
}

func (c *connection) create(r *request) (protocol.Code, error) {
	creation, err := c.creation()
	if err != nil {
		return "", err
	}
	if r.Token != "" {
		creation.Token = tables.Hash(string(c.player) + r.Token)
	}
	creation.Entries = []tables.Entry{{Kind: tables.Created, Founding: r.founding}}
	return c.server.create(creation)
}

// create gives a new log its code and its time, and stores it.
func (s *Server) create(c database.Creation) (protocol.Code, error) {
	for i := range c.Entries {
		c.Entries[i].At = entryTime()
	}
	table, err := tables.Fold(c.Entries)
	if err != nil {
		return "", err
	}
	c.Code, c.Digest = protocol.NewCode(), table.Digest(c.Entries[0])
	code, err := s.config.Database.Create(c)
	switch {
	case errors.Is(err, database.ErrTooMany):
		return "", errRunning
	case err == nil:
		s.wrote()
	case !errors.Is(err, database.ErrConflict):
		s.failed(err)
	}
	return code, err
}

func (s *Server) tablesOf(player tables.Player) ([]protocol.Summary, error) {
	summaries, err := s.config.Database.TablesOf(player, mostListed)
	if err != nil {
		s.failed(err)
	} else if s.cluster != nil {
		return summaries, s.cluster.markPresent(summaries)
	}
	for _, summary := range summaries {
		s.ifLoaded(summary.Table, func(r *room) {
			for i, seat := range summary.Seats {
				summary.Seats[i].Present = seat.Present || r.company.Present(rules.Seat(i))
			}
		})
	}
	return summaries, err
}
