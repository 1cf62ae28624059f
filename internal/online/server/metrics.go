package server

import (
	"bytes"
	"fmt"
	"net/http"
	"runtime"
	runtimemetrics "runtime/metrics"
	"slices"
	"sync/atomic"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
)

// commitBounds are the tops of the histogram's buckets. One more bucket takes the rest.
var commitBounds = [...]time.Duration{
	time.Millisecond, 2 * time.Millisecond, 5 * time.Millisecond, 10 * time.Millisecond, 25 * time.Millisecond,
	50 * time.Millisecond, 100 * time.Millisecond, 250 * time.Millisecond, time.Second, 5 * time.Second,
}

// problems are listed from the start, as Prometheus misses the first rise of a new series.
var problems = [...]protocol.Problem{
	protocol.Bad, protocol.Forbidden, protocol.Full, protocol.NoHello, protocol.Illegal, protocol.OverLimit,
	protocol.Stale, protocol.Turn, protocol.Unavailable, protocol.Unknown, protocol.WrongVersion, protocol.Waiting,
}

// metrics are what is counted as it happens. The rest is looked up when it is asked for.
type metrics struct {
	moves      atomic.Int64
	computers  atomic.Int64 // that are thinking, or waiting to
	commits    [len(commitBounds) + 1]atomic.Int64
	commitTime atomic.Int64 // in nanoseconds
	refusals   [len(problems)]atomic.Int64
}

func (m *metrics) refused(problem protocol.Problem) {
	if i := slices.Index(problems[:], problem); i >= 0 {
		m.refusals[i].Add(1)
	}
}

// commit stores a change, and counts it.
func (s *Server) commit(change database.Change) error {
	began := time.Now()
	err := s.config.Database.Append(change)
	took := time.Since(began)
	bucket, _ := slices.BinarySearch(commitBounds[:], took)
	s.metrics.commits[bucket].Add(1)
	s.metrics.commitTime.Add(int64(took))
	for i := range change.Entries {
		if err == nil && change.Entries[i].IsMove() {
			s.metrics.moves.Add(1)
		}
	}
	return err
}

func (s *Server) census() (connections, rooms int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, o := range s.origins {
		connections += o.connections
	}
	return connections, len(s.rooms)
}

// MetricsServer answers GET /metrics, in Prometheus's text format. The caller serves and closes it.
func (s *Server) MetricsServer() *http.Server {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		s.run(func() { _, _ = w.Write(s.exposition()) })
	})
	return &http.Server{Handler: routes, ReadTimeout: headerTime, WriteTimeout: headerTime, IdleTimeout: idleTime, MaxHeaderBytes: longestHeader}
}

func (s *Server) exposition() []byte {
	connections, rooms := s.census()
	thinking, up := len(s.thinkers), 0
	if s.healthyOfLate() {
		up = 1
	}
	heap := []runtimemetrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	runtimemetrics.Read(heap)

	var e exposition
	e.gauge("connections", "Open connections.", connections)
	e.gauge("tables", "Tables in memory.", rooms)
	e.gauge("computers_thinking", "Computers that are choosing a move.", thinking)
	e.gauge("computers_waiting", "Computers that wait for a processor.", max(0, int(s.metrics.computers.Load())-thinking))
	e.gauge("database_up", "1 if the database can be written to.", up)
	e.gauge("goroutines", "Goroutines.", runtime.NumGoroutine())
	e.gauge("heap_bytes", "Memory that objects take.", int(heap[0].Value.Uint64()))
	e.family("moves_total", "counter", "Moves stored, of people and computers.")
	e.line("moves_total %d", s.metrics.moves.Load())
	e.refusals(&s.metrics)
	e.commits(&s.metrics)
	return e.Bytes()
}

type exposition struct{ bytes.Buffer }

func (e *exposition) line(format string, args ...any) {
	_, _ = fmt.Fprintf(e, "pyramids_"+format+"\n", args...)
}

func (e *exposition) family(name, kind, help string) {
	_, _ = fmt.Fprintf(e, "# HELP pyramids_%s %s\n# TYPE pyramids_%[1]s %[3]s\n", name, help, kind)
}

func (e *exposition) gauge(name, help string, value int) {
	e.family(name, "gauge", help)
	e.line("%s %d", name, value)
}

func (e *exposition) refusals(m *metrics) {
	e.family("refusals_total", "counter", "Requests refused, by error.")
	for i, problem := range problems {
		e.line("refusals_total{error=%q} %d", problem, m.refusals[i].Load())
	}
}

func (e *exposition) commits(m *metrics) {
	e.family("commit_seconds", "histogram", "Time to store a change to a table, with its wait.")
	var count int64
	for i, bound := range commitBounds {
		count += m.commits[i].Load()
		e.line(`commit_seconds_bucket{le="%g"} %d`, bound.Seconds(), count)
	}
	count += m.commits[len(commitBounds)].Load()
	e.line(`commit_seconds_bucket{le="+Inf"} %d`, count)
	e.line("commit_seconds_sum %g", time.Duration(m.commitTime.Load()).Seconds())
	e.line("commit_seconds_count %d", count)
}
