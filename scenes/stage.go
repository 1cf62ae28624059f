package scenes

import (
	"image"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/honours"
	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/sprites/texture"
)

// Speaker plays sounds.
type Speaker interface {
	Play(audio.Sound)
	SetVolumes(effects, music float64)
}

// Stage runs the scenes. Step needs no window, so tests play it as a player would.
type Stage struct {
	Store    *store.Store
	Settings *settings.Settings
	Host     Host
	// Receive is given whatever is pasted outside a text field, or dropped.
	Receive func(data []byte)
	// Background, if set, is called in every frame, whichever scene is on top.
	Background func()
	// Away is true while another window has the focus.
	Away bool
	// Hosting is true while the window runs a server for other devices.
	Hosting bool
	// Distant is true while the stage is a big screen, which is read from across a room.
	Distant bool

	speaker Speaker
	stack   []Scene
	shown   []Scene

	pixels  image.Point
	size    geom.Vec
	scale   float64
	density float64

	language languageChange

	steppedOnce  bool // the first frame does not wait for the results to be read
	keyboard     bool
	unsaved      bool
	announced    string
	toast        toast
	herald       herald
	taps, enters burst

	frame     frameClock
	collector collector
	chores    []chore

	changed  bool            // during this Step
	patch    image.Rectangle // all that changed during this Step, if changed is false
	stale    image.Rectangle // since the last Draw
	still    float64         // seconds since anything but the clock changed
	beat     float64         // the part of a second since the clock changed
	seconds  float64         // that the last frame took
	cache    texture.Cache
	backdrop texture.Backdrop

	fontArrivals int // as of the last layout
}

// NewStage makes an empty stage. Push a scene before the first Step.
func NewStage(saves *store.Store, host Host, speaker Speaker) *Stage {
	s := &Stage{Store: saves, Settings: &saves.Settings, Host: host, speaker: speaker, density: 1}
	s.herald.judge = honours.NewJudge(saves)
	s.startInLanguage()
	return s
}

// Scenes are laid out for sizes between these, long side first; beyond them, everything scales.
var (
	largestLayout  = geom.V(1280, 800)
	smallestLayout = geom.V(660, 380)
)

// Resize fits the stage to a screen that has scale pixels to the point.
func (s *Stage) Resize(pixels image.Point, scale float64) {
	long, short := float64(max(pixels.X, pixels.Y, 1)), float64(max(min(pixels.X, pixels.Y), 1))
	density := max(scale, min(long/largestLayout.X, short/largestLayout.Y))
	density = min(density, long/smallestLayout.X, short/smallestLayout.Y)
	if s.Settings.LargeText {
		density *= graph.Enlargement // the pieces fill whatever room is left
	}
	graph.UseZoom(graph.Zoom{Factor: density / scale, Enlarged: s.Settings.LargeText})
	s.scale = scale
	if pixels == s.pixels && density == s.density {
		return
	}
	s.pixels, s.density = pixels, density
	s.size = geom.V(float64(max(pixels.X, 1)), float64(max(pixels.Y, 1))).Mul(1 / density)
	s.Top().Core().Cancel()
	s.layOut()
}

// Size is the stage's size in points.
func (s *Stage) Size() geom.Vec { return s.size }

// Density is the number of pixels to the point.
func (s *Stage) Density() float64 { return s.density }

// Play makes a sound.
func (s *Stage) Play(sound audio.Sound) { s.speaker.Play(sound) }

// Announce gives words to a screen reader.
func (s *Stage) Announce(words string) { s.Host.Announce(words) }

// Redraw asks for the next frame to be painted.
func (s *Stage) Redraw() { s.changed = true }

// RedrawOnly asks for just one node to be painted again, which saves much work where there is no graphics card.
func (s *Stage) RedrawOnly(n *graph.Node) { s.patch = s.patch.Union(s.inPixels(n)) }

func (s *Stage) tapped(n *graph.Node) {
	if !n.Quiet {
		s.Play(audio.Click)
	}
}

// longestFrame keeps a stall, or a laptop's sleep, out of the animation and off the clock.
// It is longer than the second between the frames of a resting stage.
const longestFrame = 1.5

// Step runs one frame, and reports whether it changed the picture.
func (s *Stage) Step(f input.Frame) bool {
	dt := min(f.Seconds, longestFrame)
	if f.Away && !s.Away {
		s.Top().Core().Cancel()
	}
	s.Away, s.seconds = f.Away, dt
	s.frame.begin(f.Early)
	defer s.frame.end()
	if !f.Active() && s.frame.fresh() {
		s.collector.tend()
	}
	s.runGuards(dt, f.Presses())
	s.transition(dt)
	if f.Active() {
		s.deliver(f)
		s.Redraw()
	}
	if s.scale > 0 {
		s.Resize(s.pixels, s.scale) // in case the setting for larger text has changed
	}
	s.followLanguage()
	if beneath := s.underlying(); beneath != s.Top() && beneath.Core().Live {
		beneath.Update(dt)
	}
	s.Top().Update(dt)
	for _, scene := range s.shown {
		s.changed = scene.Core().Root.Advance(dt) || s.changed
	}
	s.changed = s.Top().Core().Settle(dt) || s.changed
	s.changed = s.toast.advance(dt) || s.changed
	if s.Background != nil { // after the scenes, so that the time slept does not come off what it starts
		s.Background()
	}
	s.runChores()
	s.followFonts()
	s.announceFocus()
	s.updateStore(dt)
	s.advanceHerald(dt)
	s.steppedOnce = true
	if s.Settings.Muted {
		s.speaker.SetVolumes(0, 0)
	} else {
		s.speaker.SetVolumes(s.Settings.Effects, s.Settings.Music)
	}
	s.keepBeat(dt)
	if s.changed {
		s.patch, s.still = image.Rectangle{Max: s.pixels}, 0
	}
	s.still += dt
	patch := s.patch
	s.stale, s.patch, s.changed = s.stale.Union(patch), image.Rectangle{}, false
	return !patch.Empty()
}
