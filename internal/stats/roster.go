package stats

import (
	"cmp"
	"slices"
	"strings"

	"pyramids/internal/fault"
	"pyramids/internal/letters"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Identity is what a person has chosen. Each choice is stored, and the latest stands.
type Identity struct {
	Stamp
	// Names is the present one, and then every former one. Results keep the name that they were stored under.
	Names    []string       `json:"names"`
	Colour   int            `json:"colour"`
	Portrait rules.Portrait `json:"portrait,omitempty"`
	// Owner says that the person owned the device then. The first who did has the games of a lone person with no name.
	Owner bool `json:"owner,omitempty"`
}

// Name is the present one.
func (id Identity) Name() string { return id.Names[0] }

// Check says whether a stored identity is whole.
func (id Identity) Check() error {
	if len(id.Names) == 0 || keyOf(id.Name()) == "" || !id.Writable() {
		return fault.New("it is not a person")
	}
	return nil
}

// Renamed is the identity under another name, which it may have had before.
func (id Identity) Renamed(name string) Identity {
	id.Names = distinct(append([]string{name}, id.Names...))
	return id
}

func distinct(names []string) (kept []string) {
	for _, name := range names {
		if !slices.ContainsFunc(kept, func(other string) bool { return keyOf(other) == keyOf(name) }) {
			kept = append(kept, name)
		}
	}
	return kept
}

func keyOf(name string) string { return strings.ToLower(letters.Clean(name)) }

// Nameless is what an owner who has given no name is stored as.
var Nameless = text.SeatName(rules.Human, 1)

// Roster is the people of a device. It is worked out from what is stored, whatever order that came in.
type Roster struct {
	// People is the owner, and then everyone else from the most games to the fewest.
	People []*Person
	// Results has each person under their present name.
	Results []Result

	byName  map[string]*Person
	owner   *Person
	founder *Person // the first owner
}

// NewRoster takes identities and results oldest first.
func NewRoster(owner rules.Player, identities []Identity, results []Result, stakes map[string]Stake) *Roster {
	r := &Roster{byName: map[string]*Person{}}
	for _, id := range identities {
		r.take(id)
	}
	r.seatOwner(owner)
	r.Results = slices.Grow(r.Results, len(results))
	for _, result := range results {
		r.Results = append(r.Results, r.Named(result))
	}
	for _, result := range r.Results {
		r.count(result)
	}
	for _, result := range counted(results, stakes) {
		r.rate(r.Named(result))
	}
	others := slices.DeleteFunc(r.People, func(p *Person) bool { return p == r.owner })
	slices.SortFunc(others, func(a, b *Person) int { return cmp.Or(b.Played-a.Played, cmp.Compare(a.Name(), b.Name())) })
	r.People = slices.Insert(others, 0, r.owner)
	return r
}

// Owner is the person whose device this is.
func (r *Roster) Owner() *Person { return r.owner }

// Find is the person who has a name or once had it, in either case, or nil.
func (r *Roster) Find(name string) *Person { return r.byName[keyOf(name)] }

// At is the people at a table whose seats have their stored names. Anyone who is new to the roster joins it.
func (r *Roster) At(players []rules.Player) (people []*Person) {
	table := Result{Terms: Unrated}
	for _, p := range players {
		table.Seats = append(table.Seats, Seat{Name: p.Name, Level: p.Level, Colour: p.Colour})
	}
	for _, seat := range r.Named(table).Seats {
		if seat.Here() {
			people = append(people, r.Find(seat.Name))
		}
	}
	return people
}

// Stored reports whether a person's identity is stored, and not merely taken from their games.
func (p *Person) Stored() bool { return p.chosen }

func (r *Roster) enter(id Identity) *Person {
	id.Colour = min(max(id.Colour, 0), flaming.MaxPlayers-1)
	p := &Person{Identity: id, Against: map[rules.Level]Score{}}
	r.People = append(r.People, p)
	for _, name := range id.Names {
		r.byName[keyOf(name)] = p
	}
	return p
}

// take puts a choice in place of all who share a name with it, as two devices may each know a person by one.
func (r *Roster) take(id Identity) {
	founds := id.Owner && r.founder == nil
	for _, name := range id.Names {
		if earlier := r.Find(name); earlier != nil {
			id.Names = distinct(slices.Concat(id.Names, earlier.Names))
			founds = founds || earlier == r.founder
			r.People = slices.DeleteFunc(r.People, func(p *Person) bool { return p == earlier })
		}
	}
	p := r.enter(id)
	p.chosen = true
	if founds {
		r.founder = p
	}
}

// seatOwner follows the settings, where a nameless owner may since have been given a name.
func (r *Roster) seatOwner(owner rules.Player) {
	name := cmp.Or(letters.Clean(owner.Name), Nameless)
	switch {
	case r.Find(name) != nil:
	case r.founder != nil && r.founder.Name() == Nameless:
		r.take(r.founder.Renamed(name))
		r.founder.chosen = false
	default:
		r.enter(Identity{Names: []string{name}, Colour: owner.Colour, Portrait: owner.Portrait})
	}
	r.owner = r.Find(name)
	r.founder = cmp.Or(r.founder, r.owner)
}

// Named is a copy of a result with present names. Anyone who is new to the roster joins it.
func (r *Roster) Named(result Result) Result {
	result.Seats = slices.Clone(result.Seats)
	lone := result.loneUnnamed()
	for i, seat := range result.Seats {
		if !seat.Here() {
			continue
		}
		p := r.Find(seat.Name)
		if lone {
			p = r.founder
		} else if p == nil {
			p = r.enter(Identity{Names: []string{letters.Clean(seat.Name)}, Colour: seat.Colour})
		}
		result.Seats[i].Name = p.Name()
	}
	return result
}

// loneUnnamed tries every seat's number where a name could not be picked, as a person keeps that of their first seat in a rematch.
func (r Result) loneUnnamed() bool {
	first := slices.IndexFunc(r.Seats, Seat.Here)
	if first < 0 || slices.ContainsFunc(r.Seats[first+1:], Seat.Here) {
		return false
	}
	seat := r.Seats[first]
	for i := range r.Seats {
		if r.Terms == "" && seat.Is(text.SeatName(rules.Human, i+1)) {
			return true
		}
	}
	return seat.Is("") || seat.Is(Nameless)
}

// count adds a game to the records, and to the skill that rivals are suggested by. There a helped win shows nothing.
func (r *Roster) count(result Result) {
	ratings := r.ratings(result)
	for i, seat := range result.Seats {
		if !seat.Here() {
			continue
		}
		p := r.Find(seat.Name)
		p.add(result, i)
		if !p.chosen && p != r.owner {
			p.Colour = min(max(seat.Colour, 0), flaming.MaxPlayers-1)
		}
		if result.againstComputers() && !result.Borrowed && (!result.Helped || !seat.Won) {
			p.overall.Add(seat.Won, slices.Concat(ratings[:i], ratings[i+1:]), result.Short)
		}
	}
}

func (r Result) againstComputers() bool {
	people := slices.DeleteFunc(slices.Clone(r.Seats), func(s Seat) bool { return s.Level != rules.Human })
	return len(people) == 1 && len(r.Seats) > 1
}

func (r *Roster) rate(result Result) {
	ratings := r.ratings(result)
	for i, seat := range result.Seats {
		if seat.Here() {
			r.Find(seat.Name).rate(result, seat.Won, slices.Concat(ratings[:i], ratings[i+1:]))
		}
	}
}

// ratings is each seat's before a game.
func (r *Roster) ratings(result Result) (ratings []int) {
	for _, seat := range result.Seats {
		if seat.Here() {
			ratings = append(ratings, r.Find(seat.Name).Rating().Points)
		} else {
			ratings = append(ratings, Anchor(seat.Level))
		}
	}
	return ratings
}
