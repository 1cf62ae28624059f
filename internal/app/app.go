// Package app runs the stage in a real window or a web page.
package app

import (
	"fmt"
	"image"
	"io"
	"io/fs"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/cli"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/cardtable"
	"pyramids/scenes/input"
	"pyramids/scenes/menu"
)

// game is what the engine runs, and the stage's Host.
type game struct {
	stage   *scenes.Stage
	device  input.Device
	speaker *audio.Speaker
	// inbox brings the outcome of slow things, such as the clipboard, back to the frame.
	inbox  chan func()
	stop   error // ends the game at the next frame
	pixels image.Point
	scale  float64
	asleep bool
}

// Run opens the window and returns when the player closes it. Every failure ends up in report.
func Run(launch cli.Launch) error {
	err := run(launch)
	if audio.DeviceLost(err) && restartInSilence() {
		return nil
	}
	if err != nil {
		report(err)
	}
	return err
}

func run(launch cli.Launch) (err error) {
	defer rescue(&err)
	saves := store.Open(backend(), time.Now)
	defer saves.Flush()
	g := &game{inbox: make(chan func(), 16)}
	if err := g.prepare(&saves.Settings); err != nil {
		return err
	}
	if g.speaker = audio.NewSilentSpeaker(); !restarted() {
		g.speaker = audio.NewSpeaker()
	}
	g.stage = scenes.NewStage(saves, g, g.speaker)
	first := menu.New(g.stage)
	g.stage.Push(first)
	switch {
	case restarted():
		scenes.Tell(g.stage, "No sound", "The sound device stopped working, so Pyramids has started again without it. Your game is saved: choose Continue.")
	case launch.Game != nil:
		first.Open(launch.Game)
	case launch.Solitaire != nil:
		g.stage.Home(cardtable.Deal(g.stage, *launch.Solitaire, saves.Settings.Grade))
	case link() != "":
		first.Receive([]byte(link()))
	default:
		first.Welcome()
	}

	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "pyramids", X11InstanceName: "pyramids"})
}

func (g *game) Update() (err error) {
	defer rescue(&err)
	for len(g.inbox) > 0 {
		(<-g.inbox)()
	}
	if files := ebiten.DroppedFiles(); files != nil {
		go g.receiveDropped(files)
		g.stage.Redraw() // to be awake when it has been read
	}
	g.stage.Resize(g.pixels, g.scale)
	frame := g.device.Poll(g.stage)
	if g.asleep && frame.Active() { // the time slept must not come off the animation that this input starts
		g.stage.Step(input.Frame{Seconds: frame.Seconds, Away: frame.Away})
		frame.Seconds = 0
	}
	g.stage.Step(frame)
	g.speaker.Update()
	ebiten.SetCursorShape(g.stage.Cursor())
	g.afterFrame()
	g.sleep(g.stage.Resting() && !g.speaker.Busy())
	return g.stop
}

func (g *game) Draw(screen *ebiten.Image) {
	defer rescue(&g.stop)
	g.stage.Draw(screen)
}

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

func (*game) ToggleFullscreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }
func (*game) Now() time.Time    { return time.Now() }

func (g *game) receiveDropped(files fs.FS) {
	data, err := readFirst(files)
	g.inbox <- func() {
		if err != nil {
			g.stage.Toast(fmt.Sprintf("That could not be read: %v.", err))
		} else {
			g.stage.Receive(data)
		}
	}
}

func readFirst(files fs.FS) ([]byte, error) {
	const most = 2*rules.MaxRecordBytes + 16 // enough to be over the limit, even in UTF-16
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	file, err := files.Open(entries[0].Name())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, most))
}
