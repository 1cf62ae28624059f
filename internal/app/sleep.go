//go:build !js

package app

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// startAlarm wakes a sleeping game each second, for its clock.
func startAlarm() {
	go func() {
		for range time.Tick(time.Second) {
			ebiten.ScheduleFrame() //nolint:staticcheck // see sleep
		}
	}()
}

// sleep has the engine wait for input or the alarm. Awake, it polls sixty times a second and
// shows each change four times over, which is most of what an idle game costs.
//
//nolint:staticcheck // the mode is deprecated, but the engine has no other way to wait for input
func (g *game) sleep(asleep bool) {
	if g.asleep = asleep; asleep {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	} else {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
	}
}
