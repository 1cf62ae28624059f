// Package app runs the stage in a real window or a web page.
package app

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/cli"
	"pyramids/internal/settings"
	"pyramids/scenes"
	"pyramids/scenes/cardtable"
	"pyramids/scenes/input"
	"pyramids/scenes/menu"
)

// game is what the engine runs.
type game struct {
	stage   *scenes.Stage
	device  input.Device
	speaker *audio.Speaker
	pixels  image.Point
	scale   float64
}

// Run opens the window and returns when the player closes it.
func Run(launch cli.Launch) error {
	if err := prepareWindow(); err != nil {
		return err
	}
	g := &game{speaker: audio.NewSpeaker()}
	g.stage = scenes.NewStage(new(settings.Default()), host{}, g.speaker)
	first := menu.New(g.stage)
	g.stage.Push(first)
	if launch.Solitaire != nil {
		g.stage.Home(cardtable.Deal(g.stage, *launch.Solitaire, g.stage.Settings.Grade))
	}
	first.Open(launch.Game)
	if launch == (cli.Launch{}) {
		first.Welcome()
	}

	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "pyramids", X11InstanceName: "pyramids"})
}

func (g *game) Update() error {
	if g.stage.Resting() {
		doze()
	}
	g.stage.Resize(g.pixels, g.scale)
	g.stage.Step(g.device.Poll(g.stage))
	g.speaker.Update()
	return nil
}

func (g *game) Draw(screen *ebiten.Image) { g.stage.Draw(screen) }

// DrawFinalScreen copies rather than blends, which is much cheaper with software rendering.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, m ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: m, Blend: ebiten.BlendCopy})
}

// LayoutF gives the stage every real pixel, so that it is sharp at any scale factor.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	g.scale = ebiten.Monitor().DeviceScaleFactor()
	g.pixels = image.Pt(max(1, int(math.Round(width*g.scale))), max(1, int(math.Round(height*g.scale))))
	return float64(g.pixels.X), float64(g.pixels.Y)
}

// Layout is never called, since LayoutF exists.
func (g *game) Layout(width, height int) (int, int) { return width, height }

type host struct{}

func (host) ToggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
func (host) Now() time.Time    { return time.Now() }
