package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"sync"
)

// change is one write or removal. Its functions are given what is stored at the last moment, or nil,
// and run on the writer's goroutine.
type change struct {
	name   string
	data   []byte
	remove bool
	// when, if set, says whether the change is still to be made.
	when func(stored []byte) bool
	// merge, if set, makes the content in place of data.
	merge func(stored []byte) []byte
	// damaged, if set, says whether what is stored must be copied aside before it is written over.
	damaged func(stored []byte) bool
	// queue, if set, makes the change wait behind any failed one in the same queue, whatever entry that is to.
	queue string
}

// job is changes that must be made in order. If one fails, those after it wait for it.
type job struct {
	changes []*change // those not yet made
	begun   bool      // whether any change has been made, or is being made
	failure error
}

// writer does jobs behind the game's back. Until a change has been made, reading sees it anyway,
// so the game plays on the same without a disk.
type writer struct {
	backend Backend
	working sync.WaitGroup

	mutex   sync.Mutex
	jobs    []*job
	repairs []*job // those that wait to be started
	unsaved map[string]*change
	busy    bool
}

// submit starts a job, after any repairs that were planned before it.
func (w *writer) submit(changes ...*change) *job {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	j := w.newJob(changes)
	w.enqueue(j)
	return j
}

// planRepair is for what reading finds wrong. Later reads see the changes, but nothing is written yet.
func (w *writer) planRepair(changes ...*change) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.repairs = append(w.repairs, w.newJob(changes))
}

func (w *writer) startRepairs() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.repairs) > 0 {
		w.enqueue()
	}
}

func (w *writer) newJob(changes []*change) *job {
	for _, c := range changes {
		if c.data != nil || c.remove {
			w.unsaved[c.name] = c
		}
	}
	return &job{changes: changes}
}

func (w *writer) enqueue(jobs ...*job) {
	w.jobs = append(w.jobs, w.repairs...)
	w.jobs = append(w.jobs, jobs...)
	w.repairs = nil
	w.start()
}

// cancel drops what is left of a job, which may be nil, and says how far it had come.
func (w *writer) cancel(j *job) (unfinished, begun bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if j == nil || len(j.changes) == 0 {
		return false, true
	}
	for _, c := range j.changes {
		w.forget(c)
	}
	j.changes = nil
	w.drop(j)
	return true, j.begun
}

func (w *writer) pending(j *job) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return j != nil && len(j.changes) > 0
}

// isUnsaved reports whether what is read under a name is still only in memory.
func (w *writer) isUnsaved(name string) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.unsaved[name] != nil
}

func (w *writer) forget(c *change) {
	if w.unsaved[c.name] == c {
		delete(w.unsaved, c.name)
	}
}

func (w *writer) drop(j *job) {
	if i := slices.Index(w.jobs, j); i >= 0 {
		w.jobs = slices.Delete(w.jobs, i, i+1)
	}
}

// retry gives every failed job another turn.
func (w *writer) retry() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.jobs) > 0 {
		w.start()
	}
}

func (w *writer) start() {
	if !w.busy {
		w.busy = true
		w.working.Go(w.drain)
	}
}

func (w *writer) wait() { w.working.Wait() }

// drain gives each job one turn. A change to an entry waits behind any failed job that has yet to change it.
func (w *writer) drain() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	passed, blocked := map[*job]bool{}, map[string]bool{}
	for {
		next := slices.IndexFunc(w.jobs, func(j *job) bool { return !passed[j] })
		if next < 0 {
			w.busy = false
			return
		}
		j := w.jobs[next]
		w.run(j, blocked)
		if len(j.changes) == 0 {
			w.drop(j)
			continue
		}
		passed[j] = true
		for _, c := range j.changes {
			blocked[c.name] = true
			blocked[c.queue] = c.queue != ""
		}
	}
}

// run lets go of the mutex for each change, so the job may be cancelled meanwhile.
func (w *writer) run(j *job, blocked map[string]bool) {
	if shared, ok := w.backend.(locker); ok && len(j.changes) > 0 {
		w.mutex.Unlock()
		unlock, err := shared.Lock()
		w.mutex.Lock()
		if err != nil {
			j.failure = err
			return
		}
		defer unlock()
	}
	for len(j.changes) > 0 {
		c, begun := j.changes[0], j.begun
		if blocked[c.name] || blocked[c.queue] {
			return
		}
		j.begun = true
		w.mutex.Unlock()
		err := w.apply(c)
		w.mutex.Lock()
		j.failure = err
		if err != nil {
			j.begun = begun // a write is all or nothing
			return
		}
		if len(j.changes) == 0 {
			return
		}
		w.forget(c)
		j.changes = j.changes[1:]
	}
}

func (w *writer) apply(c *change) error {
	stored, err := w.backend.Read(c.name)
	found := err == nil
	switch {
	case !found && !errors.Is(err, fs.ErrNotExist):
		return err
	case isNewer(stored): // a later release, in another window, has had it since we looked
		return nil
	case c.when != nil && !c.when(stored):
		return nil
	case c.remove:
		return w.backend.Remove(c.name)
	}
	if found && c.damaged != nil && c.damaged(stored) {
		if err := w.apply(copyAside(c.name, stored)); err != nil {
			return err
		}
	}
	if c.merge != nil {
		return w.backend.Write(c.name, c.merge(stored))
	}
	return w.backend.Write(c.name, c.data)
}

// failure is why the first job that is stuck failed, if any is.
func (w *writer) failure() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, j := range w.jobs {
		if j.failure != nil {
			return j.failure
		}
	}
	return nil
}

func (w *writer) idle() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return len(w.jobs) == 0
}

func (w *writer) read(name string) ([]byte, error) {
	w.mutex.Lock()
	c := w.unsaved[name]
	w.mutex.Unlock()
	switch {
	case c == nil:
		return w.backend.Read(name)
	case c.remove:
		return nil, fs.ErrNotExist
	default:
		return c.data, nil
	}
}

// list gives what it can even with an error.
func (w *writer) list(folder string) ([]string, error) {
	var names []string
	removed := map[string]bool{}
	w.mutex.Lock()
	for name, c := range w.unsaved {
		if path.Dir(name) == folder {
			names = append(names, name)
			removed[name] = c.remove
		}
	}
	w.mutex.Unlock()
	stored, err := w.backend.List(folder)
	names = slices.DeleteFunc(append(names, stored...), func(name string) bool { return removed[name] })
	slices.Sort(names)
	return slices.Compact(names), err
}
