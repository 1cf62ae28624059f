package store

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"

	"pyramids/internal/stats"
)

const (
	identities Kind[stats.Identity] = PeopleKind
	stakes     Kind[stats.Stake]    = "stakes"
)

// Roster is the people of this device, with their records and ratings.
func (s *Store) Roster() *stats.Roster {
	rated := stakes.All(s)
	for _, stake := range rated {
		s.noteStamp(stake.Dealt.Stamp) // after a reset, no result tells how late the games have been
	}
	return stats.NewRoster(s.Settings.Person(), s.identities(), s.Results(), rated)
}

// People is a Roster with no games in it, which is quick to read.
func (s *Store) People() *stats.Roster {
	return stats.NewRoster(s.Settings.Person(), s.identities(), nil, nil)
}

func (s *Store) identities() (oldestFirst []stats.Identity) {
	all := identities.All(s)
	keys := slices.SortedFunc(maps.Keys(all), func(a, b string) int { return cmp.Or(all[a].Compare(all[b].Stamp), cmp.Compare(a, b)) })
	for _, key := range keys {
		s.noteStamp(all[key].Stamp)
		oldestFirst = append(oldestFirst, all[key])
	}
	return oldestFirst
}

// Choose stores a person's name and looks. Each choice has an entry of its own, so none is lost in a merge.
// An owner's go into the settings too.
func (s *Store) Choose(id stats.Identity) {
	id.Stamp = s.stamp()
	identities.Add(s, rand.Text(), id)
	if id.Owner {
		s.Settings.SettleOwner()
		owner := &s.Settings.Owner
		owner.Name, owner.Colour, owner.Portrait = id.Name(), id.Colour, id.Portrait
		if owner.Name == stats.Nameless {
			owner.Name = ""
		}
	}
}

// Stake is what is stored of a rated game.
func (s *Store) Stake(id string) stats.Stake { return stakes.Get(s, id) }

// AddStake joins more to what is stored of a rated game, which keeps the time of its deal.
func (s *Store) AddStake(stake stats.Stake) {
	stake.Dealt.Stamp = s.Stake(stake.Dealt.ID).Dealt.Stamp
	if stake.Dealt.Time.IsZero() {
		stake.Dealt.Stamp = s.stamp()
	}
	stakes.Add(s, stake.Dealt.ID, stake)
}

// keepForRatings copies a result that ratings need, before it is forgotten.
func (s *Store) keepForRatings(r stats.Result) {
	if r.Earlier() || r.Terms == stats.Rated && s.Stake(r.ID).Dealt.ID == "" {
		stakes.Add(s, r.ID, stats.StakeOf(r))
	}
}
