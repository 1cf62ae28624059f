package bot

import (
	"math"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// sight is how much of the game a level between Adept and Master takes in.
type sight struct {
	falls     int  // how many falls it follows when it counts what a move costs
	sacrifice int  // how many tiles more than the fewest it would think of taking
	tiles     int  // how many of its heaviest tiles it thinks of
	remembers bool // the tiles that it saw go under piles
	shortlist int
	steps     int
}

var sights = map[rules.Level]sight{
	rules.Builder:   {falls: 2, tiles: 2},
	rules.Architect: {falls: 2, tiles: 5, sacrifice: 2, remembers: true},
	rules.Vizier:    {falls: 2, tiles: 5, sacrifice: flaming.TileCount, remembers: true},
}

type judge struct{ *master }

func newJudge(k *knowledge, spots []spot, s sight) judge {
	if k.pilesKnown() {
		s.sacrifice = 0
	}
	if !s.remembers {
		k = k.forgetful()
	}
	m := newMaster(k, spots)
	if !k.falling && s.sacrifice < flaming.TileCount {
		least := math.MaxInt
		for i := range m.unjudged {
			c := &m.unjudged[i]
			if !c.at.safe.has(c.tile) {
				trial := k.known.site
				trial.put(c.tile, c.at.place, c.at.around)
				c.left = trial.toll(false, s.falls, math.MaxInt)
			}
			least = min(least, c.left)
		}
		m.unjudged = slices.DeleteFunc(m.unjudged, func(c candidate) bool { return c.left > least+s.sacrifice })
		var tiles tileSet
		for _, c := range m.unjudged {
			tiles |= only(c.tile)
		}
		for tiles.size() > s.tiles {
			lightest := tiles.lowest()
			for t := range tiles.all {
				if t.Weight() < lightest.Weight() {
					lightest = t
				}
			}
			tiles &^= only(lightest)
		}
		m.unjudged = slices.DeleteFunc(m.unjudged, func(c candidate) bool { return !tiles.has(c.tile) })
	}
	m.shortlist, m.steps = max(1, s.shortlist), max(1, s.steps)
	return judge{m}
}

// forgetful is the knowledge of a player who keeps no track of the tiles that go under piles.
func (k *knowledge) forgetful() *knowledge {
	f := *k
	for seat := range f.known.players {
		f.known.seen &^= setOf(f.piles[seat])
		f.piles[seat] = make([]tile, len(f.piles[seat]))
		if seat != f.seat {
			f.known.seen &^= setOf(f.hands[seat])
			f.hands[seat] = make([]tile, len(f.hands[seat]))
			f.known.seats[seat] = holding{}
		}
	}
	f.unseen = slices.Collect((everyTile &^ f.known.seen).all)
	return &f
}

func setOf(tiles []tile) (set tileSet) {
	for _, t := range tiles {
		set |= only(t)
	}
	return set
}
