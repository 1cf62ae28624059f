package honours

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/letters"
	"pyramids/internal/stats"
	"pyramids/internal/store"
)

// Holder is a name under which honours are stored.
type Holder string

// Owner holds all that is earned under no name.
const Owner Holder = ""

func (h Holder) mark(id ID) store.Mark {
	if h == Owner {
		return store.Mark("honour/" + id)
	}
	return store.Mark("honour/" + string(id) + "/" + string(h))
}

func holderNamed(name string) Holder {
	if name == stats.Nameless {
		return Owner
	}
	return Holder(letters.Clean(name))
}

// resultsOf is those that the store has read, with each person under their present name.
func resultsOf(saves *store.Store) []stats.Result {
	roster, results := saves.People(), saves.ResultsRead()
	for i, r := range results {
		results[i] = roster.Named(r)
	}
	return results
}

// histories has the Owner's, and that of everyone who has won a tile game.
func histories(saves *store.Store, results []stats.Result) map[Holder]*history {
	owner := &history{marks: journey.Progress(saves.Progress()), habit: journey.HabitOf(saves)}
	all := map[Holder]*history{Owner: owner}
	for _, r := range results {
		if r.Cards != nil {
			owner.results = append(owner.results, r)
		}
		for _, seat := range r.Seats {
			if !seat.Here() || !seat.Won || !unaided(r) {
				continue
			}
			holder := holderNamed(seat.Name)
			if all[holder] == nil {
				all[holder] = new(history)
			}
			all[holder].tileWins = append(all[holder].tileWins, r)
		}
	}
	return all
}

// Person is all the names that one person's honours may be under.
type Person []Holder

// Named is the person who has a name or once had it, and who may own the device.
func Named(saves *store.Store, name string) Person {
	roster := saves.People()
	person, names := roster.Find(name), []string{name}
	if holderNamed(name) == Owner {
		person = roster.Owner()
	}
	var holders Person
	if person == roster.Owner() {
		holders = Person{Owner}
	}
	if person != nil {
		names = append(names, person.Names...)
	}
	for _, name := range names {
		if holder := holderNamed(name); holder != Owner && !slices.Contains(holders, holder) {
			holders = append(holders, holder)
		}
	}
	return holders
}

// IsOwner reports whether the solitaires, the journey and the rest are the person's.
func (p Person) IsOwner() bool { return slices.Contains(p, Owner) }

func (p Person) has(marks store.Progress, id ID) bool {
	return slices.ContainsFunc(p, func(h Holder) bool { return marks[h.mark(id)] > 0 })
}

func (p Person) history(all map[Holder]*history) (joined history) {
	if p.IsOwner() {
		joined = *all[Owner]
	}
	for _, holder := range p {
		if h := all[holder]; h != nil && holder != Owner {
			joined.tileWins = slices.Concat(joined.tileWins, h.tileWins)
		}
	}
	return joined
}

// Standing is how far a person has come with each honour. One that has been earned stands at its Goal for good.
type Standing map[ID]int

// Has reports whether an honour has been earned.
func (s Standing) Has(h Honour) bool { return s[h.ID] >= h.Goal }

// Standing is the person's, by the results that the store has read.
func (p Person) Standing(saves *store.Store) Standing {
	return p.standing(saves.Progress(), histories(saves, resultsOf(saves)))
}

func (p Person) standing(marks store.Progress, all map[Holder]*history) Standing {
	standing, past := Standing{}, p.history(all)
	for _, h := range All() {
		switch {
		case p.has(marks, h.ID):
			standing[h.ID] = h.Goal
		case h.count != nil:
			standing[h.ID] = min(h.Goal, h.count(past))
		}
	}
	return standing
}
