package bot

import (
	"maps"
	"math"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// plainTurn is the rest of a turn by the real rules alone, as far as any roll.
type plainTurn struct {
	t            *testing.T
	moves        []flaming.Move
	before       flaming.View
	after        flaming.State
	took         []tile
	cursed       map[rules.Seat]int
	burns, rolls bool
}

func plainTurnOf(t *testing.T, s flaming.State, moves []flaming.Move) *plainTurn {
	t.Helper()
	p := &plainTurn{t: t, moves: moves, before: actorView(s), after: s, cursed: map[rules.Seat]int{}}
	for _, move := range moves {
		var events []flaming.Event
		p.after, events = apply(t, p.after, move)
		for _, e := range events {
			p.rolls = p.rolls || e.Kind == flaming.Kindled
			if p.rolls {
				return p
			}
			p.burns = p.burns || e.Kind == flaming.Burnt
			if e.Seat != p.before.Seat {
				p.cursed[e.Seat] += len(e.Taken)
				continue
			}
			for _, taken := range e.Taken {
				p.took = append(p.took, taken.Tile)
			}
		}
	}
	return p
}

func (p *plainTurn) wins() bool { return !p.rolls && p.after.Winner() == p.before.Seat }

func (p *plainTurn) keeps(t tile) bool {
	return t != p.moves[0].Tile && slices.Contains(p.before.Hand(p.before.Seat), t)
}

func (p *plainTurn) owned() []tile {
	view := p.after.View(p.before.Seat)
	return slices.Concat(view.Hand(view.Seat), view.Pile(view.Seat))
}

func (p *plainTurn) hard() (count int) {
	for _, t := range slices.Concat(p.before.Hand(p.before.Seat), p.took) {
		if isHard(t) {
			count++
		}
	}
	if isHard(p.moves[0].Tile) {
		count--
	}
	return count
}

func (p *plainTurn) board() map[flaming.Cell]tile {
	board := map[flaming.Cell]tile{}
	for placed := range new(p.after.View(rules.NoSeat)).Board().All {
		board[placed.Cell] = placed.Tile
	}
	return board
}

// safeCells lays the board out afresh with a tile in hand, and tries it everywhere.
func (p *plainTurn) safeCells(t tile) (cells []flaming.Cell) {
	board := p.board()
	used := append(slices.Collect(maps.Values(board)), t)
	spare := slices.DeleteFunc(flaming.AllTiles(), func(other tile) bool { return slices.Contains(used, other) })
	o := p.before.Options()
	o.Players = 2
	view := actorView(laidOut(p.t, o, string(rules.Encode(map[string]any{"board": board, "hands": [][]tile{{t}, spare[:1]}}))))
	for _, move := range view.Moves() {
		if view.Safe(move) {
			cells = append(cells, move.Cell)
		}
	}
	return cells
}

func (p *plainTurn) fits(t tile) bool { return len(p.safeCells(t)) > 0 }

func (p *plainTurn) unseen() []tile {
	seen := p.before.Gone()
	for placed := range p.before.Board().All {
		seen.Add(placed.Tile)
	}
	for seat := range rules.Seat(p.before.Options().Players) {
		for _, t := range slices.Concat(p.before.Hand(seat), p.before.Pile(seat)) {
			seen.Add(t)
		}
	}
	return slices.DeleteFunc(flaming.AllTiles(), seen.Has)
}

// chanceOfSafeMove is the next player's, in per cent, by what the mover had seen.
func (p *plainTurn) chanceOfSafeMove() float64 {
	unseen := p.unseen()
	pool := float64(len(unseen))
	misfits := float64(len(slices.DeleteFunc(unseen, p.fits)))
	stuck := 1.0
	for _, t := range new(p.after.View(p.before.Seat)).Hand(p.after.Actor()) {
		if t == flaming.NoTile {
			stuck *= misfits / pool
			misfits, pool = misfits-1, pool-1
		} else if p.fits(t) {
			return 100
		}
	}
	return 100 * (1 - stuck)
}

func trueOfOpening(r Reason, bad, good *plainTurn) bool {
	view := bad.after.View(bad.before.Seat)
	under := [2]tile{view.Board().At(r.Cells[0].Below(flaming.Left)), view.Board().At(r.Cells[0].Below(flaming.Right))}
	closed := func(cell flaming.Cell) bool { return !slices.Contains(view.Board().Spots(), cell) }
	if r.Under != under || slices.ContainsFunc(r.Cells, closed) || view.Actor() != r.Seat || good.after.Actor() != r.Seat {
		return false
	}
	played, better := bad.chanceOfSafeMove(), good.chanceOfSafeMove()
	switch r.Kind {
	case ReasonOpensSpot:
		return played > 9 && better == 0
	case ReasonFitsKnown:
		known := slices.Contains(slices.Concat(bad.before.Hand(r.Seat), bad.before.Pile(r.Seat)), r.Tile)
		return known && slices.Contains(view.Hand(r.Seat), r.Tile) && slices.Contains(bad.safeCells(r.Tile), r.Cells[0]) && !good.fits(r.Tile)
	default:
		return math.Abs(played-float64(r.Played)) < 0.51 && math.Abs(better-float64(r.Better)) < 0.51 && played-better > 9
	}
}

// redealt is the position after the turn, with what the mover had not seen shuffled. The next player has seat 0.
func (p *plainTurn) redealt(random *rules.Random) flaming.State {
	unseen := p.unseen()
	hidden := slices.Clone(unseen)
	rules.Shuffle(random, unseen)
	deal := func(tiles []tile) []tile {
		for i, t := range tiles {
			if t == flaming.NoTile || slices.Contains(hidden, t) {
				tiles[i], unseen = unseen[0], unseen[1:]
			}
		}
		return append([]tile{}, tiles...)
	}
	view, o := p.after.View(p.before.Seat), p.before.Options()
	var hands, piles [][]tile
	for i := range rules.Seat(o.Players) {
		seat := (view.Actor() + i) % rules.Seat(o.Players)
		hands, piles = append(hands, deal(view.Hand(seat))), append(piles, deal(view.Pile(seat)))
	}
	var dice []string
	for i := 0; i < 8 && o.FireDie; i++ {
		dice = append(dice, flaming.Die[random.Below(len(flaming.Die))].String())
	}
	return laidOut(p.t, o, string(rules.Encode(map[string]any{"board": p.board(), "hands": hands, "piles": piles})), dice...)
}

// cheapMove is one of the heaviest among the cheapest moves, by lot.
func cheapMove(s flaming.State, random *rules.Random) flaming.Move {
	view, moves := actorView(s), s.Moves()
	rules.Shuffle(random, moves)
	slices.SortStableFunc(moves, func(a, b flaming.Move) int { return b.Tile.Weight() - a.Tile.Weight() })
	best, least := moves[0], math.MaxInt
	for i := 0; i < len(moves) && least > 0; i++ {
		if cost := LeastCost(view, moves[i]).Tiles; cost < least {
			best, least = moves[i], cost
		}
	}
	return best
}

// oftenness is how often a forecast comes true by the real rules, in a fixed number of tries.
func (p *plainTurn) oftenness(r Reason) (count int) {
	players := rules.Seat(p.before.Options().Players)
	seat := (r.Seat + players - p.after.Actor()) % players
	ofWin, turns := r.Kind == ReasonLetsOut || r.Kind == ReasonDelaysWin, int(seat)+(r.Turns-1)*int(players)
	for try := range 100 {
		random := rules.Random(try)
		s, took := p.redealt(&random), 0
		for s.Winner() == rules.NoSeat && new(actorView(s)).Turns() <= turns {
			turn := s.Turn()
			var events []flaming.Event
			s, events = apply(p.t, s, cheapMove(s, &random))
			for _, e := range events {
				if turn == seat && e.Seat == seat {
					took += len(e.Taken)
				}
			}
		}
		if ofWin && s.Winner() == seat || !ofWin && took >= r.Count {
			count++
		}
	}
	return count
}

func trueOfOneAlone(r Reason, bad, good *plainTurn) bool {
	sure := !bad.rolls && !good.rolls
	switch r.Kind {
	case ReasonMissesWin:
		return good.wins() && !bad.wins()
	case ReasonTakesMore, ReasonBurnsMore:
		lit := !slices.ContainsFunc(bad.took, func(t tile) bool { return !r.Tiles.Has(t) })
		return sure && lit && len(bad.took) == r.Count && len(good.took) == r.Other && r.Count > r.Other &&
			(r.Kind == ReasonBurnsMore) == (bad.burns && !good.burns)
	case ReasonPaysUp:
		return !bad.rolls && good.rolls && len(bad.took) == r.Count && len(good.took) == r.Other && r.Count > r.Other
	case ReasonRisksRoll:
		return bad.rolls && !good.rolls
	case ReasonMissesCurse:
		return !bad.rolls && bad.cursed[r.Seat] == 0 && good.cursed[r.Seat] == r.Count && r.Count >= 3
	case ReasonOpensSpot, ReasonFitsKnown, ReasonLetsOff:
		return sure && trueOfOpening(r, bad, good)
	case ReasonLetsOut, ReasonStoresTrouble:
		return sure && (r.Seat == bad.before.Seat) == (r.Kind == ReasonStoresTrouble) && bad.oftenness(r) > good.oftenness(r)
	case ReasonDelaysWin, ReasonSpares:
		return sure && (r.Seat == bad.before.Seat) == (r.Kind == ReasonDelaysWin) && bad.oftenness(r) < good.oftenness(r)
	case ReasonTookHard:
		return sure && isHard(r.Tile) && slices.Contains(bad.took, r.Tile) && !slices.Contains(good.owned(), r.Tile) && bad.hard() > good.hard()
	case ReasonKeptHard:
		return sure && isHard(r.Tile) && bad.keeps(r.Tile) && !slices.Contains(good.owned(), r.Tile) && bad.hard() > good.hard()
	case ReasonNoSpot:
		return sure && bad.keeps(r.Tile) && good.keeps(r.Tile) && !bad.fits(r.Tile) && good.fits(r.Tile)
	case ReasonLastOfColour:
		matches := func(t tile) bool { return bad.keeps(t) && t.Colour()&r.Tile.Colour() != 0 }
		return sure && r.Tile == bad.moves[0].Tile && good.keeps(r.Tile) && !slices.ContainsFunc(flaming.AllTiles(), matches)
	case ReasonKeptFire:
		return r.Tile.IsFire() && bad.keeps(r.Tile) && good.moves[0].Tile == r.Tile && !bad.moves[0].Tile.IsFire()
	case ReasonKeptHeavy:
		light := bad.moves[0].Tile
		return sure && bad.keeps(r.Tile) && good.keeps(light) && !slices.Contains(good.owned(), r.Tile) && r.Tile.Weight() >= 2*light.Weight()
	default:
		return r.Kind == NoReason
	}
}

func randomTurn(t *testing.T, s flaming.State, random *rules.Random) *plainTurn {
	t.Helper()
	var moves []flaming.Move
	for now, falling := s, true; falling; _, falling = now.Falling() {
		legal := now.Moves()
		if view := actorView(now); random.Below(3) > 0 && slices.ContainsFunc(legal, view.Safe) {
			legal = slices.DeleteFunc(legal, func(m flaming.Move) bool { return !view.Safe(m) })
		}
		moves = append(moves, legal[random.Below(len(legal))])
		now, _ = apply(t, now, moves[len(moves)-1])
	}
	return plainTurnOf(t, s, moves)
}

func TestAContrastHoldsForOneTurnAndNotTheOther(t *testing.T) {
	met := map[ReasonKind]int{}
	random := rules.Random(1)
	for i, s := range dealtPositions(t) {
		bad, good := randomTurn(t, s, &random), randomTurn(t, s, &random)
		// Forecasts are slow, so most positions go without. Their rarest kinds come near a game's end.
		c := newComparison(bad.before, bad.moves, good.moves)
		for wanted := i%150 == 0 || i%4 == 0 && bad.before.Count(s.Actor()) == 2; wanted && !c.step(); {
		}
		r := c.reason()
		if !trueOfOneAlone(r, bad, good) {
			t.Errorf("%v against %v is %+v, in %s", bad.moves, good.moves, r, rules.Encode(s))
		}
		if same := newComparison(bad.before, bad.moves, bad.moves).reason(); same.Kind != NoReason {
			t.Errorf("%v differs from itself by %+v, in %s", bad.moves, same, rules.Encode(s))
		}
		met[r.Kind]++
	}
	t.Log(met)
	for kind := ReasonMissesWin; kind < ReasonBadRoll; kind++ {
		if met[kind] == 0 {
			t.Errorf("kind %d never came up: %v", kind, met)
		}
	}
}
