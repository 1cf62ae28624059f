package scenes

import "time"

// A frame's time is for input first, then for searches, and then for new art. Where frames are slow anyway, the share is larger.
const (
	leastShare, mostShare = 5 * time.Millisecond, 10 * time.Millisecond
	leastForArt, artEnds  = 3 * time.Millisecond, 12 * time.Millisecond
)

// frameClock times all the Steps that lead to one picture. In a browser, each of the page's events makes an early one.
type frameClock struct {
	began  time.Time
	before time.Duration // in the Steps that have ended
	early  bool
}

func (c *frameClock) begin(early bool) {
	if !c.early {
		c.before = 0
	}
	c.began, c.early = time.Now(), early
}

func (c *frameClock) end()                { c.before = c.used() }
func (c *frameClock) used() time.Duration { return c.before + time.Since(c.began) }

// fresh reports whether this Step is the only one of its frame.
func (c *frameClock) fresh() bool { return c.before == 0 && !c.early }

func (c *frameClock) forArt() time.Duration { return max(leastForArt, artEnds-c.before) }
