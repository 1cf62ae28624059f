package bot

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// tableOf copies a position, hidden tiles and all.
func tableOf(s flaming.State) (g table) {
	view := actorView(s)
	k := newKnowledge(&view)
	var position struct{ Hands, Piles [][]string }
	_ = rules.Decode(rules.Encode(s), &position)
	for seat := range position.Hands {
		for i, name := range position.Hands[seat] {
			k.hands[seat][i], _ = flaming.ParseTile(name)
		}
		for i, name := range position.Piles[seat] {
			k.piles[seat][i], _ = flaming.ParseTile(name)
		}
	}
	k.guess(&g, &k.seed)
	return g
}

// follow makes a move by the fast rules, with the faces that the real die showed.
func follow(g *table, m flaming.Move, events []flaming.Event) {
	if m.Fall != 0 {
		g.fall(m.Fall)
	} else {
		g.play(m.Tile, &spot{place: placeOf(m.Cell), around: g.neighboursOf(placeOf(m.Cell))})
	}
	pause := g.settle()
	for ; pause == forRoll; pause = g.settle() {
		face := flaming.Burnout
		if i := slices.IndexFunc(events, func(e flaming.Event) bool { return e.Kind == flaming.Rolled }); i >= 0 {
			face, events = events[i].Face, events[i+1:]
		}
		g.roll(face)
	}
	if pause == atRest {
		g.endTurn()
	}
}

func pileOf(h holding) (pile []tile) {
	for ; h.top != h.bottom; h.top++ {
		pile = append(pile, h.pile[h.top%64])
	}
	return pile
}

func sameTables(a, b *table) bool {
	same := a.turn == b.turn && a.cursed == b.cursed && a.smoking == b.smoking && a.tiles == b.tiles &&
		a.ground == b.ground && a.shaky == b.shaky && a.loose == b.loose && a.triples == b.triples
	for t := range a.tiles.all {
		same = same && a.places[t] == b.places[t] && a.around[t] == b.around[t]
	}
	for seat := 0; seat < a.players && a.loose == 0; seat++ { // until the turn ends, only the real rules have moved the taken tiles
		x, y := a.seats[seat], b.seats[seat]
		same = same && x.hand == y.hand && x.owned == y.owned && slices.Equal(pileOf(x), pileOf(y))
	}
	return same
}

func TestFastRulesEqualTheReal(t *testing.T) {
	starts := oddStarts(t)
	for i, o := range everyOption() {
		for deal := range 12 {
			starts = append(starts, flaming.NewGame(rules.Deal(1+100*i+deal), o).Now())
		}
	}
	happened := map[flaming.EventKind]bool{}
	for i, s := range starts {
		g, random := tableOf(s), rules.Random(i)
		for range 150 {
			moves := s.Moves()
			move := moves[random.Below(len(moves))]
			if random.Below(1+i%8) > 0 {
				move = Choose(actorView(s), rules.Adept)
			}
			next, events := apply(t, s, move)
			follow(&g, move, events)
			for _, e := range events {
				happened[e.Kind] = true
			}
			if want := tableOf(next); g.won != (next.Winner() != rules.NoSeat) || !sameTables(&g, &want) {
				t.Fatalf("%v in %s", move, rules.Encode(s))
			}
			if s = next; g.won {
				break
			}
		}
	}
	if len(happened) != int(flaming.Won)+1 {
		t.Errorf("only these events happened: %v", happened)
	}
}

func TestSpotsEqualTheReal(t *testing.T) {
	for _, s := range manyPositions(t, 3) {
		view := actorView(s)
		search := NewSearch(view, rules.Novice)
		g := &search.knowledge.known
		if search.knowledge.falling {
			continue
		}
		listed := 0
		for _, cell := range view.Board().Spots() {
			around := g.neighboursOf(placeOf(cell))
			i := slices.IndexFunc(search.spots, func(at spot) bool { return at.place.cell() == cell })
			if i < 0 && around == (neighbours{}) {
				continue // within a wide gap
			}
			if listed++; i < 0 || search.spots[i].around != around {
				t.Fatalf("%v in %s", cell, rules.Encode(s))
			}
			for _, piece := range view.Hand(view.Seat) {
				if move := (flaming.Move{Tile: piece, Cell: cell}); search.spots[i].safe.has(piece) != view.Safe(move) {
					t.Fatalf("%v in %s", move, rules.Encode(s))
				}
			}
		}
		if listed != len(search.spots) {
			t.Fatalf("too many spots in %s", rules.Encode(s))
		}
	}
}
