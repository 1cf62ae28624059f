package system

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"pyramids/internal/testing/playtest"
)

// nextRelease is a file that makes another program of the game, and lets a test see which is running, or crash it.
const nextRelease = `package main

import "syscall/js"

func init() {
	js.Global().Set("nextRelease", true)
	if js.Global().Get("localStorage").Get("crash").Truthy() {
		panic("this release crashes")
	}
}
`

// buildNextRelease builds the page from a copy of the source with that file in it.
func buildNextRelease(t *testing.T) site {
	source := t.TempDir()
	for _, folder := range []string{"audio", "fonts", "internal", "rules", "scenes", "sprites"} {
		check(t, os.CopyFS(filepath.Join(source, folder), os.DirFS(filepath.Join(projectRoot, folder))))
	}
	for _, name := range []string{"go.mod", "go.sum", "main_js.go"} {
		data, err := os.ReadFile(filepath.Join(projectRoot, name))
		check(t, err)
		check(t, os.WriteFile(filepath.Join(source, name), data, 0o600))
	}
	check(t, os.WriteFile(filepath.Join(source, "next_js.go"), []byte(nextRelease), 0o600))
	build := exec.Command(compile(t, "./build"), "web")
	build.Dir, build.Stderr = source, t.Output()
	check(t, build.Run())
	return site{folder: filepath.Join(source, "dist", "web")}
}

// withGameFile serves a site, but for its game file, which send is given.
func (s site) withGameFile(send func(w http.ResponseWriter, r *http.Request, data []byte)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("If-Modified-Since") // the releases may be a second apart, in either order
		data, err := os.ReadFile(filepath.Join(s.folder, path.Base(r.URL.Path)))
		if err == nil && path.Ext(r.URL.Path) == ".gz" {
			w.Header().Set("Cache-Control", "max-age=3600")
			send(w, r, data)
			return
		}
		http.FileServer(http.Dir(s.folder)).ServeHTTP(w, r)
	}
}

func (s site) upgrade(t *testing.T) {
	next, unstall := buildNextRelease(t), make(chan struct{})
	var host atomic.Value
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { host.Load().(http.Handler).ServeHTTP(w, r) }))
	t.Cleanup(server.Close)
	whole := func(w http.ResponseWriter, _ *http.Request, data []byte) { _, _ = w.Write(data) }
	missing := func(w http.ResponseWriter, _ *http.Request, _ []byte) {
		w.Header().Del("Cache-Control")
		w.WriteHeader(http.StatusNotFound)
	}
	stalled := func(w http.ResponseWriter, r *http.Request, data []byte) {
		_, _ = w.Write(data[:len(data)/2])
		select {
		case <-unstall:
		case <-r.Context().Done():
		}
		panic(http.ErrAbortHandler)
	}
	broken := func(w http.ResponseWriter, _ *http.Request, data []byte) {
		data[len(data)/2]++
		_, _ = w.Write(data)
	}

	host.Store(s.withGameFile(whole))
	b := newTab(t, small, playtest.Mouse)
	b.excused = "status of 404|this release crashes|Go program has already exited" // a listener may outlive the planted crash
	b.visit(server.URL + "/" + link(t, playtest.WinningDeal))
	b.PlayCards("draw draw")
	b.Tap("Menu", "Main menu")
	b.isPastMenu(0)
	b.keeps(s)
	startsKept := func(fault string, send func(http.ResponseWriter, *http.Request, []byte)) {
		t.Log("the next release's game file is", fault)
		host.Store(next.withGameFile(send))
		b.reloadPage()
		b.keeps(s)
	}
	startsKept("missing", missing)
	startsKept("stalled", stalled)
	close(unstall)
	startsKept("broken", broken) // and stays so in the browser's own cache

	host.Store(next.withGameFile(whole))
	evaluate[string](b, `localStorage.crash = "yes"`)
	b.reloadPage()
	b.holds("both releases to be kept", `(await caches.keys()).length == 2 && !(await navigator.serviceWorker.ready).installing`)
	host.Store(http.NotFoundHandler())
	b.reloadPage()

	evaluate[bool](b, `delete localStorage.crash`)
	host.Store(next.withGameFile(whole))
	b.reloadPage()
	b.keeps(next)
	host.Store(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	b.Stage.Settings.Welcomed = true // as the reloads have made it in the browser
	b.visit(server.URL)
	b.Tap("Continue solitaire")
	b.PlayCards("Kc")
	eventually(t, "the saved game to go on", func() bool { return slices.Equal(b.savedMoves(), []int{3}) })
	if !evaluate[bool](b, "!!window.nextRelease") {
		t.Error("the old release is still running")
	}
}
