//go:build linux

package system

import (
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const (
	// inRoom is set for the copy of this program that has a network to itself.
	inRoom                     = "PYRAMIDS_TEST_ROOM"
	hostAddress, phonesAddress = "192.168.77.1", "192.168.77.2"
)

// runInRoom runs this program again, in new namespaces for the network and for mounts.
// The machine's own network is never touched, and all that the copy sets up goes when it ends.
func runInRoom(t testing.TB, output io.Writer, args ...string) {
	t.Helper()
	check(t, buildGame())
	room := exec.Command(need(t, "unshare"), slices.Concat(unshareFlags(t), []string{os.Args[0]}, args)...)
	room.Env = append(os.Environ(), inRoom+"="+t.ArtifactDir(), builtAlready+"="+built.folder, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	room.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	room.Stdout, room.Stderr = output, output
	check(t, room.Run())
}

// unshareFlags takes a user namespace too, where there is no privilege.
func unshareFlags(t testing.TB) []string {
	var refusal []byte
	for _, flags := range [][]string{{"--net", "--mount"}, {"--map-root-user", "--net", "--mount"}} {
		var err error
		if refusal, err = exec.Command(need(t, "unshare"), append(flags, "true")...).CombinedOutput(); err == nil {
			return flags
		}
	}
	t.Skipf("this needs network namespaces, so root or unprivileged user namespaces: %s", refusal)
	return nil
}

// wifi joins this process's namespace, which is the phones', to one for the host. Neither has a route to anywhere else.
type wifi struct {
	t      testing.TB
	holder string // the process that keeps the host's namespace
}

func newWiFi(t testing.TB) wifi {
	holder := exec.Command(need(t, "sleep"), "infinity")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	launch(t, holder)
	w := wifi{t, strconv.Itoa(holder.Process.Pid)}

	// An X server here cannot tell which displays are taken outside, and would replace their sockets.
	const sockets = "/tmp/.X11-unix"
	check(t, os.MkdirAll(sockets, os.ModePerm))
	check(t, syscall.Mount("tmpfs", sockets, "tmpfs", 0, "mode=1777"))

	w.run(w.onPhones("ip", "link", "add", "name", "wlan0", "type", "veth", "peer", "name", "wlan0", "netns", w.holder))
	for address, on := range map[string]func(string, ...string) *exec.Cmd{hostAddress: w.onHost, phonesAddress: w.onPhones} {
		w.run(on("ip", "address", "add", address+"/24", "dev", "wlan0"))
		w.run(on("ip", "link", "set", "wlan0", "up"))
		w.run(on("ip", "link", "set", "lo", "up"))
	}
	return w
}

// limit holds each direction to a rate, written as for tc.
func (w wifi) limit(rate string) {
	shape := strings.Fields("qdisc add dev wlan0 root tbf burst 16kb latency 50ms rate " + rate)
	w.run(w.onHost("tc", shape...))
	w.run(w.onPhones("tc", shape...))
}

func (w wifi) onPhones(program string, args ...string) *exec.Cmd {
	return exec.Command(need(w.t, program), args...)
}

func (w wifi) onHost(program string, args ...string) *exec.Cmd {
	return w.onPhones("nsenter", append([]string{"--net", "--target", w.holder, need(w.t, program)}, args...)...)
}

func (w wifi) run(cmd *exec.Cmd) {
	w.t.Helper()
	if out, err := cmd.CombinedOutput(); err != nil {
		w.t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
}
