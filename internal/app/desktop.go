//go:build !js

package app

import (
	"errors"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/sprites"
)

var errNoDisplay = errors.New("there is no display to open a window on; `pyramids help` lists the commands that need none")

func prepareWindow() error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return errNoDisplay
	}
	size := image.Pt(1280, 800)
	if monitor := ebiten.Monitor(); monitor != nil {
		w, h := monitor.Size()
		size = image.Pt(min(size.X, w), min(size.Y, h))
	} else {
		return errNoDisplay
	}
	ebiten.SetWindowTitle("Pyramids")
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowIcon([]image.Image{sprites.AppIcon(16), sprites.AppIcon(32), sprites.AppIcon(48), sprites.AppIcon(128)})
	return nil
}

// Announce does nothing: the engine has no link to a desktop's screen reader.
func (host) Announce(string) {}

// doze slows the engine's polling, which is most of what an idle game costs.
func doze() { time.Sleep(80 * time.Millisecond) }
