package playtest

import (
	"image"
	"image/color"
	"iter"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/scenes/kit/input"
)

// Studio gives a script the real engine to draw with. It needs a display.
type Studio struct {
	script func(*Studio)
	yield  func(struct{}) bool
	next   func() (struct{}, bool)
	screen *ebiten.Image
}

// Film runs a script inside the engine. A process can do this once.
func Film(script func(*Studio)) error {
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(&Studio{script: script})
}

func (s *Studio) Update() error {
	if s.next == nil { // here, as a coroutine must be made on the thread that resumes it
		s.next, _ = iter.Pull(func(yield func(struct{}) bool) {
			s.yield = yield
			s.script(s)
		})
	}
	if _, more := s.next(); !more {
		return ebiten.Termination
	}
	return nil
}

// Draw touches the window so that every frame is presented: on OpenGL the engine
// keeps stale uniforms across frames that are not.
func (s *Studio) Draw(window *ebiten.Image) { window.Fill(color.Black) }

func (s *Studio) Layout(w, h int) (int, int) { return w, h }

// Paint draws a player's stage, and reports what Stage.Draw does.
func (s *Studio) Paint(p *Player) (rasterising time.Duration, sharp bool) {
	points := p.Stage.Size().Mul(p.Stage.Density())
	if area := image.Rect(0, 0, int(points.X+0.5), int(points.Y+0.5)); s.screen == nil || s.screen.Bounds() != area {
		if s.screen != nil {
			s.screen.Deallocate()
		}
		s.screen = ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return p.Stage.Draw(s.screen)
}

// EndFrame lets the engine send what was painted to the graphics card.
func (s *Studio) EndFrame() { s.yield(struct{}{}) }

// Shoot is the stage as it is now, once all its art is sharp.
func (s *Studio) Shoot(p *Player) *image.RGBA {
	for sharp := false; !sharp; s.EndFrame() {
		_, sharp = s.Paint(p)
	}
	picture := image.NewRGBA(s.screen.Bounds())
	s.screen.ReadPixels(picture.Pix)
	return picture
}

// Reshoot is Shoot with everything painted afresh, though no time passes.
func (s *Studio) Reshoot(p *Player) *image.RGBA {
	p.Stage.Redraw()
	p.Stage.Step(input.Frame{})
	return s.Shoot(p)
}
