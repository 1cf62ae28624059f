package app

import (
	"image"
	"io"
	"io/fs"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/backup"
	"pyramids/internal/cli"
	"pyramids/internal/plaintext"
	"pyramids/internal/store"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/menu"
	"pyramids/scenes/pages"
)

// game is what the engine runs, and the stage's Host.
type game struct {
	stage   *scenes.Stage
	menu    *menu.Menu
	device  input.Device
	speaker *audio.Speaker
	// inbox brings the outcome of slow things, such as the clipboard, back to the frame.
	inbox   chan func()
	stop    error // ends the game at the next frame
	pixels  image.Point
	scale   float64
	asleep  bool
	title   string
	network scenes.Network

	listening sync.Once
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
	text.UsePlace(text.Place{Locale: dateLocale(), Local: local})
	saves := store.Open(backend(), now)
	g := &game{inbox: make(chan func(), 16)}
	if err := g.prepare(&saves.Settings); err != nil {
		return err
	}
	g.speaker = audio.NewSilentSpeaker()
	if !restarted() {
		g.speaker = audio.NewSpeaker()
	}
	g.stage = scenes.NewStage(saves, g, g.speaker)
	g.menu = menu.New(g.stage)
	g.network = g.findNetwork()
	if g.network.Night != nil {
		defer g.network.Night.Stop()
	}
	g.stage.Push(g.menu)
	defer g.stage.Close()
	g.open(launch)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "pyramids", X11InstanceName: "pyramids"})
}

// open goes to whatever the game was started for.
func (g *game) open(launch cli.Launch) {
	switch {
	case restarted():
		scenes.Tell(g.stage, text.T("No sound"),
			text.T("The sound device stopped working, so Pyramids has started again without it. Your game is saved: choose Continue."))
	case launch.Dealt:
		g.menu.Start(launch.Game)
	case launch.Game != nil:
		g.menu.Open(launch.Game)
	case launch.Solitaire != nil:
		g.menu.Deal(*launch.Solitaire)
	case launch.Invitation != "":
		g.menu.Receive([]byte(launch.Invitation))
	case launch.Continue:
		g.menu.Continue()
	case link() != "":
		g.menu.Receive([]byte(link()))
	case installed() && !g.stage.Store.HasPlayed():
		pages.OfferRestore(g.stage, g.menu.Welcome)
	default:
		g.menu.Welcome()
	}
}

func (g *game) Update() (err error) {
	defer rescue(&err)
	g.readInbox()
	if files := ebiten.DroppedFiles(); files != nil {
		go g.receiveDropped(files)
	}
	g.stage.Resize(g.pixels, g.scale)
	g.listening.Do(g.listen) // not before the stage has a size
	g.step(g.poll())
	g.speaker.Update()
	ebiten.SetCursorShape(g.stage.Cursor())
	g.followTitle()
	g.afterFrame()
	g.sleep(g.rest())
	return g.stop
}

// step keeps the time slept from coming off the animation that the frame's input starts.
func (g *game) step(frame input.Frame) {
	if g.asleep && frame.Active() {
		g.stage.Step(input.Frame{Seconds: frame.Seconds, Away: frame.Away})
		frame.Seconds = 0
	}
	g.stage.Step(frame)
}

// post has the next frame do something, and wakes the game for it.
func (g *game) post(do func()) {
	g.inbox <- do
	ring()
}

func (g *game) readInbox() {
	if g.asleep && len(g.inbox) > 0 {
		g.stage.Step(g.device.Lull()) // as in step
	}
	for len(g.inbox) > 0 {
		(<-g.inbox)()
	}
}

// rest is how long the next frame can wait.
func (g *game) rest() time.Duration {
	if g.speaker.Busy() || len(g.inbox) > 0 {
		return 0
	}
	return g.stage.Rest()
}

func (g *game) Draw(screen *ebiten.Image) {
	defer rescue(&g.stop)
	g.stage.Draw(screen)
}

// DrawFinalScreen copies rather than blends, which is much cheaper with software rendering.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, m ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: m, Blend: ebiten.BlendCopy})
}

// Layout is never called, since LayoutF exists.
func (g *game) Layout(width, height int) (int, int) { return width, height }

func (*game) Now() time.Time { return now() }

func (g *game) Network() scenes.Network { return g.network }

// followTitle tells a player who is looking elsewhere that it is their turn.
func (g *game) followTitle() {
	if title := g.menu.Friends.Title(); title != g.title {
		g.title = title
		setTitle(title)
	}
}

func (g *game) receiveDropped(files fs.FS) {
	data, err := readFirst(files)
	g.post(func() {
		if err != nil {
			g.stage.Toast(text.T("That could not be read: {cause}.", text.Cause(err)))
		} else {
			g.stage.Receive(data)
		}
	})
}

func readFirst(files fs.FS) ([]byte, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	return readLimited(files.Open(entries[0].Name()))
}

// largestFile is enough of a file to tell that it is over a backup's limit, even in UTF-16.
const largestFile = 2*backup.MaxBytes + 16

func readLimited(file io.ReadCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(plaintext.NewReader(io.LimitReader(file, largestFile)))
}
