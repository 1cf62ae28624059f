package scenes

import "runtime"

// collector chooses when Go collects garbage in a browser, where that holds up the page's one thread.
// The page's loader sets GOGC high, so that the runtime seldom has to choose for itself.
type collector struct{ frames int }

// tend is for the start of a frame that has no input. A collection then takes the time of its searches.
func (c *collector) tend() {
	const (
		betweenLooks = 4    // frames
		dueAt        = 0.55 // of the runtime's goal, which it begins on from about 0.75
	)
	c.frames++
	if runtime.GOOS != "js" || c.frames%betweenLooks != 0 {
		return
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if float64(memory.HeapAlloc) > dueAt*float64(memory.NextGC) {
		runtime.GC()
	}
}
