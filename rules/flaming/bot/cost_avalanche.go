package bot

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// avalanche is a move's mayhem so far, for as long as it is the mover's to steer and to pay for.
type avalanche struct {
	site        site
	fallen      tileSet
	pause       pause
	fireDie     bool
	moverCursed bool
}

func avalancheAfter(view *flaming.View, move flaming.Move) avalanche {
	options := view.Options()
	a := avalanche{fireDie: options.FireDie, moverCursed: view.Actor() != view.Turn()}
	a.site.curse = options.Curse
	a.site.cursed = a.moverCursed
	a.site.smoking = tileSet(view.Smoking())
	for p := range view.Board().All {
		a.put(p.Tile, p.Cell)
	}
	if move.Fall != 0 {
		a.fall(move.Fall)
		return a
	}
	a.put(move.Tile, move.Cell)
	a.settle()
	return a
}

func (a *avalanche) put(t tile, cell flaming.Cell) {
	at := placeOf(cell)
	a.site.put(t, at, a.site.neighboursOf(at))
}

func (a *avalanche) fall(d flaming.Direction) {
	a.fallen |= only(a.site.first(a.site.loose))
	a.site.fall(d)
	a.settle()
}

func (a *avalanche) settle() {
	if a.fireDie {
		a.pause = a.site.settle()
	} else {
		a.pause = a.site.foresee()
	}
	// What follows a Curse is another seat's to choose and to pay for.
	if a.site.cursed != a.moverCursed {
		a.pause = atRest
	}
}

// paid is how many tiles the mover has taken.
func (a *avalanche) paid() int {
	if a.moverCursed {
		return int(a.site.count)
	}
	return int(a.site.kept)
}

// fingerprint tells apart the boards that one move leads to. A tile that has not fallen is where it began.
func (a *avalanche) fingerprint() uint64 {
	tiles := rules.Random(a.site.tiles)
	sum := tiles.Next()
	for t := range (a.fallen & a.site.tiles).all {
		// The low bit is clear in every tileSet, so this seed is never the one above.
		placed := rules.Random(uint64(a.site.places[t])<<8 | uint64(t)<<1 | 1)
		sum += placed.Next()
	}
	return sum
}
