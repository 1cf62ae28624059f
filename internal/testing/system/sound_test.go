//go:build unix

package system

import (
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"pyramids/internal/testing/playtest"
)

// loudest is the peak of a file of 16-bit samples.
func loudest(path string) (peak int16) {
	data, _ := os.ReadFile(path)
	for ; len(data) >= 2; data = data[2:] {
		peak = max(peak, int16(binary.LittleEndian.Uint16(data)))
	}
	return peak
}

// listenToSound gives the desktop a sound server, and records what that plays.
func (d *desktop) listenToSound() (server *exec.Cmd, recording string) {
	socket, recording := filepath.Join(d.folder, "sound"), filepath.Join(d.folder, "recording")
	d.env = append(d.env, "PULSE_SERVER=unix:"+socket, "XDG_RUNTIME_DIR="+d.folder)
	server = exec.Command(need(d, "pulseaudio"), "-n", "--exit-idle-time=-1", "--log-level=error",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket, "-L", "module-null-sink")
	server.Env = d.env
	launch(d, server)
	eventually(d, "the sound server", func() bool {
		ask := exec.Command(need(d, "pactl"), "get-sink-mute", "null")
		ask.Env = d.env
		return ask.Run() == nil
	})
	out, err := os.Create(recording)
	check(d, err)
	d.Cleanup(func() { _ = out.Close() })
	recorder := exec.Command(need(d, "parec"), "--device=null.monitor", "--format=s16le", "--latency-msec=100")
	recorder.Env, recorder.Stdout = d.env, out
	launch(d, recorder)
	return server, recording
}

func TestSoundReachesADeviceAndLosingItLosesNoGame(t *testing.T) {
	d := newDesktop(t)
	server, recording := d.listenToSound()

	twin := playtest.New(image.Pt(800, 600), playtest.Mouse)
	twin.Open(`{"format":1,"game":"solitaire","deal":1}`)
	game := d.command("play", "solitaire", "--deal", "1")
	game.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that its second process can be ended too
	launch(t, game)
	t.Cleanup(func() { _ = syscall.Kill(-game.Process.Pid, syscall.SIGKILL) })
	eventually(t, "a move, and a sound louder than the music", func() bool {
		d.press("d")
		return len(d.saved().Moves) > 0 && loudest(recording) > 4000
	})

	check(t, server.Process.Kill())
	corner := twin.Find("three of clubs").Bounds().At(0.2, 0.85)
	eventually(t, "the table to go", func() bool { return !d.showsIvory(corner) })
	eventually(t, "the game to be continued", func() bool {
		d.press("Return")
		return d.showsIvory(corner)
	})
	if len(d.saved().Moves) == 0 {
		t.Error("the moves were lost")
	}
}
