package server

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
)

// holdings is what a server has in memory.
type holdings struct{ rooms, origins, goroutines int }

func (w *world) holdings() holdings {
	w.server.mutex.Lock()
	defer w.server.mutex.Unlock()
	return holdings{len(w.server.rooms), len(w.server.origins), runtime.NumGoroutine()}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// passBy has two new people, at a new address, start a game and walk away from it.
func (w *world) passBy(number int) protocol.Code {
	address := fmt.Sprintf("2001:db8:%x::1", number)
	host, other := w.guestAt(address, fmt.Sprint("host", number)), w.guestAt(address, fmt.Sprint("other", number))
	code := host.ok(create("human human", 0)).Table
	host.ok(at(code, protocol.Join))
	other.ok(at(code, protocol.Join))
	host.ok(at(code, protocol.Start))
	host.ok(move(code, 0, host.news().Position.Moves()[0].String()))
	host.quit()
	other.deaf.Store(true)
	return code
}

func TestAnIdleTableLeavesMemoryAndComesBack(t *testing.T) {
	inWorld(t, func(w *world) {
		code := w.passBy(0)
		w.sleep(lingerTime / 2)
		w.check(w.server.loaded(code) != nil, "it left too soon")
		w.sleep(lingerTime)
		w.check(w.server.loaded(code) == nil, "it is still in memory")
		w.check(w.entering("host0", at(code, protocol.Join)).news().N == 1, "it has lost its move")
	})
}

func TestAnHourOfComingAndGoingLeaksNothing(t *testing.T) {
	const gap, mostBytesATable, strays = 10 * time.Second, 200, 5 // the runtime has goroutines that come and go
	onSQLite(t, func(w *world) {
		tables := 0
		churn := func(length time.Duration) (holdings, int) {
			for range length / gap {
				tables++
				w.passBy(tables)
				w.sleep(gap)
			}
			w.check(w.holdings().rooms > 0, "nothing was in memory")
			w.sleep(2 * lingerTime)
			return w.holdings(), liveHeap()
		}
		before, heapBefore := churn(5 * time.Minute)
		after, heapAfter := churn(time.Hour)
		w.check(after.rooms == 0 && after.origins == 0 && after.goroutines <= before.goroutines+strays, "from ", before, " to ", after)
		w.check(heapAfter-heapBefore < tables*mostBytesATable, "the heap grew by ", heapAfter-heapBefore)
	})
}
