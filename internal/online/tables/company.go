package tables

import (
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
)

// Company is who is at a table just now, with the offers and claims that last only while they are. It is no part of the log.
type Company struct {
	// Up is since when the server has been working. Nobody is blamed for the time before.
	Up time.Time

	present  seatSet
	lastSeen [protocol.MostEntrants]time.Time
	watchers int
	offers   seatSet
	claim    *claim
}

type seatSet [protocol.MostEntrants]bool

type claim struct {
	Player Player     `json:"player"`
	Name   string     `json:"name"`
	Seat   rules.Seat `json:"seat"`
	// Seats is how many the table had, since an early start numbers them afresh.
	Seats  int     `json:"seats"`
	Agreed seatSet `json:"agreed"`
	// decreed needs nobody's agreement. Only a server that shares no database has such claims.
	decreed bool
}

// Visitor is one connection that is told the news. Its Seat is NoSeat if it only watches.
type Visitor struct {
	Player Player     `json:"player"`
	Seat   rules.Seat `json:"seat"`
}

// CompanyNote is a Company as servers pass it to each other.
type CompanyNote struct {
	Up       time.Time                        `json:"up"`
	Present  seatSet                          `json:"present"`
	LastSeen [protocol.MostEntrants]time.Time `json:"lastSeen"`
	Offers   seatSet                          `json:"offers"`
	Claim    *claim                           `json:"claim,omitempty"`
}

// Note writes its times in UTC, so that every server writes the same company in the same way.
func (c *Company) Note() CompanyNote {
	n := CompanyNote{Up: c.Up.UTC(), Present: c.present, Offers: c.offers, Claim: c.claim}
	for seat, at := range c.lastSeen {
		n.LastSeen[seat] = at.UTC()
	}
	return n
}

// Company has no watchers until it is counted.
func (n CompanyNote) Company() Company {
	return Company{Up: n.Up, present: n.Present, lastSeen: n.LastSeen, offers: n.Offers, claim: n.Claim}
}

// Count notes who is there now, and ends the offers and the claim of those who are not.
func (c *Company) Count(t *Table, visitors []Visitor, now time.Time) {
	var present seatSet
	claimantHere := false
	c.watchers = 0
	for _, v := range visitors {
		if v.Seat == rules.NoSeat {
			c.watchers++
			claimantHere = claimantHere || c.claim != nil && c.claim.Player == v.Player
		} else {
			present[v.Seat] = t.seat(v.Seat).staying()
		}
	}
	for seat, here := range present {
		if c.present[seat] && !here {
			c.lastSeen[seat], c.offers[seat] = now, false
		}
	}
	c.present = present
	if c.claim != nil && (!claimantHere || c.claim.Seats != len(t.players) || c.mayClaim(t, c.claim.Player, c.claim.Seat) != nil) {
		c.claim = nil
	}
}

func (c *Company) Watchers() int                { return c.watchers }
func (c *Company) Present(seat rules.Seat) bool { return c.present[seat] }

func (c *Company) mayClaim(t *Table, p Player, seat rules.Seat) error {
	switch {
	case t.SeatOf(p) != rules.NoSeat:
		return Refuse(protocol.Forbidden, "You have a seat already: join it.")
	case !t.seat(seat).taken() || c.present[seat]:
		return Refuse(protocol.Forbidden, "Only an absent person's seat can be claimed.")
	default:
		return nil
	}
}

// Claim asks those who are present to give a watcher a seat.
func (c *Company) Claim(t *Table, p Player, watching bool, name string, seat rules.Seat) error {
	switch {
	case !t.has(seat):
		return errNoSeat
	case !watching:
		return Refuse(protocol.Forbidden, "Watch the table first.")
	}
	if err := c.mayClaim(t, p, seat); err != nil {
		return err
	}
	if c.claim != nil && c.claim.Player != p {
		return Refuse(protocol.Waiting, "Another claim is being decided.")
	}
	if c.claim == nil || c.claim.Seat != seat {
		c.claim = &claim{Player: p, Name: name, Seat: seat, Seats: len(t.players)}
	}
	return nil
}

// Agree answers the claim, if there is one. It names the claim, since another may have taken its place on the way.
func (c *Company) Agree(t *Table, p Player, name string, claimed rules.Seat, yes bool) error {
	seat := t.SeatOf(p)
	if seat == rules.NoSeat {
		return ErrNotSeated
	}
	return c.answer(name, claimed, yes, func() { c.claim.Agreed[seat] = true })
}

// Decree is Agree on behalf of everyone.
func (c *Company) Decree(name string, claimed rules.Seat, yes bool) error {
	return c.answer(name, claimed, yes, func() { c.claim.decreed = true })
}

func (c *Company) answer(name string, claimed rules.Seat, yes bool, accept func()) error {
	switch {
	case c.claim == nil:
	case c.claim.Name != name || c.claim.Seat != claimed:
		return Refuse(protocol.Stale, "The claim is not the one that you named.")
	case yes:
		accept()
	default:
		c.claim = nil
	}
	return nil
}

// Granted is the entry for the claim once it is decreed or all who are present have agreed, or else nil.
func (c *Company) Granted() *Entry {
	if c.claim == nil || !c.claim.decreed && !c.allAgree() {
		return nil
	}
	return &Entry{Kind: Claimed, Player: c.claim.Player, Name: c.claim.Name, Seat: c.claim.Seat}
}

func (c *Company) allAgree() bool {
	for seat, here := range c.present {
		if here && !c.claim.Agreed[seat] {
			return false
		}
	}
	return c.present != seatSet{}
}

// Offer makes or withdraws an offer of a rematch.
func (c *Company) Offer(t *Table, p Player, yes bool) error {
	switch seat := t.SeatOf(p); {
	case seat == rules.NoSeat || !c.present[seat]:
		return Refuse(protocol.Forbidden, "Join the table first.")
	case t.founding.PartOf != "":
		return Refuse(protocol.Forbidden, "A tournament's game has no rematch.")
	case t.Phase() != protocol.Over:
		return errNotOver
	default:
		c.offers[seat] = yes
		return nil
	}
}

// WantsRematch reports whether one that has yet to be made is offered by all but those who have left, or are away with a stand-in.
func (c *Company) WantsRematch(t *Table) bool {
	for i, s := range t.founding.Seats {
		if gone := s.StandIn && !c.present[i]; s.staying() && !gone && !c.offers[i] {
			return false
		}
	}
	return t.next == "" && c.offers != seatSet{}
}
