package local

import (
	"slices"

	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
)

// lookElsewhere follows another window that has played on. If this one has moved too, both games are kept.
func (p *Play) lookElsewhere() {
	newer, forks := p.slot.Elsewhere()
	if newer != nil {
		p.follow(*newer)
		return
	}
	if p.slot.Ended() {
		p.followEnd()
		return
	}
	for _, fork := range forks {
		p.compareWith(fork)
	}
}

// followEnd lets go of a game that another window has ended without a replay. A try begins afresh.
func (p *Play) followEnd() {
	p.slot.Discard()
	p.visiting = true
	if t, isTry := p.mode.(*Try); isTry {
		t.Retry()
		p.slot, p.game.Noted().ID = p.saves.NewSlot(), newID()
	}
	p.listener.Jumped(seat.FollowedEnd)
}

// compareWith joins a fork if one of the two has all of the other's moves, as when both windows' computers made the same one.
func (p *Play) compareWith(fork store.Save) {
	if !p.slot.Stored() || p.compared[fork.Name()] {
		return
	}
	var theirs rules.Record
	fork, err := p.saves.Load(fork, func(record rules.Record) error {
		theirs = record
		return nil
	})
	if err != nil {
		return
	}
	p.compared[fork.Name()] = true
	ours := p.game.Record()
	switch behind, ahead := continues(theirs, ours), continues(ours, theirs); {
	case behind && !ahead:
		p.catchUp(fork)
	case ahead && (!behind || p.slot.Yields(fork)):
		p.join(fork)
	case !behind && !ahead && !p.toldOfFork:
		p.toldOfFork = true
		p.listener.Jumped(seat.Forked)
	}
}

// catchUp takes up the moves of a fork that is ahead.
func (p *Play) catchUp(fork store.Save) {
	before := p.game.Record()
	fork, err := p.saves.Load(fork, p.game.Replace)
	if err != nil {
		delete(p.compared, fork.Name())
		return
	}
	p.keepNotes(before.Notes)
	p.join(fork)
	p.showFollowed(before)
}

func (p *Play) join(fork store.Save) {
	p.keepNotes(fork.Record.Notes)
	p.clock.saved = p.game.Noted().Seconds
	clear(p.compared)
	p.slot.Join(fork, p.record())
}

// keepNotes adds what another version of the game says that can never be taken back.
func (p *Play) keepNotes(other rules.Notes) {
	notes := p.game.Noted()
	notes.Helped = notes.Helped || other.Helped
	notes.Counted = notes.Counted || other.Counted
	notes.Cleared = notes.Cleared || other.Cleared
	notes.Glimpsed |= other.Glimpsed
	notes.Undid = notes.Undid || other.Undid
	notes.Seconds = max(notes.Seconds, other.Seconds)
}

// continues reports whether a record has every move of an earlier one, with the same players.
func continues(later, earlier rules.Record) bool {
	if !slices.Equal(later.Seats, earlier.Seats) {
		return false
	}
	if len(earlier.Undone) > 0 {
		return slices.Equal(later.Moves, earlier.Moves) && slices.Equal(later.Undone, earlier.Undone)
	}
	return len(later.Moves) >= len(earlier.Moves) && slices.Equal(later.Moves[:len(earlier.Moves)], earlier.Moves)
}

// follow takes up another window's save in place of this one's.
func (p *Play) follow(newer store.Save) {
	before := p.game.Record()
	save, err := p.saves.Load(newer, p.game.Replace)
	if err != nil {
		return
	}
	p.slot.Take(save)
	clear(p.compared)
	p.clock.saved = p.game.Noted().Seconds
	if p.slot.Stored() {
		p.keepNotes(before.Notes)
	}
	p.showFollowed(before)
}

// showFollowed tells the player how the game differs from what it was before another window's save was taken up.
func (p *Play) showFollowed(before rules.Record) {
	p.repeat = false
	p.mode.assess()
	after := p.game.Record()
	if p.slot.Stored() && continues(before, after) && continues(after, before) {
		return // there is nothing new to see
	}
	p.forgetHolder()
	if p.slot.Stored() {
		p.listener.Jumped(seat.FollowedMoves)
	} else {
		p.listener.Jumped(seat.FollowedEnd)
	}
}
