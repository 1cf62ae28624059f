//go:build !js

package app

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"pyramids/scenes"
)

// choosers are programs that ask for a file and print its path. Each system has its own, and Linux has two.
var choosers = map[string][][]string{
	"darwin": {{"osascript", "-e", "POSIX path of (choose file)"}},
	"windows": {{
		"powershell", "-NoProfile", "-STA", "-Command",
		"[Console]::OutputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Windows.Forms; " +
			"$d = New-Object Windows.Forms.OpenFileDialog; if ($d.ShowDialog() -eq 'OK') { $d.FileName }",
	}},
	"linux": {{"zenity", "--file-selection"}, {"kdialog", "--getopenfilename"}},
}

func (g *game) ChooseFile(done func([]byte, error)) {
	go func() {
		path, err := choosePath(choosers)
		if path == "" && err == nil {
			return
		}
		var data []byte
		if err == nil {
			data, err = readLimited(os.Open(path))
		}
		g.post(func() { done(data, err) })
	}()
}

// choosePath gives no path and no error if the player cancels.
func choosePath(choosers map[string][][]string) (string, error) {
	for _, chooser := range choosers[runtime.GOOS] {
		out, err := withoutConsole(exec.Command(chooser[0], chooser[1:]...)).Output()
		if _, cancelled := errors.AsType[*exec.ExitError](err); err == nil || cancelled {
			return strings.Trim(string(out), "\r\n\ufeff"), nil
		}
	}
	return "", scenes.ErrNoChooser
}
