package system

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// built is what has been built for this run of the tests. All of them share it, so none may alter it.
var built struct {
	folder   string
	programs sync.Map // for each package, a function that gives its program
	server   *exec.Cmd
}

func TestMain(m *testing.M) {
	var err error
	if built.folder, err = os.MkdirTemp("", "pyramids-system"); err != nil {
		panic(err)
	}
	m.Run()
	if built.server != nil {
		_ = built.server.Process.Kill()
		_ = built.server.Wait()
	}
	_ = os.RemoveAll(built.folder)
}

// compile builds one of the project's programs once, as it is shipped: without cgo.
func compile(t *testing.T, pkg string) string {
	t.Helper()
	program, err := compileOnce(pkg)
	check(t, err)
	return program
}

func compileOnce(pkg string) (string, error) {
	once, _ := built.programs.LoadOrStore(pkg, sync.OnceValues(func() (string, error) {
		program := filepath.Join(built.folder, "programs", pkg, "program.exe")
		build := exec.Command("go", "build", "-o", program, pkg)
		build.Dir, build.Env = projectRoot, append(os.Environ(), "CGO_ENABLED=0")
		if out, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w\n%s", err, out)
		}
		return program, nil
	}))
	return once.(func() (string, error))()
}

// site is the built web page: its folder, and its address under `go run ./build serve`.
type site struct{ folder, url string }

// builtSite builds and serves the web page once.
func builtSite(t *testing.T) site {
	t.Helper()
	s, err := serveOnce()
	check(t, err)
	return s
}

var serveOnce = sync.OnceValues(func() (site, error) {
	builder, err := compileOnce("./build")
	if err != nil {
		return site{}, err
	}
	server := exec.Command(builder, "-o", built.folder, "serve", "0")
	var complaints strings.Builder
	server.Dir, server.Stderr = projectRoot, &complaints
	out, err := server.StdoutPipe()
	if err != nil {
		return site{}, err
	}
	if err := server.Start(); err != nil {
		return site{}, err
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		err = server.Wait()
		return site{}, fmt.Errorf("building the page: %w\n%s", err, &complaints)
	}
	built.server = server
	words := strings.Fields(line)
	return site{filepath.Join(built.folder, "web"), words[len(words)-1]}, nil
})
