// Package sprites draws every picture in the game, in code, at any size.
// It needs no window; its subpackages put the pictures on the screen.
package sprites

import "pyramids/sprites/paint"

// The one palette: the Nile at dusk.
var (
	Night     = paint.Hex(0x120f2e)
	Indigo    = paint.Hex(0x27235e)
	Lapis     = paint.Hex(0x1f4596)
	Turquoise = paint.Hex(0x3fd0c0)
	Gold      = paint.Hex(0xf2c45a)
	Bronze    = paint.Hex(0xa8742a)
	Amber     = paint.Hex(0xf08a3c)
	Carnelian = paint.Hex(0xc2362b)
	Violet    = paint.Hex(0xb070ff)
	Sandstone = paint.Hex(0xd9b784)
	Papyrus   = paint.Hex(0xf1e2bd)
	Ivory     = paint.Hex(0xfffaec)
	Ink       = paint.Hex(0x2a1c17)
	White     = paint.Hex(0xffffff)
	Black     = paint.Hex(0x000000)
)
