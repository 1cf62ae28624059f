//go:build unix

package app

import (
	"cmp"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/jeandeaual/go-locale"
)

func askForLanguages() []string {
	tags, _ := locale.GetLocales()
	return tags
}

func dateLocale() string {
	if runtime.GOOS == "darwin" {
		tag, _ := locale.GetLocale()
		return tag
	}
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_TIME"), os.Getenv("LANG"))
}

var systemZone = &zoneFile{path: "/etc/localtime"}

func local(t time.Time) time.Time {
	if _, chosen := os.LookupEnv("TZ"); chosen {
		return t.Local()
	}
	return t.In(systemZone.at(time.Now()))
}

// zoneFile is a time zone that may be replaced while the game runs.
type zoneFile struct {
	path string

	mutex sync.Mutex
	zone  *time.Location
	read  time.Time
}

// at reads the file at most once a second, and keeps the last zone while it cannot.
func (f *zoneFile) at(now time.Time) *time.Location {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if now.Sub(f.read) >= time.Second {
		f.read = now
		data, _ := os.ReadFile(f.path) // nothing is no zone either
		if zone, err := time.LoadLocationFromTZData("Local", data); err == nil {
			f.zone = zone
		}
	}
	return cmp.Or(f.zone, time.Local)
}
