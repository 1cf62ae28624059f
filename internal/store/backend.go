package store

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
)

// Backend holds named entries. A name is "file" or "folder/file".
type Backend interface {
	// Read gives fs.ErrNotExist for an entry that is not there.
	Read(name string) ([]byte, error)
	// Write is all or nothing, and durable once it returns.
	Write(name string, data []byte) error
	Remove(name string) error
	// List gives whole names.
	List(folder string) ([]string, error)
}

// locker is a Backend that other programs may write to between a read and the write that follows from it.
type locker interface {
	Lock() (unlock func(), err error)
}

// Memory is a Backend that lasts as long as the program. Its zero value is ready.
type Memory struct {
	mutex   sync.Mutex
	entries map[string][]byte
}

func (m *Memory) Read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if data, ok := m.entries[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *Memory) Write(name string, data []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.entries == nil {
		m.entries = map[string][]byte{}
	}
	m.entries[name] = data
	return nil
}

func (m *Memory) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.entries, name)
	return nil
}

func (m *Memory) List(folder string) ([]string, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Keys(m.entries)), func(name string) bool { return path.Dir(name) != folder }), nil
}
