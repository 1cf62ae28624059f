package text

import (
	"testing"
	"time"
)

func goTo(t *testing.T, p Place) {
	home := place
	t.Cleanup(func() { UsePlace(home) })
	UsePlace(p)
}

func TestTheWeekBeginsAsInThePlayersCountry(t *testing.T) {
	for locale, want := range map[string]time.Weekday{
		"en-US": time.Sunday, "en_US.UTF-8": time.Sunday, "es-MX": time.Sunday, "zh-Hant-TW": time.Sunday, "ar-EG": time.Saturday,
		"en-GB": time.Monday, "de_DE@euro": time.Monday, "C.UTF-8": time.Monday, "pt": time.Monday, "": time.Monday,
	} {
		goTo(t, Place{Locale: locale})
		if got := FirstWeekday(); got != want {
			t.Errorf("in %q the week begins on %v", locale, got)
		}
	}
}

func TestAMomentIsWrittenByThePlayersClock(t *testing.T) {
	goTo(t, Place{Local: func(t time.Time) time.Time { return t.In(time.FixedZone("", 13*60*60)) }})
	expect(t, Moment(time.Date(2030, time.March, 1, 12, 5, 0, 0, time.UTC)), "2 Mar 2030, 01:05")
}
