//go:build linux

package system

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdpio "github.com/chromedp/cdproto/io"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// traceEvent is something that one of Chromium's threads did. Times are in microseconds.
type traceEvent struct {
	Name      string
	Thread    int     `json:"tid"`
	Start     float64 `json:"ts"`
	Length    float64 `json:"dur"`
	Processor float64 `json:"tdur"`
}

func (e traceEvent) end() float64 { return e.Start + e.Length }

// trace is what the browser did during something.
func (b *tab) trace(during func()) []traceEvent {
	categories := []string{"devtools.timeline", "disabled-by-default-devtools.timeline"}
	_, err := chromedp.Call(b.ctx, tracing.Start, tracing.StartParams{
		TransferMode: "ReturnAsStream",
		TraceConfig:  &tracing.TraceConfig{TraceBufferSizeInKb: 500_000, IncludedCategories: categories, ExcludedCategories: []string{"*"}},
	})
	check(b.TB, err)
	during()
	completed := chromedp.Events(b.ctx, tracing.TracingComplete)
	_, err = chromedp.Call(b.ctx, tracing.End, cdp.Empty{})
	check(b.TB, err)
	var file struct{ TraceEvents []traceEvent }
	for complete, err := range completed {
		check(b.TB, err)
		if complete.DataLossOccurred {
			b.Fatal("the trace is incomplete")
		}
		check(b.TB, json.Unmarshal(b.readStream(complete.Stream), &file))
		break
	}
	return file.TraceEvents
}

func (b *tab) readStream(stream cdpio.StreamHandle) (data []byte) {
	for {
		part, err := chromedp.Call(b.ctx, cdpio.Read, cdpio.ReadParams{Handle: stream})
		check(b.TB, err)
		data = append(data, part.Data...)
		if part.EOF {
			return data
		}
	}
}

const animationFrame = "FireAnimationFrame"

var scriptEvents = []string{animationFrame, "EventDispatch", "TimerFire", "FunctionCall", "RunMicrotasks"}

// scriptTimes is the processor time that the page's thread gave to scripts in each frame, with the input and timers that came before it.
func scriptTimes(events []traceEvent) (frames []time.Duration) {
	page := events[slices.IndexFunc(events, func(e traceEvent) bool { return e.Name == animationFrame })].Thread
	events = slices.DeleteFunc(events, func(e traceEvent) bool { return e.Thread != page })
	slices.SortFunc(events, func(a, b traceEvent) int {
		return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.Length, a.Length))
	})
	var spent, countedUntil float64
	var drawn bool
	for _, e := range events {
		switch {
		case e.Name == "RunTask" && drawn:
			frames = append(frames, time.Duration(spent)*time.Microsecond)
			spent, drawn = 0, false
		case slices.Contains(scriptEvents, e.Name) && e.Start >= countedUntil: // and so is not part of another
			spent, countedUntil = spent+e.Processor, e.end()
			drawn = drawn || e.Name == animationFrame
		}
	}
	return frames
}
