package cli

import (
	"iter"
	"runtime"
)

// inParallel works on items with every core, and yields each result in order as soon as it can.
// Each core has its own worker, from newWorker. The first error among the items ends it.
func inParallel[T, R any](items iter.Seq2[T, error], newWorker func() func(T) R) iter.Seq2[R, error] {
	type job struct {
		item   T
		err    error
		result chan R
	}
	return func(yield func(R, error) bool) {
		const backlog = 1024 // so that one slow item does not idle the other cores
		jobs, inOrder, stop := make(chan job), make(chan job, backlog), make(chan struct{})
		defer close(stop)
		for range runtime.GOMAXPROCS(0) {
			go func() {
				work := newWorker()
				for j := range jobs {
					j.result <- work(j.item)
				}
			}()
		}
		go func() {
			defer close(inOrder)
			defer close(jobs)
			for item, err := range items {
				j := job{item, err, make(chan R, 1)}
				select {
				case inOrder <- j:
				case <-stop:
					return
				}
				if err != nil {
					return
				}
				jobs <- j
			}
		}()
		for j := range inOrder {
			if j.err != nil {
				var none R
				yield(none, j.err)
				return
			}
			if !yield(<-j.result, nil) {
				return
			}
		}
	}
}
