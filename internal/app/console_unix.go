//go:build unix

package app

import "os/exec"

func withoutConsole(command *exec.Cmd) *exec.Cmd { return command }
