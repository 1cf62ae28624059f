package system

import (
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

	"pyramids/internal/testing/playtest"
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
		data, err := os.ReadFile(filepath.Join(s.folder, name))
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
		b.Tap("Not now", "Tutorial", "Solitaire rules")
		b.hears("Card values", 1)
	}
}

// featuresDenied denies all that this browser can deny: by a policy, and by a sandbox that allows only scripts.
func (s site) featuresDenied(t *testing.T) {
	b := newTab(t, small, playtest.Mouse)
	b.excused = "[Pp]ermissions policy|sandboxed"
	policy := evaluate[string](b, `document.featurePolicy.features().map(name => name + "=()").join(", ")`)
	if !strings.Contains(policy, "gamepad=()") {
		t.Fatal("the policy is only", policy)
	}
	server := s.host(t, func(w http.ResponseWriter, _ string, data []byte) {
		w.Header().Set("Permissions-Policy", policy)
		w.Header().Set("Content-Security-Policy", "sandbox allow-scripts")
		w.Header().Set("Access-Control-Allow-Origin", "*")
		_, _ = w.Write(data)
	})
	check(t, chromedp.Do(b.ctx, chromedp.Navigate(server.URL+"/games/pyramids/"+link(t, playtest.WinningDeal))))
	b.holds("the game to start or stop", `heard.length || !retry.hidden`)
	if !evaluate[bool](b, "retry.hidden") {
		t.Fatal(evaluate[string](b, "message.textContent"))
	}
	b.keyDown("d", "KeyD", 0, false)
	b.hears("Drew the", 1)
	b.keyDown("F11", "F11", 0, false)
	b.keyDown("z", "KeyZ", ctrlKey, false)
	b.hears("Undone", 1)
}

func (s site) installedAndEmpty(t *testing.T) {
	b := newTab(t, small, playtest.Mouse)
	b.inject(`navigator.standalone = true`) // as on an iPhone's home screen
	check(t, chromedp.Do(b.ctx, chromedp.Navigate(s.url)))
	b.holds("the first words", "heard.length")
	if heard := evaluate[string](b, `heard.join(" ")`); !strings.Contains(heard, "Nothing is saved here") {
		t.Error("it says only:", heard)
	}
}

func (s site) offline(t *testing.T) {
	var down atomic.Bool
	server := s.host(t, func(w http.ResponseWriter, _ string, data []byte) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		_, _ = w.Write(data)
	})
	b, url := newTab(t, laptop, playtest.Mouse), server.URL+"/games/pyramids/"
	b.visit(url)
	b.keeps(s)
	down.Store(true)
	b.visit(url)
	b.Tap("Tutorial", "Solitaire rules")
	b.hears("Card values", 1)
	down.Store(false)
	problems, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, struct{}{})
	check(t, err)
	for _, problem := range problems.InstallabilityErrors {
		t.Errorf("cannot be installed: %s", problem.ErrorID)
	}
}

// keeps waits until a site's release, and no other, is kept for playing offline.
func (b *tab) keeps(s site) {
	b.Helper()
	games, _ := filepath.Glob(filepath.Join(s.folder, "*.wasm.gz"))
	if len(games) != 1 {
		b.Fatalf("the site has the games %q", games)
	}
	eventually(b.TB, "the release to be kept", func() bool {
		return evaluate[bool](b, `(async () => (await caches.keys()).length == 1 && !!await caches.match("`+filepath.Base(games[0])+`")
			&& navigator.serviceWorker.controller?.state == "activated")()`)
	})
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
			if want == "something went wrong" {
				b.excused = "Go program has already exited" // a listener may outlive the crash that this test causes
			}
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
