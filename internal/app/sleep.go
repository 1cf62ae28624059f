//go:build !js

package app

import (
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/graph"
)

const usesX11 = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// A process has one window, and so one of each of these.
var (
	rang     atomic.Bool // the next frame is one that the game asked for
	exposure repainter
)

func ring() {
	rang.Store(true)
	ebiten.ScheduleFrame() //nolint:staticcheck // see sleep
}

// startAlarm wakes a sleeping game each second: for its clock, and to find a gamepad that has been plugged in.
func startAlarm() {
	go func() {
		for range time.Tick(time.Second) {
			ring()
		}
	}()
}

// maySleep keeps the game awake while a gamepad could play it. No press wakes the engine, which only polls them.
func maySleep(resting, focused, hasPad bool) bool {
	listening := focused && hasPad
	return resting && !listening
}

// padConnected leaves out the keyboards and sensors that some systems list as gamepads.
func padConnected() bool {
	return slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), ebiten.IsStandardGamepadLayoutAvailable)
}

// sleep has the engine wait for input or the alarm. Awake, it polls sixty times a second and
// shows each change four times over, which is most of what an idle game costs.
//
//nolint:staticcheck // the mode is deprecated, but the engine has no other way to wait for input
func (g *game) sleep(resting bool) {
	expected := rang.Swap(false)
	if usesX11 && exposure.due(time.Now(), g.asleep, expected) {
		g.showAgain()
	}
	g.asleep = maySleep(resting, !g.stage.Away, padConnected())
	if g.asleep {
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
