package system

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pyramids/internal/geom"
	"pyramids/internal/local"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
)

// desktop is an X server, and a home whose stored settings ask for a window of 800×600.
type desktop struct {
	testing.TB
	env     []string
	folder  string
	xdotool string
}

func newDesktop(t testing.TB) desktop {
	d := desktop{TB: t, folder: t.TempDir(), xdotool: need(t, "xdotool")}
	display := launchServer(t, exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "800x700x24", "-fbdir", d.folder))
	// With no sound server's address and an empty ALSA configuration, there is no sound device.
	d.env = []string{"DISPLAY=:" + display, "HOME=" + d.folder, "PYRAMIDS_HOME=" + d.folder, "ALSA_CONFIG_PATH=" + os.DevNull}
	check(t, os.WriteFile(filepath.Join(d.folder, "settings.json"), []byte(`{"format":1,"window":{"width":800,"height":600}}`), 0o600))
	return d
}

func (d desktop) command(args ...string) *exec.Cmd {
	game := exec.Command(builtProgram(d.TB), args...)
	game.Env = d.env
	return game
}

func (d desktop) do(script string, args ...any) {
	d.Helper()
	ctx, cancel := context.WithTimeout(d.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, d.xdotool, strings.Fields(fmt.Sprintf(script, args...))...)
	cmd.Env = d.env
	check(d.TB, cmd.Run())
}

func (d desktop) focus() {
	d.do("search --sync --onlyvisible --name ^Pyramids$ windowmove 0 0 windowfocus")
}

func (d desktop) press(key string) {
	d.focus()
	d.do("key %s sleep 0.6", key)
}

// showsIvory looks for a card's bright stock.
func (d desktop) showsIvory(at geom.Vec) bool { return d.brightness(at) > 200 }

// brightness is a pixel's weakest channel, from the server's frame buffer, an XWD file.
func (d desktop) brightness(at geom.Vec) byte {
	xwd, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	check(d.TB, err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
	pixel := xwd[field(0)+12*field(19)+int(at.Y)*field(12)+4*int(at.X):]
	return min(pixel[0], pixel[1], pixel[2])
}

func TestTheRealWindowPlaysWithNoSoundDevice(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	twin := playtest.New(image.Pt(800, 600), playtest.Mouse)
	twin.Open(`{"format":1,"game":"solitaire","deal":1}`)
	from, to := twin.Where("three of clubs"), twin.Where("ten of spades")
	corner := twin.Find("three of clubs").Bounds().At(0.2, 0.85)

	launch(t, d.command("play", "solitaire", "--deal", "1"))
	eventually(t, "the deal", func() bool {
		d.focus()
		return d.showsIvory(corner)
	})

	d.do("mousemove %.0f %.0f mousedown 1", from.X, from.Y)
	eventually(t, "the card to be lifted", func() bool {
		d.do("sleep 0.5 mousemove %.0f %.0f", to.X, to.Y)
		return !d.showsIvory(corner)
	})
	d.do("mouseup 1")
	target := twin.Find("ten of spades").Bounds().At(0.5, 0.62)
	eventually(t, "the pair to go", func() bool { return !d.showsIvory(target) && !d.showsIvory(corner) })
	// The picture alone can mislead: a card that is still held may cover the target.
	eventually(t, "the move to be saved", func() bool { return slices.Equal(d.saved().Moves, []string{"3c+Ts"}) })
	d.do("key ctrl+z")
	eventually(t, "the undo to be saved", func() bool { return slices.Equal(d.saved().Undone, []string{"3c+Ts"}) })
	d.do("search --name ^Pyramids$ windowsize 700 500")
	eventually(t, "the window's size to be saved", func() bool {
		return store.Open(store.Folder(d.folder), time.Now).Settings.Window.Width == 700
	})
}

func TestAWindowLeftAloneKeepsItsClockAndWakesForAKey(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	launch(t, d.command("play", "solitaire", "--deal", "1"))
	eventually(t, "a move", func() bool {
		d.press("d")
		return len(d.saved().Moves) > 0
	})
	start := d.saved().Seconds
	eventually(t, "the clock to run on", func() bool { return d.saved().Seconds > start+9 })
	moves := len(d.saved().Moves)
	d.do("key d")
	eventually(t, "one more move", func() bool { return len(d.saved().Moves) == moves+1 })
}

func TestWithNoDisplayTheGameSaysSo(t *testing.T) {
	need(t, "Xvfb") // only where windows come from X
	game := exec.Command(builtProgram(t))
	game.Env = []string{"PYRAMIDS_HOME=" + t.TempDir()}
	if out, _ := game.CombinedOutput(); game.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("status %d: %s", game.ProcessState.ExitCode(), out)
	}
}

// saved is the record of the one unfinished game, or an empty one.
func (d desktop) saved() rules.Record {
	saves := store.Open(store.Folder(d.folder), time.Now)
	if games := saves.Games(); len(games) == 1 {
		if game, _, err := local.Load(saves, games[0]); err == nil {
			return game.Record()
		}
	}
	return rules.Record{}
}

func TestAnIdleWindowFollowsAnotherAndTakesNothingBack(t *testing.T) {
	t.Parallel()
	idle := newDesktop(t)
	busy := newDesktop(t) // a display of its own, so that both have the focus and both clocks run
	busy.env = append(busy.env, "PYRAMIDS_HOME="+idle.folder)
	twin := playtest.New(image.Pt(800, 600), playtest.Mouse)
	twin.Open(`{"format":1,"game":"solitaire","deal":1}`)
	three, ten := twin.Where("three of clubs"), twin.Where("ten of spades")
	corner := twin.Find("three of clubs").Bounds().At(0.2, 0.85)

	launch(t, idle.command("play", "solitaire", "--deal", "1"))
	eventually(t, "a move", func() bool {
		idle.press("d")
		return len(idle.saved().Moves) > 0
	})
	launch(t, busy.command("continue"))
	eventually(t, "the second window to continue", func() bool {
		busy.focus()
		return busy.showsIvory(corner)
	})
	eventually(t, "the second window's move", func() bool {
		busy.do("sleep 1 mousemove %.0f %.0f click 1 sleep 0.5 mousemove %.0f %.0f click 1 sleep 1", three.X, three.Y, ten.X, ten.Y)
		return slices.Contains(idle.saved().Moves, "3c+Ts")
	})

	eventually(t, "the first window to follow", func() bool { return !idle.showsIvory(corner) })
	start := idle.saved().Seconds
	eventually(t, "both clocks to be saved", func() bool { return idle.saved().Seconds > start+6 })
	if moves := idle.saved().Moves; !slices.Contains(moves, "3c+Ts") {
		t.Errorf("the one saved game has the moves %v", moves)
	}
}

// showDeal opens a solitaire whose clock has not started, so that nothing on it changes. It gives a point on a card.
func (d desktop) showDeal() (onCard geom.Vec) {
	twin := playtest.New(image.Pt(800, 600), playtest.Mouse)
	twin.Open(`{"format":1,"game":"solitaire","deal":1}`)
	twin.Await("three of clubs")
	twin.Wait(3)
	onCard = twin.Find("three of clubs").Bounds().At(0.2, 0.85)
	d.do("mousemove 799 699") // off the window, where it cannot cause a frame
	launch(d.TB, d.command("play", "solitaire", "--deal", "1"))
	eventually(d.TB, "the deal", func() bool {
		d.focus()
		return d.showsIvory(onCard)
	})
	return onCard
}

func TestAnIdleWindowIsRepaintedWhenUncovered(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	cover := d.command()
	cover.Env = append(slices.Clone(d.env), "PYRAMIDS_HOME="+t.TempDir())
	onCard := d.showDeal()

	launch(t, cover)
	eventually(t, "the window to be covered", func() bool { return !d.showsIvory(onCard) })
	d.do("sleep 12") // for the game to fall asleep, which nothing outside it can see
	check(t, cover.Process.Kill())
	eventually(t, "the window to be repainted", func() bool { return d.showsIvory(onCard) })
}

func TestTheWindowSurvivesAnySize(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	launch(t, d.command())
	d.focus()
	for _, size := range []image.Point{{1, 1}, {1, 600}, {800, 1}, {9, 7}, {700, 500}} {
		d.do("search --name ^Pyramids$ windowsize %d %d sleep 1", size.X, size.Y)
	}
	eventually(t, "the last size to be saved", func() bool {
		return store.Open(store.Folder(d.folder), time.Now).Settings.Window.Width == 700
	})
}
