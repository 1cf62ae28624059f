package system

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"pyramids/internal/testing/playtest"
)

// servedSite is the web page as `pyramids serve` gives it, with a way to stop that server.
func servedSite(t *testing.T) (s site, stop func()) {
	s = builtSite(t)
	server := exec.Command(builtProgram(t), "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	server.Env, server.Stderr = append(os.Environ(), "PYRAMIDS_HOME="+t.TempDir()), t.Output()
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	stop = sync.OnceFunc(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	s.url = strings.TrimSpace(strings.TrimPrefix(line, "listening on ")) + "/games/pyramids/"
	return s, stop
}

func TestThePageKnowsItsServerEvenOffline(t *testing.T) {
	const marked = `!!document.querySelector("meta[name=pyramids-server]")`
	const healthy = `fetch("healthz").then(answer => answer.ok, () => false)`
	b := newTab(t, small, playtest.Mouse)
	b.excused = "ERR_CONNECTION_REFUSED|when fetching the script" // the browser looks for a newer worker
	s, stop := servedSite(t)
	b.visit(s.url)
	b.keeps(s)
	if !evaluate[bool](b, marked) || !evaluate[bool](b, healthy) {
		t.Error("the page does not find its server")
	}
	stop()
	b.visit(s.url)
	if !evaluate[bool](b, marked) {
		t.Error("the kept page has forgotten its server")
	}
	if evaluate[bool](b, healthy) {
		t.Error("the worker answers for a server that has stopped")
	}
	b.visit(builtSite(t).url)
	if evaluate[bool](b, marked) {
		t.Error("a static host's page thinks that it has a server")
	}
}
