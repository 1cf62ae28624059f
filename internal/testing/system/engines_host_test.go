//go:build linux

package system

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"pyramids/internal/geom"
)

//go:embed testdata/report.js
var reportScript string

// pageReport is what report.js sees. Lengths are in CSS pixels, but for the canvas's.
type pageReport struct {
	Load, Message                       string // Load differs each time that the page is loaded
	Errors, Heard                       []string
	Quiet                               float64
	Pointer                             geom.Vec
	Releases, Results                   int
	Width, Height                       int
	Ratio                               float64
	Canvas                              image.Point
	Ready, Focused, Fullscreen, Audible bool
	Editing                             bool
	Field                               string // the text being edited
}

// reportingHost serves the built page under a sub-path, with scripts added that report back.
type reportingHost struct {
	game, framed string // the page's address, and that of a page of another origin which frames it
	reports      chan pageReport
}

func newReportingHost(t *testing.T, settings string) reportingHost {
	const subPath = "/games/pyramids/"
	folder, h := builtSite(t).folder, reportingHost{reports: make(chan pageReport)}
	page, err := os.ReadFile(filepath.Join(folder, "index.html"))
	check(t, err)
	page = withReports(page, settings)

	routes := http.NewServeMux()
	routes.Handle(subPath, http.StripPrefix(subPath, http.FileServer(http.Dir(folder))))
	for _, name := range []string{"{$}", "index.html"} {
		routes.HandleFunc(subPath+name, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) })
	}
	routes.HandleFunc("POST /report", func(_ http.ResponseWriter, r *http.Request) { h.receive(t, r) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	h.game = server.URL + subPath

	framer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><title>A page with a game on it</title><body style="margin:0;background:#ccc">
<iframe src=%q allowfullscreen style="position:fixed;left:70px;top:30px;width:700px;height:450px;border:0"></iframe>`, h.game)
	}))
	t.Cleanup(framer.Close)
	h.framed = framer.URL
	return h
}

// withReports adds to the page the scripts that report back, and settings for a browser that has none.
func withReports(page []byte, settings string) []byte {
	const backupOffered = `if (top !== self) localStorage["pyramids/reminder.txt"] = "9999-01-01T00:00:00Z";` // the twin gets no such offer
	added := fmt.Appendf(nil, `<script>localStorage["pyramids/settings.json"] ??= %q; %s %s %s %s</script><script>`, settings, backupOffered, setClock, eavesdrop, reportScript)
	return bytes.Replace(page, []byte("<script>"), added, 1)
}

// receive holds a report until the test looks at it.
func (h reportingHost) receive(t *testing.T, r *http.Request) {
	var report pageReport
	if body, err := io.ReadAll(r.Body); err == nil && json.Unmarshal(body, &report) == nil {
		select {
		case h.reports <- report:
		case <-r.Context().Done():
		case <-t.Context().Done():
		}
	}
}
