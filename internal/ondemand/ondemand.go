// Package ondemand holds data that a desktop program carries, and that a web page fetches when it is first needed.
package ondemand

import "sync"

// State is how far a File has come.
type State uint8

const (
	Loading State = iota
	Ready
	Failed
)

// Name is what build/web.go lists a file as.
type Name string

// Source gets a file's bytes without blocking. It calls arrive once, at once or later.
type Source func(arrive func([]byte, error))

// Carried is the source of bytes that are in the program.
func Carried(data []byte) Source {
	return func(arrive func([]byte, error)) { arrive(data, nil) }
}

// File is a value that is read from a source.
type File[T any] struct {
	source Source
	read   func([]byte) (T, error)

	mutex  sync.Mutex
	asking *sync.Once
	state  State
	value  T
}

// New asks nothing of the source yet.
func New[T any](source Source, read func([]byte) (T, error)) *File[T] {
	return &File[T]{source: source, read: read, asking: new(sync.Once)}
}

// Get starts loading if that has not begun, and gives the value once it is Ready. Call it in each frame until then.
func (f *File[T]) Get() (T, State) {
	f.askOnce()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.value, f.state
}

// Retry makes the next Get load a file that has Failed again.
func (f *File[T]) Retry() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.state == Failed {
		f.asking, f.state = new(sync.Once), Loading
	}
}

// askOnce holds other callers back meanwhile, so that none of them finds a carried file Loading.
func (f *File[T]) askOnce() {
	f.mutex.Lock()
	asking := f.asking
	f.mutex.Unlock()
	asking.Do(func() { f.source(f.arrive) })
}

func (f *File[T]) arrive(data []byte, err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if err == nil {
		f.value, err = f.read(data)
	}
	f.state = Ready
	if err != nil {
		f.state = Failed
	}
}
