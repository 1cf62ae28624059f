package store

import (
	"slices"
	"strings"
	"sync"
	"syscall/js"
)

// keyIndex is the names in local storage. A table lists its folders every second, and with
// thousands of results a browser takes several frames to give its keys.
type keyIndex struct {
	names    []string // sorted
	foreign  int      // how many keys are not the game's
	trusted  bool
	watching sync.Once
}

var localKeys keyIndex

// in asks the browser again after any sign that another tab has added or removed a key.
func (x *keyIndex) in(storage js.Value, folder string) []string {
	x.watching.Do(x.watch)
	if !x.trusted || storage.Length() != len(x.names)+x.foreign {
		x.read(storage)
	}
	first, _ := slices.BinarySearch(x.names, folder+"/")
	end, _ := slices.BinarySearch(x.names, folder+string('/'+1))
	return slices.Clone(x.names[first:end])
}

func (x *keyIndex) read(storage js.Value) {
	keys := js.Global().Get("Object").Call("keys", storage)
	ours := js.Global().Get("RegExp").New("^" + localPrefix)
	x.names = nil
	for key := range strings.Lines(keys.Call("filter", ours.Get("test"), ours).Call("sort").Call("join", "\n").String()) {
		x.names = append(x.names, strings.TrimPrefix(strings.TrimSuffix(key, "\n"), localPrefix))
	}
	slices.Sort(x.names) // the page sorts faster, but by UTF-16
	x.foreign, x.trusted = keys.Length()-len(x.names), true
}

func (x *keyIndex) watch() {
	doubt := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if rewritten := args[0].Get("oldValue").Truthy() && args[0].Get("newValue").Truthy(); !rewritten {
			x.trusted = false
		}
		return nil
	})
	js.Global().Call("addEventListener", "storage", doubt)
	// A page that was put away may have missed events.
	js.Global().Call("addEventListener", "pageshow", doubt)
	js.Global().Call("addEventListener", "visibilitychange", doubt)
}

// expect notices another tab's change whose event has yet to come.
func (x *keyIndex) expect(name string, stored bool) {
	if _, listed := slices.BinarySearch(x.names, name); listed != stored {
		x.trusted = false
	}
}

func (x *keyIndex) add(name string) {
	if place, listed := slices.BinarySearch(x.names, name); !listed {
		x.names = slices.Insert(x.names, place, name)
	}
}

func (x *keyIndex) remove(name string) {
	if place, listed := slices.BinarySearch(x.names, name); listed {
		x.names = slices.Delete(x.names, place, place+1)
	}
}
