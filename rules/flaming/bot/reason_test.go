package bot

import (
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// plainMove is a move's facts by the real rules.
type plainMove struct {
	flaming.Move
	view   flaming.View
	next   flaming.State
	sure   []flaming.Event
	rested bool
}

func plainly(t *testing.T, s flaming.State, move flaming.Move) *plainMove {
	t.Helper()
	m := &plainMove{Move: move, view: actorView(s)}
	m.next, _ = apply(t, s, move)
	m.sure, _ = m.view.Preview(move)
	last := m.sure[len(m.sure)-1].Kind
	m.rested = last != flaming.Wobbled && last != flaming.Kindled
	return m
}

func (m *plainMove) takenBy(wanted func(rules.Seat) bool) (count int) {
	for _, e := range m.sure {
		if wanted(e.Seat) {
			count += len(e.Taken)
		}
	}
	return count
}

func (m *plainMove) taken() int { return m.takenBy(func(rules.Seat) bool { return true }) }
func (m *plainMove) free() bool { return m.rested && m.taken() == 0 }
func (m *plainMove) wins() bool { return m.rested && m.next.Winner() == m.view.Seat }
func (m *plainMove) cost() Cost { return LeastCost(m.view, m.Move) }

func (m *plainMove) keeps(t tile) bool {
	return t != m.Tile && slices.Contains(m.view.Hand(m.view.Seat), t)
}

func (m *plainMove) leavesSpotFor(t tile) bool {
	view := m.next.View(m.view.Seat)
	k := newKnowledge(&view)
	return slices.ContainsFunc(view.Board().Spots(), func(cell flaming.Cell) bool {
		trial := k.known.site
		trial.put(t, placeOf(cell), trial.neighboursOf(placeOf(cell)))
		return trial.settle() == atRest && trial.tiles == k.known.tiles|only(t)
	})
}

// stuck is the chance that a seat, which must be next, has no safe move. It is negative for any other seat.
func (m *plainMove) stuck(seat rules.Seat) float64 {
	if !m.rested || m.next.Actor() != seat || seat == m.view.Seat {
		return -1
	}
	return plainStuckChance(m.next, m.view.Seat, newKnowledge(&m.view).unseen)
}

func (m *plainMove) traps(seat rules.Seat) bool { return m.stuck(seat) > 0.499 }

func (m *plainMove) letsPlay(seat rules.Seat) bool {
	stuck := m.stuck(seat)
	return stuck >= 0 && stuck < 0.501
}

func isHard(t tile) bool { return t.IsFire() || t.Weight() >= 60 }

func trueFor(r Reason, m *plainMove, others []*plainMove) bool {
	some := func(such func(*plainMove) bool) bool { return slices.ContainsFunc(others, such) }
	switch r.Kind {
	case ReasonWins:
		return m.wins()
	case ReasonCurses:
		return r.Seat != m.view.Seat && r.Count >= 3 && r.Count == m.takenBy(func(s rules.Seat) bool { return s == r.Seat })
	case ReasonTraps:
		return m.traps(r.Seat) && some(func(o *plainMove) bool { return o.free() && o.letsPlay(r.Seat) })
	case ReasonSheds:
		return m.free() && r.Tile == m.Tile && isHard(r.Tile)
	case ReasonKeepsSpot:
		strands := func(o *plainMove) bool { return o.free() && o.keeps(r.Tile) && !o.leavesSpotFor(r.Tile) }
		return m.keeps(r.Tile) && m.leavesSpotFor(r.Tile) && some(strands)
	case ReasonCheapest:
		return m.cost() == Cost{Tiles: r.Count} && !some(func(o *plainMove) bool { return o.cost().Tiles <= r.Count })
	case ReasonUnsettles:
		near := r.Seat != m.view.Seat && m.view.Count(r.Seat) == r.Count && r.Count >= 1 && r.Count <= 3
		return near && m.taken() > 0 && slices.ContainsFunc(m.view.Moves(), m.view.Safe)
	default:
		return r.Kind == NoReason
	}
}

// dealtPositions comes from games under every option.
func dealtPositions(t *testing.T) (all []flaming.State) {
	t.Helper()
	for i, o := range slices.Concat(everyOption(), everyOption()) {
		all = append(all, positions(t, flaming.NewGame(rules.Deal(i+1), o).Now(), rules.Random(i), 120)...)
	}
	return all
}

func TestAHintsReasonIsTrueAndSetsItApart(t *testing.T) {
	met := map[ReasonKind]bool{}
	random := rules.Random(1)
	for _, s := range dealtPositions(t) {
		var moves []*plainMove
		for _, move := range s.Moves() {
			moves = append(moves, plainly(t, s, move))
		}
		rules.Shuffle(&random, moves)
		reason := WhyGood(moves[0].view, moves[0].Move)
		if !trueFor(reason, moves[0], moves[1:]) {
			t.Fatalf("%v is %+v, in %s", moves[0].Move, reason, rules.Encode(s))
		}
		met[reason.Kind] = true
	}
	if len(met) != int(ReasonUnsettles)+1 {
		t.Errorf("only these reasons came up: %v", met)
	}
}

// trueOfLuck checks a reason against the game's moves from first up to end.
func trueOfLuck(r Reason, game *flaming.Game, first, end int) bool {
	view := actorView(game.After(first))
	unseen := slices.Contains(newKnowledge(&view).unseen, r.Tile)
	var events []flaming.Event
	for i := first; i < end; i++ {
		events = append(events, game.Events(i)...)
	}
	find := func(kind flaming.EventKind) int {
		return slices.IndexFunc(events, func(e flaming.Event) bool { return e.Kind == kind && e.Subject.Tile == r.Tile })
	}
	switch r.Kind {
	case ReasonBadRoll:
		taken := 0
		for _, e := range events[find(flaming.Rolled):] {
			if e.Seat == view.Seat {
				taken += len(e.Taken)
			}
		}
		return taken > 0 && taken == r.Count
	case ReasonDrew:
		then := actorView(game.After(end))
		return unseen && events[find(flaming.Drew)].Seat == view.Seat && !slices.ContainsFunc(then.Moves(), then.Safe)
	case ReasonRivalHeld:
		i := first + slices.IndexFunc(game.Played()[first:end], func(m flaming.Move) bool { return m.Tile == r.Tile })
		left := new(game.After(i + 1).View(r.Seat)).Count(r.Seat)
		return unseen && r.Seat != view.Seat && game.After(i).Actor() == r.Seat && left == r.Count
	default:
		return false
	}
}

func TestReasonsOfLuckAreTrue(t *testing.T) {
	met := map[ReasonKind]bool{}
	for deal, o := range slices.Concat(everyOption(), everyOption()) {
		game := playOn(t, flaming.NewGame(rules.Deal(deal+1), o), rules.Novice)
		moves := game.Played()
		for first := range moves {
			states := []flaming.State{game.After(first), game.After(first + 1)}
			end := first + 1
			for end < len(moves) && game.After(end).Actor() != states[0].Actor() {
				end++
				states = append(states, game.After(end))
			}
			reason, found := misfortune(states, moves[first:end])
			if !found {
				continue
			}
			met[reason.Kind] = true
			if !trueOfLuck(reason, game, first, end) {
				t.Fatalf("%+v after move %d of %s", reason, first, rules.Encode(game.Record()))
			}
		}
	}
	if len(met) != 3 {
		t.Errorf("only these reasons came up: %v", met)
	}
}

// plainStuckChance is how likely the player to move is to have no safe move, for all that a seat knows.
func plainStuckChance(s flaming.State, seat rules.Seat, unseen []tile) float64 {
	view := s.View(seat)
	g := newKnowledge(&view)
	var fits tileSet
	for piece := range (everyTile &^ g.known.tiles).all {
		for _, cell := range view.Board().Spots() {
			trial := g.known.site
			if trial.put(piece, placeOf(cell), trial.neighboursOf(placeOf(cell))); trial.settle() == atRest && trial.tiles == g.known.tiles|only(piece) {
				fits |= only(piece)
			}
		}
	}
	chance, pool := 1.0, len(unseen)
	misfits := len(slices.DeleteFunc(slices.Clone(unseen), fits.has))
	for _, piece := range view.Hand(s.Actor()) {
		if piece == flaming.NoTile {
			chance *= float64(misfits) / float64(pool)
			misfits, pool = misfits-1, pool-1
		} else if fits.has(piece) {
			return 0
		}
	}
	return chance
}
