// Package cli reads the command line, and runs the commands that need no window.
package cli

import (
	"fmt"
	"io"
	"runtime/debug"
)

// Program is one run of the command, with its connections to the outside.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	// Window runs the game until the player closes it.
	Window func(Launch) error
}

// wrongCall is a mistake in the arguments, as opposed to one in the input.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

func (p Program) answer(line string) error {
	_, err := io.WriteString(p.Out, line+"\n")
	return err
}

// version is set by the linker in packaged builds.
var version string

// Version names the commit that this program was built from.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return "(development build)"
}
