//go:build !js

package app

import (
	"os"
	"os/exec"
)

const restartVariable = "PYRAMIDS_RESTARTED"

func restarted() bool { return os.Getenv(restartVariable) != "" }

// restartInSilence runs the game again until the player closes it, and reports whether it could.
// The engine stops for good when its sound device fails, and a process can start it only once.
func restartInSilence() bool {
	program, err := os.Executable()
	if err != nil {
		return false
	}
	again := exec.Command(program)
	again.Env, again.Stderr = append(os.Environ(), restartVariable+"=1"), os.Stderr
	if again.Start() != nil {
		return false
	}
	_ = again.Wait() // it reports its own failures
	return true
}
