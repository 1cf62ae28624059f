package store

import (
	"errors"
	"io/fs"
	"syscall/js"

	"pyramids/internal/fault"
)

// Local is a Backend in the browser's local storage, where each write is atomic already.
type Local struct{}

const localPrefix = "pyramids/"

// withStorage turns the exceptions of blocked or full storage into errors.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fault.New("the browser's storage is blocked")
			if e, ok := thrown.(js.Error); ok && e.Get("name").String() == "QuotaExceededError" {
				err = fault.New("the browser's storage is full")
			}
		}
	}()
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")) // a plain Get could not catch the exception
	return nil
}

// Read finds nothing in blocked storage. The first write says that it is blocked.
func (Local) Read(name string) (data []byte, err error) {
	err = fs.ErrNotExist
	_ = withStorage(func(storage js.Value) {
		if value := storage.Call("getItem", localPrefix+name); !value.IsNull() {
			data, err = []byte(value.String()), nil
		}
		localKeys.expect(name, err == nil)
	})
	return data, err
}

func (Local) Write(name string, data []byte) error {
	return withStorage(func(storage js.Value) {
		storage.Call("setItem", localPrefix+name, string(data))
		localKeys.add(name)
	})
}

func (Local) Remove(name string) error {
	return withStorage(func(storage js.Value) {
		storage.Call("removeItem", localPrefix+name)
		localKeys.remove(name)
	})
}

func (Local) List(folder string) (names []string, _ error) {
	_ = withStorage(func(storage js.Value) { names = localKeys.in(storage, folder) })
	return names, nil
}

// HasSettings reports whether settings have ever been saved, which they have not on a first visit.
func HasSettings(backend Backend) bool {
	_, err := backend.Read(settingsName)
	return !errors.Is(err, fs.ErrNotExist)
}
