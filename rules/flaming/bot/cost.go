package bot

import "pyramids/rules/flaming"

// Cost is the least that a move can cost the seat that makes it.
type Cost struct {
	// Tiles is the fewest that go under the mover's own pile from this move to the end of the turn, or to the first roll.
	Tiles int
	// Roll is whether every cheapest way reaches a roll of the die.
	Roll bool
	// MustRoll is whether every way that the mover can choose reaches one.
	MustRoll bool
}

// Less prefers fewer tiles, and then no roll. The caller breaks ties to the left.
func (c Cost) Less(other Cost) bool {
	if c.Tiles != other.Tiles {
		return c.Tiles < other.Tiles
	}
	return !c.Roll && other.Roll
}

// fallsPerCostStep is about a tenth of a millisecond's work.
const fallsPerCostStep = 400

// Costing finds a move's Cost a little at a time, so that it never holds up a frame.
type Costing struct {
	search       waySearch
	fallsPerStep int
	cost         Cost
	exact        bool
}

// NewCosting starts on a legal placement or fall. Only the board matters, so any seat's view will do.
func NewCosting(view flaming.View, move flaming.Move) *Costing {
	c := &Costing{fallsPerStep: fallsPerCostStep}
	c.search.begin(avalancheAfter(&view, move), tilesThenRoll)
	return c
}

// Step does a little work. Until the cost is exact, Tiles is a lower bound that only rises, and the rest is false.
func (c *Costing) Step() (cost Cost, exact bool) {
	if !c.exact {
		c.advance()
	}
	if !c.exact {
		return Cost{Tiles: c.cost.Tiles}, false
	}
	return c.cost, true
}

func (c *Costing) advance() {
	least, found := c.search.advance(c.fallsPerStep)
	if c.cost.Roll {
		c.cost.MustRoll = least.rolls()
		c.exact = found
		return
	}
	c.cost.Tiles = least.tiles()
	if found && least.rolls() {
		// A dearer way may still avoid the die, and that takes a search of its own.
		c.cost.Roll = true
		c.search.begin(c.search.start, rollAlone)
		return
	}
	c.exact = found
}

// LeastCost is a legal move's exact Cost. A laid-out tower can make that take very long: to set a limit, use a Costing.
func LeastCost(view flaming.View, move flaming.Move) Cost {
	costing := NewCosting(view, move)
	for {
		cost, exact := costing.Step()
		if exact {
			return cost
		}
	}
}
