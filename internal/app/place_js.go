package app

import (
	"syscall/js"
	"time"

	"github.com/jeandeaual/go-locale"
)

func askForLanguages() []string {
	tags, _ := locale.GetLocales()
	return tags
}

func dateLocale() string {
	tag, _ := locale.GetLocale()
	return tag
}

func local(t time.Time) time.Time {
	minutesBehind := js.Global().Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesBehind))
}
