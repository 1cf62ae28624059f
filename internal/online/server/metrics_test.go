package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"pyramids/internal/online/database"
	"pyramids/internal/online/protocol"
)

func (w *world) measures(lines ...string) string {
	w.Helper()
	answer := httptest.NewRecorder()
	w.server.MetricsServer().Handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, line := range lines {
		w.check(strings.Contains(answer.Body.String(), "\npyramids_"+line+"\n"), "no ", line, " in ", answer.Body)
	}
	return answer.Body.String()
}

func TestMetricsFollowPlayAndNameNoTable(t *testing.T) {
	onOneServer(t, func(w *world) {
		w.measures("connections 0", "tables 0", "moves_total 0", `refusals_total{error="stale"} 0`, "database_up 1")
		code, p := w.calmGame(0)
		p[0].ok(p[0].choice())
		p[0].gets(protocol.Stale, move(code, 9, "y6@1,1"))
		all := w.measures("tables 1", "moves_total 1", `refusals_total{error="stale"} 1`, "computers_waiting 0")
		w.check(!strings.Contains(all, string(code)) && !strings.Contains(all, "connections 0") && !strings.Contains(all, "seconds_count 0"), all)
		w.db.down.Store(true)
		p[1].gets(protocol.Unavailable, p[1].choice())
		w.measures("moves_total 1", "database_up 0", `refusals_total{error="unavailable"} 1`)
		w.check(w.get("/metrics").Code == http.StatusNotFound, "players can read the metrics")
	})
}

// slowDisk takes 7 ms over a change, and counts its checks.
type slowDisk struct {
	Database
	checks int
}

func (d *slowDisk) Append(database.Change) error {
	time.Sleep(7 * time.Millisecond)
	return nil
}

func (d *slowDisk) Check() error {
	d.checks++
	return nil
}

func TestACommitIsCountedInEveryBucketThatHoldsIt(t *testing.T) {
	onOneServer(t, func(w *world) {
		w.config.Database = &slowDisk{Database: w.db}
		w.restart(0)
		w.must(w.server.commit(database.Change{}))
		w.measures(`commit_seconds_bucket{le="0.005"} 0`, `commit_seconds_bucket{le="0.01"} 1`, `commit_seconds_bucket{le="+Inf"} 1`, "commit_seconds_sum 0.007")
	})
}

func TestAskingAfterHealthWritesOnceASecondAtMost(t *testing.T) {
	onOneServer(t, func(w *world) {
		disk := &slowDisk{Database: w.db}
		w.config.Database = disk
		w.restart(0)
		for range 30 {
			w.check(w.get("/healthz").Code == http.StatusOK)
			w.sleep(checkEvery / 10)
		}
		w.check(disk.checks == 3, disk.checks)
	})
}
