//go:build !windows && !js

package audio

import "os/exec"

// hideWindow does nothing: only Windows gives a child a console.
func hideWindow(*exec.Cmd) {}
