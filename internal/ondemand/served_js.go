package ondemand

import (
	"errors"
	"syscall/js"
)

var errNotFetched = errors.New("the file could not be fetched") // English: never shown

// Served is the source of a file beside the page. build/web/ondemand.js fetches, checks and unpacks it.
func Served(name Name) Source {
	return func(arrive func([]byte, error)) {
		var settled js.Func
		settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
			settled.Release()
			arrive(bytesOf(args[0]))
			return nil
		})
		js.Global().Call("pyramidsFetch", string(name), settled)
	}
}

// InPage is a string that the page itself holds, under a global name.
func InPage(global string) []byte { return []byte(js.Global().Get(global).String()) }

func bytesOf(array js.Value) ([]byte, error) {
	if array.IsNull() {
		return nil, errNotFetched
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}
