package system

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// built is what has been built for this run of the tests. All of them share it, so none may alter it.
var built struct {
	folder   string
	programs sync.Map // for each package, a function that gives its program
}

// builtAlready gives a copy of this program the folder in which the game has been built.
const builtAlready = "PYRAMIDS_TEST_BUILT"

func TestMain(m *testing.M) {
	if built.folder = os.Getenv(builtAlready); built.folder != "" {
		buildGame = func() error { return nil }
		m.Run()
		return
	}
	var err error
	if built.folder, err = os.MkdirTemp("", "pyramids-system"); err != nil {
		panic(err)
	}
	m.Run()
	_ = os.RemoveAll(built.folder)
}

// compile builds one of the project's tools once, without cgo.
func compile(t testing.TB, pkg string) string {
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

// buildGame builds the web page, and the program that carries it, once.
var buildGame = sync.OnceValue(func() error {
	builder, err := compileOnce("./build")
	if err != nil {
		return err
	}
	build := exec.Command(builder, "-o", built.folder, "program")
	build.Dir = projectRoot
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, out)
	}
	return nil
})

// builtProgram is the desktop game as it is shipped, with the web page in it.
func builtProgram(t testing.TB) string {
	t.Helper()
	check(t, buildGame())
	return filepath.Join(built.folder, "pyramids.exe")
}

// site is the built web page: its folder, and its address.
type site struct{ folder, url string }

// builtSite is the web page on a static host.
func builtSite(t testing.TB) site {
	t.Helper()
	check(t, buildGame())
	folder := filepath.Join(built.folder, "web")
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	t.Cleanup(host.Close)
	return site{folder, host.URL + "/"}
}
