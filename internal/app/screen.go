//go:build !js

package app

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// LayoutF gives the stage every real pixel, so that it is sharp at any scale factor.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	g.scale = ebiten.Monitor().DeviceScaleFactor()
	g.pixels = image.Pt(max(1, int(math.Round(width*g.scale))), max(1, int(math.Round(height*g.scale))))
	return float64(g.pixels.X), float64(g.pixels.Y)
}

func (*game) ToggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (*game) CanFullscreen() bool { return true }
