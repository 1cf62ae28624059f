package app

import (
	"time"
	"unsafe"

	"github.com/jeandeaual/go-locale"
	"golang.org/x/sys/windows"
)

// askForLanguages does not use the locale, which on Windows is only the format of dates and numbers.
func askForLanguages() []string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return tags
}

func dateLocale() string {
	tag, _ := locale.GetLocale()
	return tag
}

var toLocalTime = windows.NewLazySystemDLL("kernel32.dll").NewProc("SystemTimeToTzSpecificLocalTime")

func local(t time.Time) time.Time {
	utc := t.UTC().Truncate(time.Minute)
	from := windows.Systemtime{
		Year: uint16(utc.Year()), Month: uint16(utc.Month()), Day: uint16(utc.Day()), Hour: uint16(utc.Hour()), Minute: uint16(utc.Minute()),
	}
	var to windows.Systemtime
	if ok, _, _ := toLocalTime.Call(0, uintptr(unsafe.Pointer(&from)), uintptr(unsafe.Pointer(&to))); ok == 0 {
		return t.Local() // a year that Windows does not count
	}
	clock := time.Date(int(to.Year), time.Month(to.Month), int(to.Day), int(to.Hour), int(to.Minute), 0, 0, time.UTC)
	return t.In(time.FixedZone("", int(clock.Sub(utc).Seconds())))
}
