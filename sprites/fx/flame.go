package fx

import (
	_ "embed"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
)

//go:embed flame.kage
var flameSource []byte

var flameShader = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader(flameSource)
	if err != nil {
		panic("fx: the flame shader does not compile: " + err.Error())
	}
	return shader
})

// Flame draws fire that fills a rectangle from its bottom. Flames drawn one after another share a batch.
func Flame(screen *ebiten.Image, m ebiten.GeoM, r geom.Rect, seconds, seed, strength float64) {
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		u, v := float64(i%2), float64(i/2)
		x, y := m.Apply(r.X+r.W*u, r.Y+r.H*v)
		vertices[i] = ebiten.Vertex{
			DstX: float32(x), DstY: float32(y), SrcX: float32(2*u - 1), SrcY: float32(1 - v),
			ColorR: float32(seconds), ColorG: float32(seed), ColorB: float32(strength), ColorA: 1,
		}
	}
	screen.DrawTrianglesShader(vertices[:], quadIndices[:6], flameShader(), nil)
}
