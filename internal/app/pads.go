//go:build !js

package app

import (
	"os"
	"path/filepath"
	"sync"
	"time"
)

// padListener wakes the game when a gamepad is touched. It reads Linux's joystick devices, which are nothing but pads,
// and leaves what they say to the engine. Other systems have none, so there a pad keeps the game awake.
type padListener struct {
	pattern string // of the devices' paths
	heard   func()

	looked time.Time // for new devices
	pads   int       // that were connected then

	mutex   sync.Mutex
	open    map[string]bool
	touched time.Time
}

// padAttention is how long the game stays awake after a touch, for the engine to see it and what follows.
const padAttention = time.Second

// quiet reports whether so many pads are all listened to, and none is in use.
func (l *padListener) quiet(pads int, now time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if pads > 0 && (pads != l.pads || now.Sub(l.looked) > 2*time.Second) {
		l.looked = now
		l.openNew()
	}
	l.pads = pads
	return pads == 0 || len(l.open) >= pads && now.Sub(l.touched) > padAttention
}

func (l *padListener) openNew() {
	if l.open == nil {
		l.open = map[string]bool{}
	}
	paths, _ := filepath.Glob(l.pattern) // only a bad pattern fails
	for _, path := range paths {
		if l.open[path] {
			continue
		}
		if device, err := os.Open(path); err == nil {
			l.open[path] = true
			go l.listen(device)
		}
	}
}

// listen returns when the pad is unplugged.
func (l *padListener) listen(device *os.File) {
	defer func() { _ = device.Close() }()
	events := make([]byte, 512)
	for plugged := true; plugged; {
		_, err := device.Read(events)
		plugged = err == nil
		l.mutex.Lock()
		l.touched = time.Now()
		if !plugged {
			delete(l.open, device.Name())
		}
		l.mutex.Unlock()
		l.heard()
	}
}
