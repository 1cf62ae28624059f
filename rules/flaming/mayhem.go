package flaming

// trouble is the first check of the rules that applies, and the tile that it applies to.
// Its kind is one of Wobbled, Collapsed, Exploded, Kindled and Cursed.
func (s *State) trouble() (EventKind, Placed, bool) {
	b := &s.board
	checks := [...]struct {
		kind    EventKind
		applies func(Placed) bool
	}{
		{Wobbled, func(p Placed) bool { return b.Footing(p) == Unsupported }},
		{Collapsed, func(p Placed) bool { return !b.Footing(p).Stands() }},
		{Exploded, func(p Placed) bool { return p.Tile.IsFire() && b.touches(p.Cell, Tile.IsFire) }},
		{Kindled, func(p Placed) bool {
			return p.Tile.IsFire() && !s.smoking.Has(p.Tile) && b.touches(p.Cell, p.Tile.Burns)
		}},
		{Cursed, func(p Placed) bool {
			weight := p.Tile.Weight()
			return s.curse && b.At(p.Cell.Below(Left)).Weight() == weight && b.At(p.Cell.Below(Right)).Weight() == weight
		}},
	}
	for _, check := range checks {
		for p := range b.All {
			if check.applies(p) {
				return check.kind, p, true
			}
		}
	}
	return 0, Placed{}, false
}

func (b *Board) touches(c Cell, wanted func(Tile) bool) bool {
	for _, near := range c.touching() {
		if t := b.At(near); t != NoTile && wanted(t) {
			return true
		}
	}
	return false
}

// spread is the tiles that can be reached from a cell through wanted tiles, and in how many steps.
func (b *Board) spread(from Cell, wanted func(Tile) bool) (reached TileSet, steps [TileCount + 1]int) {
	for queue := []Cell{from}; len(queue) > 0; queue = queue[1:] {
		for _, near := range queue[0].touching() {
			if t := b.At(near); t != NoTile && !reached.Has(t) && wanted(t) {
				reached.Add(t)
				steps[t] = steps[b.At(queue[0])] + 1
				queue = append(queue, near)
			}
		}
	}
	return reached, steps
}

// resolution is one move being worked out: the changing state, and the events so far.
type resolution struct {
	State
	events []Event
}

// emit records an event and moves the tiles that it takes or destroys.
func (r *resolution) emit(e Event) {
	e.Seat = r.Actor()
	for _, p := range e.Taken {
		r.board.remove(p.Tile)
		r.holdings.putUnder(e.Seat, p.Tile)
	}
	for _, p := range e.Gone {
		r.board.remove(p.Tile)
		r.gone.Add(p.Tile)
	}
	r.events = append(r.events, e)
}

// mayhem resolves events until the board is at rest, which it reports, or until a fall
// needs choosing. A state without dice is a preview, and stops at a roll as well.
func (r *resolution) mayhem() (atRest bool) {
	for {
		kind, p, found := r.trouble()
		if !found {
			return true
		}
		switch kind {
		case Wobbled:
			r.falling = true
			r.emit(Event{Kind: Wobbled, Subject: p})
			return false
		case Collapsed:
			r.emit(Event{Kind: Collapsed, Subject: p, Footing: r.board.Footing(p), Taken: r.board.Beneath(p.Cell)})
		case Exploded:
			group, _ := r.board.spread(p.Cell, Tile.IsFire)
			r.explode(p, r.board.selection(group))
		case Kindled:
			if !r.kindle(p) {
				return false
			}
		default:
			r.actor = (r.turn + r.players - 1) % r.players
			r.emit(Event{Kind: Cursed, Subject: p, Taken: append([]Placed{p}, r.board.Beneath(p.Cell)...)})
		}
	}
}

func (r *resolution) explode(subject Placed, group []Placed) {
	var blast TileSet
	for _, p := range group {
		for _, near := range p.Cell.touching() {
			if t := r.board.At(near); t != NoTile && !t.IsFire() {
				blast.Add(t)
			}
		}
	}
	r.emit(Event{Kind: Exploded, Subject: subject, Taken: r.board.selection(blast), Gone: group})
}

// kindle reports false when it needs a roll that a preview must not see.
func (r *resolution) kindle(p Placed) bool {
	face := Burnout
	if r.fireDie {
		r.emit(Event{Kind: Kindled, Subject: p})
		if r.dice == nil {
			return false
		}
		face = r.dice.roll(int(r.rolls))
		r.rolls++
		r.emit(Event{Kind: Rolled, Subject: p, Face: face})
	}
	switch face {
	case Smoke:
		r.smoking.Add(p.Tile)
	case Explosion:
		r.explode(p, []Placed{p})
	case Burnout, Blaze:
		fuel, steps := r.board.spread(p.Cell, p.Tile.Burns)
		fire := Event{Kind: Burnt, Subject: p, Taken: r.board.selection(fuel)}
		for _, burnt := range fire.Taken {
			fire.Reach = append(fire.Reach, steps[burnt.Tile])
		}
		if face == Burnout {
			fire.Gone = []Placed{p}
		}
		r.emit(fire)
	}
	return true
}
