package local

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing/synctest"

	"pyramids/internal/store"
)

// fault makes one in so many of those operations fail which begin as given.
type fault struct {
	start string
	oneIn int
}

// handle is one window's way to the disk. Its writer waits for a turn before each operation.
type handle struct {
	turns   chan struct{}
	mutex   sync.Mutex
	random  *rand.Rand
	failing []fault
	killed  bool
}

func newHandle(seed uint64, failing []fault) *handle {
	return &handle{turns: make(chan struct{}), random: rand.New(rand.NewPCG(seed, 1)), failing: failing}
}

func (h *handle) check(operation, name string) error {
	// An entry that is merged has no lock, and is safe only if its reading and writing are not split by another's.
	merged := !strings.HasPrefix(name, "games") && !strings.HasPrefix(name, "replays")
	if inWriter() && (operation != "write" || !merged) {
		<-h.turns
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.killed {
		return errDisk
	}
	for _, f := range h.failing {
		if strings.HasPrefix(operation+" "+name, f.start) && h.random.IntN(f.oneIn) == 0 {
			return errDisk
		}
	}
	return nil
}

// inWriter tells the store's own goroutine from the test's, by the function that it began with.
func inWriter() bool {
	var callers [64]uintptr
	depth := runtime.Callers(0, callers[:])
	return strings.HasPrefix(runtime.FuncForPC(callers[depth-2]-1).Name(), "sync.")
}

// allowOne lets the writer make one operation, if it is waiting to.
func (h *handle) allowOne() {
	select {
	case h.turns <- struct{}{}:
		synctest.Wait()
	default:
	}
}

func (h *handle) flush(s *store.Store) error {
	flushed := make(chan error)
	go func() { flushed <- s.Flush() }()
	for {
		select {
		case h.turns <- struct{}{}:
		case err := <-flushed:
			return err
		}
	}
}

// kill stops the writer wherever it is.
func (h *handle) kill() {
	h.mutex.Lock()
	h.killed = true
	h.mutex.Unlock()
	close(h.turns)
	synctest.Wait()
}
