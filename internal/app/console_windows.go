package app

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// withoutConsole keeps Windows from opening a console for a program. The program's own windows still show.
func withoutConsole(command *exec.Cmd) *exec.Cmd {
	command.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	return command
}
