//go:build linux

package system

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// virtualPad is a gamepad for one process, on a machine with no uinput. Its devices are pipes, in a /dev that only
// that process sees, and seccomp brings the process's questions about them here. It needs root.
type virtualPad struct {
	testing.TB
	events, joystick *os.File
}

// launchWithPad is launch, with a pad plugged in.
func launchWithPad(t testing.TB, game *exec.Cmd) virtualPad {
	dev := t.TempDir()
	check(t, os.Mkdir(filepath.Join(dev, "input"), 0o700))
	check(t, os.WriteFile(filepath.Join(dev, "null"), nil, 0o600))
	pipe := func(name string) *os.File {
		path := filepath.Join(dev, "input", name)
		check(t, unix.Mkfifo(path, 0o600))
		file, err := os.OpenFile(path, os.O_RDWR, 0)
		check(t, err)
		t.Cleanup(func() { _ = file.Close() })
		return file
	}
	pad := virtualPad{t, pipe("event0"), pipe("js0")}
	started := make(chan error)
	go func() {
		runtime.LockOSThread() // for good, so that the thread ends with its mounts and its filter
		started <- startWithDev(game, dev)
	}()
	check(t, <-started)
	t.Cleanup(func() {
		_ = game.Process.Kill()
		_ = game.Wait()
	})
	return pad
}

func startWithDev(game *exec.Cmd, dev string) error {
	if err := unix.Unshare(unix.CLONE_NEWNS); err != nil {
		return err
	}
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return err
	}
	if err := errors.Join(unix.Mount(os.DevNull, dev+"/null", "", unix.MS_BIND, ""), unix.Mount(dev, "/dev", "", unix.MS_BIND|unix.MS_REC, "")); err != nil {
		return err
	}
	const load, jumpIfEqual = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, unix.BPF_JMP | unix.BPF_JEQ
	const callNumber, secondArgument = 0, 24
	filter := []unix.SockFilter{ // picks out the ioctls of the input subsystem, whose letter is E
		{Code: load, K: callNumber},
		{Code: jumpIfEqual, K: unix.SYS_IOCTL, Jf: 4},
		{Code: load, K: secondArgument},
		{Code: unix.BPF_ALU | unix.BPF_AND, K: 0xff00},
		{Code: jumpIfEqual, K: 'E' << 8, Jf: 1},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_USER_NOTIF},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	listener, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return errno
	}
	go answerAsPad(listener)
	return game.Start()
}

func answerAsPad(listener uintptr) {
	for {
		var question struct { // seccomp_notif
			id        uint64
			thread    uint32
			_         [20]byte
			arguments [6]uint64
		}
		_, _, errno := unix.Syscall(unix.SYS_IOCTL, listener, unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&question)))
		if errno == unix.EINTR {
			continue
		}
		memory, err := os.OpenFile(fmt.Sprintf("/proc/%d/mem", question.thread), os.O_WRONLY, 0)
		if err != nil {
			return // the game has ended
		}
		_, _ = memory.WriteAt(padsAnswer(question.arguments[1]), int64(question.arguments[2]))
		_ = memory.Close()
		success := [3]uint64{question.id} // seccomp_notif_resp
		_, _, _ = unix.Syscall(unix.SYS_IOCTL, listener, unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&success)))
	}
}

const firstPadButton, padButtonX = 0x130, 0x133

// padsAnswer describes a pad with eight buttons and no sticks. Whatever else is asked is all zeros.
func padsAnswer(request uint64) []byte {
	const kindsOfEvent, buttons = 0x20, 0x21
	answer := make([]byte, request>>16&0x3fff)
	switch request & 0xff {
	case kindsOfEvent:
		answer[0] = 1<<unix.EV_KEY | 1<<unix.EV_ABS
	case buttons:
		answer[firstPadButton/8] = 0xff
	}
	return answer
}

// set presses a button with 1, and lets it go with 0.
func (p virtualPad) set(button uint16, value int32) {
	event := struct { // input_event
		_            unix.Timeval
		kind, button uint16
		value        int32
	}{kind: unix.EV_KEY, button: button, value: value}
	check(p.TB, binary.Write(p.events, binary.NativeEndian, event))
	_, err := p.joystick.Write(make([]byte, 8)) // the game does not read what it says
	check(p.TB, err)
}
