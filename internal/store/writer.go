package store

import (
	"io/fs"
	"path"
	"slices"
	"sync"
)

// change is an entry's new content, or nil to remove it.
type change struct {
	name string
	data []byte
	// after names an entry that must have been written first, or this change is not made.
	after string
	// merge, if set, makes the content from what is stored by then, which another window may have changed.
	merge func(stored []byte) []byte
}

// writer makes changes in order, behind the game's back. Until a change has been made,
// and for good if it failed, reading sees it anyway: so the game plays on the same without a disk.
type writer struct {
	backend Backend
	working sync.WaitGroup

	mutex   sync.Mutex
	queue   []*change
	unsaved map[string]*change
	busy    bool
	failure error
}

func (w *writer) submit(c change) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if old := w.unsaved[c.name]; old != nil {
		w.queue = slices.DeleteFunc(w.queue, func(queued *change) bool { return queued == old })
	}
	w.queue, w.unsaved[c.name] = append(w.queue, &c), &c
	if !w.busy {
		w.busy = true
		w.working.Go(w.drain)
	}
}

func (w *writer) drain() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for len(w.queue) > 0 {
		c := w.queue[0]
		w.queue = w.queue[1:]
		if needed := w.unsaved[c.after]; needed != nil && needed.data != nil {
			continue
		}
		w.mutex.Unlock()
		err := w.make(*c)
		w.mutex.Lock()
		if err == nil && w.unsaved[c.name] == c {
			delete(w.unsaved, c.name)
		} else if w.failure == nil {
			w.failure = err
		}
	}
	w.busy = false
}

func (w *writer) make(c change) error {
	stored, _ := w.backend.Read(c.name)
	switch {
	case isNewer(stored): // a later release, in another window, has had it since we looked
		return nil
	case c.data == nil:
		return w.backend.Remove(c.name)
	case c.merge != nil:
		return w.backend.Write(c.name, c.merge(stored))
	default:
		return w.backend.Write(c.name, c.data)
	}
}

func (w *writer) firstFailure() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.failure
}

func (w *writer) read(name string) ([]byte, error) {
	w.mutex.Lock()
	c := w.unsaved[name]
	w.mutex.Unlock()
	switch {
	case c == nil:
		return w.backend.Read(name)
	case c.data == nil:
		return nil, fs.ErrNotExist
	default:
		return c.data, nil
	}
}

// list may name an entry that is about to be removed, which read then does not find.
func (w *writer) list(folder string) ([]string, error) {
	var names []string
	w.mutex.Lock()
	for name := range w.unsaved {
		if path.Dir(name) == folder {
			names = append(names, name)
		}
	}
	w.mutex.Unlock()
	stored, err := w.backend.List(folder)
	names = append(names, stored...)
	slices.Sort(names)
	return slices.Compact(names), err
}
