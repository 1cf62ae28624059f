package paint

import (
	"image"
	"iter"
	"time"
)

// Job is a picture that is painted a little at a time. While one works, no other goroutine may paint.
type Job struct {
	picture *image.RGBA
	resume  func() (struct{}, bool)
	pause   func(struct{}) bool
	until   time.Time
	effort  int // since it last looked at the clock
}

// working is found by every canvas, so that no artist has to pass it on.
var working *Job

// NewJob paints nothing yet.
func NewJob(draw func() *image.RGBA) *Job {
	j := new(Job)
	j.resume, _ = iter.Pull(func(pause func(struct{}) bool) {
		j.pause = pause
		j.picture = draw()
	})
	return j
}

// Work paints for about so long, and gives the picture once it is whole.
func (j *Job) Work(allowance time.Duration) (picture *image.RGBA, whole bool) {
	j.until = time.Now().Add(allowance)
	working = j
	defer func() { working = nil }()
	_, paused := j.resume()
	return j.picture, !paused
}

// Progress notes some pixels' worth of work, and may pause the job that is painting.
func Progress(pixels int) {
	const betweenLooks = 2000
	j := working
	if j == nil {
		return
	}
	j.effort += pixels
	if j.effort < betweenLooks {
		return
	}
	j.effort = 0
	if time.Now().After(j.until) {
		j.pause(struct{}{})
	}
}
