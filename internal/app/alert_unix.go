//go:build unix

package app

import (
	"os"
	"os/exec"
)

// alert starts whichever message box the system has, unless a terminal or another program is reading our errors.
// The message is only ever an argument, so nothing in it can be taken for a script or for markup.
func alert(message string) {
	stderr, err := os.Stderr.Stat()
	null, _ := os.Stat(os.DevNull)
	if err == nil && stderr.Mode()&(os.ModeCharDevice|os.ModeNamedPipe) != 0 && !os.SameFile(stderr, null) {
		return
	}
	for _, box := range [][]string{
		{"osascript", "-e", "on run argv", "-e", `display alert "Pyramids" message (item 1 of argv)`, "-e", "end run"},
		{"zenity", "--error", "--no-markup", "--title=Pyramids", "--text"},
		{"kdialog", "--title", "Pyramids", "--error"},
		{"xmessage", "-center"},
	} {
		if exec.Command(box[0], append(box[1:], message)...).Start() == nil {
			return
		}
	}
}
