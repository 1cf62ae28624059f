package tiles

import (
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/tiles/tileboard"
)

// stakes works out what each move of a position can cost, a little in each frame.
type stakes struct {
	position flaming.View
	costs    map[flaming.Move]*costing
	waiting  []*costing
}

type costing struct {
	search *bot.Costing
	cost   bot.Cost
	exact  bool
}

func (c *costing) step() { c.cost, c.exact = c.search.Step() }

// of begins on a move when it is first asked about. Most are settled by that first step.
func (s *stakes) of(position flaming.View, move flaming.Move) *costing {
	if s.costs == nil || position != s.position {
		*s = stakes{position: position, costs: map[flaming.Move]*costing{}}
	}
	if s.costs[move] == nil {
		c := &costing{search: bot.NewCosting(position, move)}
		c.step()
		s.costs[move] = c
		if !c.exact {
			s.waiting = append(s.waiting, c)
		}
	}
	return s.costs[move]
}

// step takes the waiting moves in turn, so that one long search holds up no other. It reports whether all are done.
func (s *stakes) step() bool {
	if len(s.waiting) > 0 {
		c := s.waiting[0]
		s.waiting = s.waiting[1:]
		c.step()
		if !c.exact {
			s.waiting = append(s.waiting, c)
		}
	}
	return len(s.waiting) == 0
}

// cheapestFall prefers fewer tiles, then no roll, then the left.
func (s *stakes) cheapestFall(position flaming.View) (fall flaming.Move, cost bot.Cost, known bool) {
	left, right := flaming.Move{Fall: flaming.Left}, flaming.Move{Fall: flaming.Right}
	l, r := s.of(position, left), s.of(position, right)
	if r.cost.Less(l.cost) {
		return right, r.cost, l.exact && r.exact
	}
	return left, l.cost, l.exact && r.exact
}

func (t *Table) stake(move flaming.Move) tileboard.Stake {
	c := t.stakes.of(t.view().OnOwnTurn(), move)
	return tileboard.Stake{Tiles: c.cost.Tiles, Roll: c.cost.Roll, Exact: c.exact}
}
