package system

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
)

var weighed = flag.String("weigh", "", "for BenchmarkFirstVisit: web folders, or addresses of servers, with commas between")

// scales adds up the bodies of responses, as they are sent.
type scales struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (s scales) Write(data []byte) (int, error) {
	s.sent.Add(int64(len(data)))
	return s.ResponseWriter.Write(data)
}

// BenchmarkFirstVisit weighs what a browser in Russian, the largest language, is sent: by its first screen,
// by the time that it can play offline, and in all. Chromium takes Brotli on loopback as it does over HTTPS.
func BenchmarkFirstVisit(b *testing.B) {
	if *weighed == "" {
		*weighed = builtSite(b).folder
	}
	for place := range strings.SplitSeq(*weighed, ",") {
		host := http.FileServer(http.Dir(place))
		if address, err := url.Parse(place); err == nil && address.Host != "" {
			host = httputil.NewSingleHostReverseProxy(address)
		}
		b.Run(place, func(b *testing.B) { weighVisit(b, host) })
	}
}

func weighVisit(b *testing.B, host http.Handler) {
	const longerThanThePause = 25 * time.Second // after which the page has the worker keep the rest
	var sent atomic.Int64
	report := func(unit string) { b.ReportMetric(float64(sent.Load())/1e6, unit) }
	started := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "worker.js") {
			<-started
		}
		host.ServeHTTP(scales{w, &sent}, r)
	}))
	b.Cleanup(server.Close)
	tab := newTab(b, small, playtest.Mouse)
	tab.inject(`Object.defineProperty(navigator, "languages", {value: ["ru"]})`)
	check(b, chromedp.Do(tab.ctx, chromedp.Navigate(server.URL)))
	func() {
		defer close(started)
		tab.holds("the first screen", "heard.length")
		report("MB-first-screen")
	}()
	tab.holds("the worker", `navigator.serviceWorker.controller?.state == "activated"`)
	report("MB-offline")
	time.Sleep(longerThanThePause)
	report("MB-in-all")
	b.ReportMetric(0, "ns/op")
}
