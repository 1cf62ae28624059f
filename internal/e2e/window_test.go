package e2e

import (
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/playtest"
)

// desktop is an X server that the window exactly fills.
type desktop struct {
	*testing.T
	env     []string
	folder  string
	xdotool string
}

func newDesktop(t *testing.T) desktop {
	d := desktop{T: t, folder: t.TempDir(), xdotool: need(t, "xdotool")}
	display := launchServer(t, exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "800x600x24", "-fbdir", d.folder))
	// With no sound server's address and an empty ALSA configuration, there is no sound device.
	d.env = []string{"DISPLAY=:" + display, "HOME=" + d.folder, "PYRAMIDS_HOME=" + d.folder, "ALSA_CONFIG_PATH=" + os.DevNull}
	return d
}

func (d desktop) do(script string, args ...any) {
	d.Helper()
	cmd := exec.Command(d.xdotool, strings.Fields(fmt.Sprintf(script, args...))...)
	cmd.Env = d.env
	check(d.T, cmd.Run())
}

// showsIvory reads the server's frame buffer, an XWD file, for a card's bright stock.
func (d desktop) showsIvory(at geom.Vec) bool {
	xwd, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	check(d.T, err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
	pixel := xwd[field(0)+12*field(19)+int(at.Y)*field(12)+4*int(at.X):]
	return min(pixel[0], pixel[1], pixel[2]) > 200
}

func TestTheRealWindowPlaysWithNoSoundDevice(t *testing.T) {
	d := newDesktop(t)
	twin := playtest.New(image.Pt(800, 600), playtest.Mouse)
	twin.Open(`{"format":1,"game":"solitaire","deal":1}`)
	from, to := twin.Where("three of clubs"), twin.Where("ten of spades")
	corner := twin.Find("three of clubs").Bounds().At(0.2, 0.85)

	game := exec.Command(compile(t, "."), "play", "solitaire", "--deal", "1")
	game.Env = d.env
	launch(t, game)
	eventually(t, "the deal", func() bool { return d.showsIvory(corner) })
	d.do("search --sync --name ^Pyramids$ windowfocus --sync")

	d.do("mousemove %.0f %.0f mousedown 1", from.X, from.Y)
	eventually(t, "the card to be lifted", func() bool {
		d.do("sleep 0.5 mousemove %.0f %.0f", to.X, to.Y)
		return !d.showsIvory(corner)
	})
	d.do("mouseup 1")
	target := twin.Find("ten of spades").Bounds().At(0.5, 0.62)
	eventually(t, "the pair to go", func() bool { return !d.showsIvory(target) && !d.showsIvory(corner) })
	d.do("key ctrl+z")
	eventually(t, "undo", func() bool { return d.showsIvory(corner) })
}

func TestWithNoDisplayTheGameSaysSo(t *testing.T) {
	need(t, "Xvfb") // only where windows come from X
	game := exec.Command(compile(t, "."))
	game.Env = []string{"PYRAMIDS_HOME=" + t.TempDir()}
	if out, _ := game.CombinedOutput(); game.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "no display") {
		t.Errorf("status %d: %s", game.ProcessState.ExitCode(), out)
	}
}
