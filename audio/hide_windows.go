package audio

import (
	"os/exec"
	"syscall"
)

// hideWindow keeps the child from flashing a console.
func hideWindow(child *exec.Cmd) {
	const createNoWindow = 0x08000000
	child.SysProcAttr = &syscall.SysProcAttr{HideWindow: true, CreationFlags: createNoWindow}
}
