package bot

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

// decision is a reviewed move, and what has been found out about it.
type decision struct {
	index     int // in the review's moves
	seat      rules.Seat
	played    flaming.Move
	following *decision             // the same seat's next
	costs     map[flaming.Move]Cost // those that were found in time
	ratings   []rating              // by the latest look, best first
	chance    int                   // of the played move, by the same look
}

func (d *decision) note(ratings []rating) {
	d.ratings = ratings
	d.chance = ratings[slices.IndexFunc(ratings, func(r rating) bool { return r.move == d.played })].chance
}

func (d *decision) regret() int { return d.ratings[0].chance - d.chance }

// uncosted is the next move whose cost is wanted. None is, where the played move seems the best.
func (d *decision) uncosted() (flaming.Move, bool) {
	_, known := d.costs[d.played]
	if !known {
		return d.played, d.regret() > 0
	}
	for _, r := range d.ratings {
		_, known = d.costs[r.move]
		if !known {
			return r.move, true
		}
	}
	return flaming.Move{}, false
}

func (d *decision) cheaper(move, other flaming.Move) bool {
	cost, known := d.costs[move]
	otherCost, otherKnown := d.costs[other]
	return known && otherKnown && cost.Tiles < otherCost.Tiles
}

// saving is the best move that is cheaper than the played one, if it is also better.
func (d *decision) saving() (flaming.Move, bool) {
	for _, r := range d.ratings {
		if r.chance > d.chance && d.cheaper(r.move, d.played) {
			return r.move, true
		}
	}
	return flaming.Move{}, false
}

// contenders is the played move, its saving and a few of the best others.
func (d *decision) contenders(others int) []flaming.Move {
	moves := []flaming.Move{d.played}
	saving, found := d.saving()
	if found {
		moves = append(moves, saving)
	}
	for _, r := range d.ratings[:min(others, len(d.ratings))] {
		if !slices.Contains(moves, r.move) {
			moves = append(moves, r.move)
		}
	}
	return moves
}

// slip is a sort of bad move.
type slip int

const (
	waste        slip = iota // a cheaper move was better
	misjudgement             // a move of the same cost was better
	thrift                   // it was better to take tiles on purpose
	slips
)

// leastDrop is the least regret that is worth naming. The bar is lower for waste, since its tiles bear the estimate out.
var leastDrop = [slips]int{
	waste:        certain * 4 / 100,
	misjudgement: certain * 10 / 100,
	thrift:       certain * 10 / 100,
}

func (d *decision) slip() slip {
	_, saves := d.saving()
	switch {
	case saves:
		return waste
	case d.cheaper(d.played, d.ratings[0].move):
		return thrift
	default:
		return misjudgement
	}
}
