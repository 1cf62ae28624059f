package flaming

// Footing is why a tile stands, or why it does not.
type Footing uint8

const (
	OnGround Footing = iota
	SharesColour
	SharesWeight
	Overhangs

	Unsupported
	NoMatch
	TooHeavy
	OverhangMismatch
	OverhangTooHeavy
)

// Stands reports whether the footing holds.
func (f Footing) Stands() bool { return f < Unsupported }

// Beneath is the tiles that a cell rests on, left first: none, one or two.
func (b *Board) Beneath(c Cell) []Placed {
	var found []Placed
	for _, d := range []Direction{Left, Right} {
		if t := b.At(c.Below(d)); t != NoTile {
			found = append(found, Placed{t, c.Below(d)})
		}
	}
	return found
}

// Footing judges a tile in a cell.
func (b *Board) Footing(p Placed) Footing {
	if p.Cell.Row == 0 {
		return OnGround
	}
	return FootingOn(p.Tile, b.At(p.Cell.Below(Left)), b.At(p.Cell.Below(Right)))
}

// FootingOn judges a tile above the ground by the two beneath it, either of which may be NoTile.
func FootingOn(t, left, right Tile) Footing {
	sharesColour := t.Colour()&(left.Colour()|right.Colour()) != 0
	sharesWeight := t.Weight() == left.Weight() || t.Weight() == right.Weight()
	tooHeavy := t.Weight() > left.Weight()+right.Weight()
	overhang := left == NoTile || right == NoTile
	switch {
	case left == NoTile && right == NoTile:
		return Unsupported
	case overhang && !sharesColour:
		return OverhangMismatch
	case overhang && tooHeavy:
		return OverhangTooHeavy
	case overhang:
		return Overhangs
	case !sharesColour && !sharesWeight:
		return NoMatch
	case tooHeavy:
		return TooHeavy
	case sharesColour:
		return SharesColour
	default:
		return SharesWeight
	}
}
