package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// knowledge is a view, laid out for guessing at what it hides.
type knowledge struct {
	known        table // with nothing in the piles, and only the known tiles in the hands
	seat         int
	hands, piles [flaming.MaxPlayers][]tile
	unseen       []tile // with a partial set, some are not in the game
	falling      bool
	seed         rules.Random
}

func newKnowledge(view *flaming.View) knowledge {
	o := view.Options()
	k := knowledge{seat: int(view.Seat)}
	g := &k.known
	g.players, g.turn, g.curse, g.fireDie = o.Players, int(view.Turn()), o.Curse, o.FireDie
	g.cursed, g.smoking = view.Actor() != view.Turn(), tileSet(view.Smoking())
	for p := range view.Board().All {
		at := placeOf(p.Cell)
		g.put(p.Tile, at, g.neighboursOf(at))
		k.stir(uint64(at)<<8 | uint64(p.Tile))
	}
	k.falling = g.loose != 0
	g.seen = g.tiles | tileSet(view.Gone())
	for seat := range o.Players {
		k.hands[seat], k.piles[seat] = view.Hand(rules.Seat(seat)), view.Pile(rules.Seat(seat))
		for _, t := range k.hands[seat] {
			g.seats[seat].hand |= only(t)
			k.stir(uint64(t))
		}
		for _, t := range k.piles[seat] {
			g.seen |= only(t)
			k.stir(uint64(t))
		}
		g.seats[seat].owned = g.seats[seat].hand
		g.seen |= g.seats[seat].hand // its own hand too: only this seat's knowledge is ever asked for
	}
	for t := range (everyTile &^ g.seen).all {
		k.unseen = append(k.unseen, t)
	}
	return k
}

func (k *knowledge) stir(n uint64) {
	k.seed ^= rules.Random(n)
	k.seed = rules.Random(k.seed.Next())
}

// guess sets out one game that agrees with the view.
func (k *knowledge) guess(g *table, random *rules.Random) {
	*g = k.known
	rules.Shuffle(random, k.unseen)
	unseen := k.unseen
	reveal := func(t tile) tile {
		if t == flaming.NoTile {
			t, unseen = unseen[0], unseen[1:]
		}
		return t
	}
	for seat := range g.players {
		h := &g.seats[seat]
		for _, t := range k.hands[seat] {
			h.hand |= only(reveal(t))
		}
		h.owned = h.hand
		for _, t := range k.piles[seat] {
			h.putUnder(reveal(t))
		}
	}
}

// guessWithLuck also draws how that game settles its ties, and gives its dice.
func (k *knowledge) guessWithLuck(g *table, random *rules.Random) (dice rules.Random) {
	k.guess(g, random)
	g.salt = random.Next()
	return rules.Random(random.Next())
}

// pilesKnown reports whether every tile dealt to a pile has been drawn. A view has no other clock that must run out.
func (k *knowledge) pilesKnown() bool {
	return !slices.ContainsFunc(k.piles[:], func(pile []tile) bool { return slices.Contains(pile, flaming.NoTile) })
}
