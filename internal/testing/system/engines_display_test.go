//go:build linux

package system

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// xScreen is small, since every pixel is drawn in software.
var xScreen = image.Pt(800, 600)

// xSession is an X server with a window manager, a clipboard and an empty home.
type xSession struct {
	t     testing.TB
	size  image.Point
	home  string
	env   []string
	frame []byte // the screen's pixels
}

// bareWindows has Openbox maximise each main window, without a frame, and take no keys or clicks for itself.
//
//nolint:misspell // its spelling
const bareWindows = `<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application type="normal"><decor>no</decor><maximized>yes</maximized><focus>yes</focus></application>
</applications></openbox_config>`

func newXSession(t testing.TB, size image.Point) xSession {
	server, manager := need(t, "Xvfb"), need(t, "openbox")
	need(t, "xdotool")
	need(t, "xclip")
	x := xSession{t: t, size: size, home: t.TempDir()}
	screen := fmt.Sprintf("%dx%dx24", size.X, size.Y)
	xvfb := exec.Command(server, "-displayfd", "1", "-noreset", "-screen", "0", screen, "-fbdir", x.home)
	xvfb.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} // if the tests are killed, its going ends the browser
	display := launchServer(t, xvfb)
	x.frame = mapScreen(t, filepath.Join(x.home, "Xvfb_screen0"))
	x.env = []string{
		"DISPLAY=:" + display, "HOME=" + x.home, "XDG_RUNTIME_DIR=" + x.home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory",
		"ALSA_CONFIG_PATH=" + os.DevNull, "MOZ_CRASHREPORTER_DISABLE=1",
	}
	config, ready := filepath.Join(x.home, "openbox.xml"), filepath.Join(x.home, "ready")
	check(t, os.WriteFile(config, []byte(bareWindows), 0o600))
	x.start(exec.Command(manager, "--sm-disable", "--config-file", config, "--startup", "touch '"+ready+"'"))
	eventually(t, "the window manager", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
	return x
}

// start runs a program, and all that it starts, until the test ends. Its output is shown if the test fails.
func (x xSession) start(cmd *exec.Cmd) {
	log, err := os.CreateTemp(x.home, "log")
	check(x.t, err)
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = x.env, log, log, &syscall.SysProcAttr{Setpgid: true}
	check(x.t, cmd.Start())
	x.t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
		_ = log.Close()
		if out, _ := os.ReadFile(log.Name()); x.t.Failed() && len(out) > 0 {
			x.t.Logf("%s ended with: %s", filepath.Base(cmd.Path), out[max(0, len(out)-1000):])
		}
	})
}

func (x xSession) run(program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = x.env
	out, err := cmd.Output()
	return string(out), err
}

// do sends real input, written as for xdotool.
func (x xSession) do(input ...string) {
	x.t.Helper()
	_, err := x.run("xdotool", input...)
	check(x.t, err)
}

// pasted is the clipboard's text, if it has any.
func (x xSession) pasted() string {
	text, _ := x.run("xclip", "-selection", "clipboard", "-out")
	return text
}

func (x xSession) copy(text string) {
	owner := exec.Command("xclip", "-selection", "clipboard", "-quiet")
	owner.Stdin = strings.NewReader(text)
	x.start(owner)
	eventually(x.t, "the clipboard to be filled", func() bool { return x.pasted() == text })
}

// mapScreen gives the pixels of the server's frame buffer, an XWD file. They change as the screen does.
func mapScreen(t testing.TB, path string) []byte {
	file, err := os.Open(path)
	check(t, err)
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	check(t, err)
	xwd, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	check(t, err)
	t.Cleanup(func() { check(t, syscall.Munmap(xwd)) })
	field := func(i int) int { return int(binary.BigEndian.Uint32(xwd[4*i:])) }
	return xwd[field(0)+12*field(19):]
}

// pixels copies an area of the screen, with four bytes for each.
func (x xSession) pixels(area image.Rectangle) (copied []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copied = append(copied, x.frame[4*(y*x.size.X+area.Min.X):][:4*area.Dx()]...)
	}
	return copied
}

func (x xSession) picture() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: x.size})
	for i := 0; i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i:], []byte{x.frame[i+2], x.frame[i+1], x.frame[i], 255})
	}
	return picture
}

// photograph keeps the whole screen as a file.
func (x xSession) photograph(path string) {
	var file bytes.Buffer
	check(x.t, png.Encode(&file, x.picture()))
	check(x.t, os.WriteFile(path, file.Bytes(), 0o600))
}
