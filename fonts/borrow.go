package fonts

import (
	"image"
	"sync/atomic"

	"golang.org/x/image/font/sfnt"
)

// run is text of one direction that the built-in typefaces lack. It is a word or less.
type run struct {
	face        Face
	text        string // in the order in which it is read
	rightToLeft bool
	emoji       bool
}

// shaped is a run in the system's fonts or the browser's. Distances are in ems.
type shaped struct {
	width  float64
	glyphs []placed
	// pictures paint what has no outlines, at a size in pixels, for a run that starts at x.
	pictures []func(x, size float64) Picture
}

type placed struct {
	x       float64
	outline sfnt.Segments
}

// Picture is a part of a line that comes as pixels. Its bounds are measured from the start of the baseline.
type Picture struct {
	*image.RGBA
	Coloured bool // an emoji; the rest are white, to be tinted like the outlines
}

// Pictures is what Outlines leaves out of a line, at a size in pixels.
func (f Face) Pictures(line string, size float64) (pictures []Picture) {
	cache.Lock()
	defer cache.Unlock()
	if f.plain(line) {
		return nil
	}
	pieces, _ := f.layOut(line)
	for _, p := range pieces {
		if p.borrowed == nil {
			continue
		}
		for _, paint := range p.borrowed.pictures {
			pictures = append(pictures, paint(p.x, size))
		}
	}
	return pictures
}

var arrivals, searches atomic.Int32

// Arrivals counts the times that fonts have been found. When it changes, so may the look and width of any line that is not plain.
func Arrivals() int { return int(arrivals.Load()) }

// Searching reports whether some text is blank for now, as its font is still being looked for.
func Searching() bool { return searches.Load() > 0 }

// mostRuns bounds the cache, which shortening and typing fill with parts of words.
const mostRuns = 2000

// runs is guarded by the cache's lock.
var runs = map[run]*shaped{}

func borrow(r run) *shaped {
	if known, ok := runs[r]; ok {
		return known
	}
	if len(runs) >= mostRuns {
		clear(runs)
	}
	runs[r] = shape(r)
	return runs[r]
}
