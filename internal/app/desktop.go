//go:build !js

package app

import (
	"image"
	"os"
	"runtime"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/fonts"
	"pyramids/internal/fault"
	"pyramids/internal/online/client"
	"pyramids/internal/online/night"
	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/pages"
	"pyramids/sprites"
)

func backend() store.Backend    { return store.Home() }
func locate(name string) string { return store.Home().Path(name) }
func link() string              { return "" }
func installed() bool           { return false }

const smallestWindow = 320

func (*game) prepare(s *settings.Settings) error {
	logOtherCrashes()
	fonts.ReadHanAs(displayLanguages())
	if runtime.GOOS == "darwin" {
		haveProgramsUseUTF8()
	}
	if usesX11 && os.Getenv("DISPLAY") == "" || ebiten.Monitor() == nil {
		return fault.New("there is no display to open a window on; `pyramids help` lists the commands that need none")
	}
	width, height := ebiten.Monitor().Size()
	height = height * 9 / 10 // for the title bar and the system's own
	ebiten.SetWindowTitle("Pyramids")
	ebiten.SetWindowSize(max(smallestWindow, min(s.Window.Width, width)), max(smallestWindow, min(s.Window.Height, height)))
	ebiten.SetWindowSizeLimits(smallestWindow, smallestWindow, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	startAlarm()
	return nil
}

// framesMade is counted so that the first need not wait for the icon to be painted.
var framesMade int

func setIcon() {
	ebiten.SetWindowIcon([]image.Image{sprites.AppIcon(16), sprites.AppIcon(32), sprites.AppIcon(48), sprites.AppIcon(128)})
}

// quitQuestion is kept so that closing the window twice does not ask twice.
var quitQuestion scenes.Scene

// afterFrame answers the window's close button, and remembers its size.
func (g *game) afterFrame() {
	if framesMade++; framesMade == 2 {
		setIcon()
	}
	if ebiten.IsWindowBeingClosed() && g.stage.Top() != quitQuestion {
		pages.Quit(g.stage, g.Quitter())
		quitQuestion = g.stage.Top()
	}
	size := settings.Window{Width: int(float64(g.pixels.X)/g.scale + 0.5), Height: int(float64(g.pixels.Y)/g.scale + 0.5)}
	if min(size.Width, size.Height) < smallestWindow { // only a window manager keeps to the limit
		return
	}
	if size != g.stage.Settings.Window && !ebiten.IsFullscreen() && !ebiten.IsWindowMaximized() && !ebiten.IsWindowMinimized() {
		g.stage.Settings.Window = size
	}
}

func setTitle(title string) { ebiten.SetWindowTitle(title) }

// findNetwork has news wake a sleeping window.
func (*game) findNetwork() scenes.Network {
	return scenes.Network{Dial: client.WebSockets(ring), Night: night.New(night.OnThisMachine(locate("night"), ring))}
}

func (g *game) Quitter() func() { return func() { g.stop = ebiten.Termination } }

// Announce does nothing: the engine has no link to a desktop's screen reader.
func (*game) Announce(string) {}
func (*game) Hush()           {}
func (*game) Vibrate()        {}

// Link is the bare code, as a desktop has no address.
func (*game) Link(code string) string { return code }

// haveProgramsUseUTF8 is for pbcopy and pbpaste. An app that the Finder opens has no locale, so they would use Mac Roman.
func haveProgramsUseUTF8() {
	for _, name := range []string{"LANG", "LC_ALL"} {
		_ = os.Setenv(name, "en_US.UTF-8") // only a bad name fails
	}
}

var errNoClipboard = fault.New("the clipboard needs xclip, xsel or wl-clipboard")

func (g *game) Copy(text string, done func(error)) {
	go func() {
		err := errNoClipboard
		if !clipboard.Unsupported {
			err = clipboard.WriteAll(text)
		}
		g.post(func() { done(err) })
	}()
}

func (g *game) Paste() {
	go func() {
		pasted, err := clipboard.ReadAll()
		g.post(func() {
			switch {
			case clipboard.Unsupported:
				g.stage.Toast(text.T("Nothing was pasted: the clipboard needs xclip, xsel or wl-clipboard."))
			case err != nil:
				g.stage.Toast(text.T("The clipboard holds no text."))
			default:
				g.stage.Pasted(pasted)
			}
		})
	}()
}

func (g *game) Export(name string, data []byte, done func(where string, err error)) {
	name = "records/" + name
	go func() {
		err := backend().Write(name, data)
		g.post(func() { done(locate(name), err) })
	}()
}
