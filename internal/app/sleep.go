//go:build !js

package app

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
)

const usesX11 = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// A process has one window, and so one of each of these.
var (
	rang      atomic.Bool // the next frame is one that the game asked for
	exposure  repainter
	joysticks = padListener{pattern: "/dev/input/js*", heard: ring}
)

func ring() {
	rang.Store(true)
	ebiten.ScheduleFrame() //nolint:staticcheck // see sleep
}

// alarm ends a rest. None is longer than a second, so a gamepad that has been plugged in is soon found.
var alarm *time.Timer

func startAlarm() { alarm = time.AfterFunc(time.Second, ring) }

// maySleep keeps the game awake while a gamepad could play it unheard. No press wakes the engine, which only polls them.
func maySleep(resting, focused, padsHeard bool) bool { return resting && (padsHeard || !focused) }

// padsConnected leaves out the keyboards and sensors that some systems list as gamepads.
func padsConnected() (count int) {
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			count++
		}
	}
	return count
}

// sleep has the engine wait for input or the alarm. Awake, it polls sixty times a second and
// shows each change four times over, which is most of what an idle game costs.
//
//nolint:staticcheck // the mode is deprecated, but the engine has no other way to wait for input
func (g *game) sleep(rest time.Duration) {
	expected := rang.Swap(false)
	if usesX11 && exposure.due(time.Now(), g.asleep, expected) {
		g.showAgain()
	}
	g.asleep = maySleep(rest > 0, !g.stage.Away, rest > 0 && joysticks.quiet(padsConnected(), time.Now()))
	if g.asleep {
		alarm.Reset(rest)
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}

// showAgain paints a corner in the next frame. The engine shows the whole picture when any of it is painted.
func (g *game) showAgain() {
	side := 2 / g.stage.Density()
	g.stage.RedrawOnly(graph.New(geom.R(0, 0, side, side)))
	ring()
}
