package site

import (
	"archive/zip"
	"cmp"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const game = "pyramids-0123456789ab.wasm.gz"

// release is a site whose every file holds the same words.
func release(t *testing.T, words string) site {
	var zipped strings.Builder
	w := zip.NewWriter(&zipped)
	for _, name := range []string{pageName, "worker.js", "manifest.json", "title.png", "LICENCES.txt", game, game + brotliType} {
		entry, err := w.Create(name)
		if err == nil {
			_, err = io.WriteString(entry, name+"<head></head>"+words)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	closeErr := w.Close()
	s, err := unzip(zipped.String())
	if err := cmp.Or(closeErr, err); err != nil {
		t.Fatal(err)
	}
	return s
}

func ask(s site, method, path, etag string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, path, nil), httptest.NewRecorder()
	r.Header.Set("If-None-Match", etag)
	s.ServeHTTP(w, r)
	return w
}

func TestAPlainBuildCarriesNoWebGame(t *testing.T) {
	if Handler() != nil {
		t.Error("a built game has been left in the source")
	}
}

func TestEachFileIsServedUnderAnyPrefix(t *testing.T) {
	s := release(t, "one")
	for name, want := range map[string]struct {
		kind, caching string
		marked        bool
	}{
		"":              {"text/html", "no-cache", true},
		"index.html":    {"text/html", "no-cache", true},
		"worker.js":     {"text/javascript", "no-cache", false},
		"manifest.json": {"application/manifest+json", "no-cache", false},
		"title.png":     {"image/png", "no-cache", false},
		"LICENCES.txt":  {"text/plain", "no-cache", false},
		game:            {"application/gzip", "immutable", false},
	} {
		for _, prefix := range []string{"/", "/games/pyramids/"} {
			w := ask(s, http.MethodGet, prefix+name, "")
			header, body := w.Header(), w.Body.String()
			if w.Code != http.StatusOK || !strings.HasSuffix(body, "one") || strings.Contains(body, serverMark) != want.marked {
				t.Errorf("%s%s answers %d: %s", prefix, name, w.Code, body)
			}
			if !strings.HasPrefix(header.Get("Content-Type"), want.kind) || !strings.Contains(header.Get("Cache-Control"), want.caching) ||
				header.Get("X-Content-Type-Options") != "nosniff" {
				t.Errorf("%s%s has %v", prefix, name, header)
			}
		}
	}
}

func TestThePageIsSentAgainOnlyOnceItHasChanged(t *testing.T) {
	etag := ask(release(t, "one"), http.MethodGet, "/", "").Header().Get("ETag")
	for words, want := range map[string]int{"one": http.StatusNotModified, "two": http.StatusOK} {
		if got := ask(release(t, words), http.MethodGet, "/", etag).Code; got != want {
			t.Errorf("release %s answers %d", words, got)
		}
	}
}

func TestBrotliGoesOnlyToThoseWhoTakeIt(t *testing.T) {
	s := release(t, "one")
	plainTag := ask(s, http.MethodGet, "/"+game, "").Header().Get("ETag")
	for offered, want := range map[string]bool{
		"gzip, deflate, br, zstd": true, "BR;q=0.5": true, "": false, "gzip, deflate": false, "br; q=0.0, gzip": false, "brotli": false,
	} {
		r, w := httptest.NewRequest(http.MethodGet, "/"+game, nil), httptest.NewRecorder()
		r.Header.Set("Accept-Encoding", offered)
		s.ServeHTTP(w, r)
		header := w.Header()
		if strings.HasPrefix(w.Body.String(), game+brotliType) != want || (header.Get("Content-Encoding") == "br") != want ||
			(header.Get("ETag") != plainTag) != want || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q gets %v: %s", offered, header, w.Body)
		}
	}
}

func TestNothingElseIsServed(t *testing.T) {
	s := release(t, "one")
	for _, path := range []string{"/socket", "/healthz", "/../site.go", "/" + game + brotliType, "/pyramids-ffffffffffff.wasm.gz"} {
		if w := ask(s, http.MethodGet, path, ""); w.Code != http.StatusNotFound || w.Header().Get("Cache-Control") != "" {
			t.Errorf("%s answers %d with %v", path, w.Code, w.Header())
		}
	}
	if got := ask(s, http.MethodPost, "/", "").Code; got != http.StatusMethodNotAllowed {
		t.Errorf("a POST answers %d", got)
	}
}

func TestThePageIsGzippedWithItsMark(t *testing.T) {
	r, w := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
	r.Header.Set("Accept-Encoding", "br, gzip")
	release(t, "one").ServeHTTP(w, r)
	unpacked, err := gzip.NewReader(w.Body)
	if err != nil {
		t.Fatal(err)
	}
	if page, _ := io.ReadAll(unpacked); !strings.Contains(string(page), serverMark) || w.Header().Get("Content-Encoding") != "gzip" {
		t.Errorf("%s, with %v", page, w.Header())
	}
}
