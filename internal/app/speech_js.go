package app

import "pyramids/internal/dom"

// keptLines is enough for a screen reader to finish a chain of captions.
const keptLines = 30

// Announce adds a line to the page's live region, as text and never as markup.
func (*game) Announce(text string) {
	region := dom.Document.Call("getElementById", "announcer")
	if region.IsNull() {
		return
	}
	line := dom.Document.Call("createElement", "p")
	line.Set("textContent", text)
	region.Call("append", line)
	if region.Get("childElementCount").Int() > keptLines {
		region.Get("firstElementChild").Call("remove")
	}
}

// Hush empties the live region.
func (*game) Hush() {
	if region := dom.Document.Call("getElementById", "announcer"); !region.IsNull() {
		region.Call("replaceChildren")
	}
}
