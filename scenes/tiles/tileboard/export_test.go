package tileboard

import (
	"fmt"
	"slices"
	"strings"

	"pyramids/internal/geom"
	"pyramids/internal/seat"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Misshown says how the picture differs from the game, at the end of a chain but before it is put right.
func (b *Board) Misshown(now flaming.State) error {
	view, count := now.View(b.tray.seat), 0
	for p := range view.Board().All {
		if s := b.site.standing[p.Tile]; s == nil || s.Cell != p.Cell {
			return fmt.Errorf("%v is not shown at %v", p.Tile, p.Cell)
		}
		count++
	}
	if count != len(b.site.standing) {
		return fmt.Errorf("%d tiles are shown, of %d", len(b.site.standing), count)
	}
	for i, s := range b.seats.all {
		if want := view.Count(rules.Seat(i)); s.count != want {
			return fmt.Errorf("seat %d shows %d tiles, of %d", i, s.count, want)
		}
	}
	if b.tray.seat != rules.NoSeat && !slices.Equal(b.Tray(), view.Hand(b.tray.seat)) {
		return fmt.Errorf("the tray shows %v, not %v", b.Tray(), view.Hand(b.tray.seat))
	}
	return nil
}

func (b *Board) Tray() (tiles []flaming.Tile) {
	for _, h := range b.tray.tiles {
		tiles = append(tiles, h.tile)
	}
	return tiles
}

func (b *Board) TraySeat() rules.Seat { return b.tray.seat }
func (b *Board) Animating() bool      { return b.director.timeline.Busy() }
func (b *Board) HandingOver() bool    { return b.phase == seat.HandOver }

func (b *Board) Landings() (boxes []geom.Rect) {
	tile, _ := b.view.Falling()
	for _, d := range directions {
		boxes = append(boxes, b.site.camera.box(tile.Cell.Below(d)))
	}
	return boxes
}

func (b *Board) Recap() string {
	lines, _ := b.log.fitted(b.recap.Inset(26, 1))
	return strings.Join(lines, " ")
}
