package e2e

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pyramids/internal/playtest"
)

// host serves the site under a sub-path, through a function that may alter or withhold each file.
func (s site) host(t *testing.T, send func(w http.ResponseWriter, name string, data []byte)) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, ok := strings.CutPrefix(r.URL.Path, "/games/pyramids/")
		if !ok {
			_, _ = io.WriteString(w, `<!doctype html><body style="margin:0"><iframe src="games/pyramids/" style="width:100vw;height:100vh;border:0;display:block"></iframe>`)
			return
		}
		if name == "" {
			name = "index.html"
		}
		data, err := os.ReadFile(filepath.Join(s.folder, strings.Replace(name, "pyramids-next-", "pyramids-", 1)))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", map[string]string{".html": "text/html", ".js": "text/javascript"}[path.Ext(name)])
		send(w, name, data)
	}))
	t.Cleanup(server.Close)
	return server
}

func (s site) carelessHost(t *testing.T) {
	for _, unpacks := range []bool{false, true} {
		server := s.host(t, func(w http.ResponseWriter, name string, data []byte) {
			if path.Ext(name) == ".gz" {
				w.Header().Set("Content-Type", "text/plain")
				w.Header().Set("X-Content-Type-Options", "nosniff")
				if unpacks {
					w.Header().Set("Content-Encoding", "gzip")
				}
			}
			_, _ = w.Write(data)
		})
		b := newTab(t, laptop, playtest.Mouse)
		b.visit(server.URL) // in a frame
		b.Tap("Not now", "Solitaire rules")
		b.hears("Card values", 1)
	}
}

func (s site) offline(t *testing.T) {
	var next, down atomic.Bool
	server := s.host(t, func(w http.ResponseWriter, name string, data []byte) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		if next.Load() && path.Ext(name) != ".gz" { // a later release: another page, cache and game file
			data = bytes.ReplaceAll(data, []byte(`"pyramids-`+s.gameHash(t)), []byte(`"pyramids-next-`+s.gameHash(t)))
			data = bytes.ReplaceAll(data, []byte(`prefix + "`), []byte(`prefix + "next`))
		}
		_, _ = w.Write(data)
	})
	b, url := newTab(t, laptop, playtest.Mouse), server.URL+"/games/pyramids/"
	for _, release := range []bool{false, true} {
		next.Store(release)
		down.Store(false)
		b.visit(url)
		eventually(t, "the release to be kept", func() bool {
			names := evaluate[[]string](b, `navigator.serviceWorker.ready.then(() => caches.keys())`)
			return len(names) == 1 && strings.Contains(names[0], "next") == release && evaluate[bool](b, `!!navigator.serviceWorker.controller`)
		})
		down.Store(true)
		b.visit(url)
		b.Tap("Solitaire rules")
		b.hears("Card values", 1)
		if got := evaluate[bool](b, `performance.getEntriesByType("resource").some(e => e.name.includes("pyramids-next-"))`); got != release {
			t.Errorf("ran the later release: %v", got)
		}
	}
	down.Store(false)
	problems, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, struct{}{})
	check(t, err)
	for _, problem := range problems.InstallabilityErrors {
		t.Errorf("cannot be installed: %s", problem.ErrorID)
	}
}

func (s site) gameHash(t *testing.T) string {
	games, _ := filepath.Glob(filepath.Join(s.folder, "*.wasm.gz"))
	if len(games) != 1 {
		t.Errorf("the site has the games %q", games)
		return ""
	}
	return strings.TrimPrefix(filepath.Base(games[0]), "pyramids-")
}

func (s site) failures(t *testing.T) {
	cutShort := s.host(t, func(w http.ResponseWriter, name string, data []byte) {
		if path.Ext(name) == ".gz" {
			data = data[:len(data)/2]
		}
		_, _ = w.Write(data)
	})
	for want, c := range map[string]struct{ url, script string }{
		"could not be downloaded": {cutShort.URL + "/games/pyramids/", ""},
		"needs WebGL 2":           {s.url, `HTMLCanvasElement.prototype.getContext = () => null`},
		"something went wrong":    {s.url, `Element.prototype.append = () => { throw new Error("broken") }`},
	} {
		t.Run(want, func(t *testing.T) {
			b := newTab(t, phone, playtest.Touch)
			b.inject(c.script)
			check(t, chromedp.Do(b.ctx, chromedp.Navigate(c.url)))
			eventually(t, "the message", func() bool {
				return strings.Contains(evaluate[string](b, `document.getElementById("curtain").innerText`), want)
			})
			if logged := evaluate[bool](b, `!!localStorage["pyramids/log.txt"]`); logged != (want == "something went wrong") {
				t.Errorf("logged: %v", logged)
			}
		})
	}
}
