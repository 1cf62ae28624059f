package text

import (
	"strings"
	"time"
)

// Place is where the player is, whichever language they read.
type Place struct {
	Locale string                    // the system's for dates, such as "en-US" or "de_AT.UTF-8"
	Local  func(time.Time) time.Time // a moment by the player's clock
}

var place = Place{Local: time.Time.Local}

// UsePlace must come before anything is shown.
func UsePlace(p Place) { place = p }

// country is the locale's two letters for it, if it has them.
func (p Place) country() string {
	parts := strings.FieldsFunc(p.Locale, func(r rune) bool { return strings.ContainsRune("-_.@", r) })
	for _, part := range parts {
		if len(part) == 2 && part == strings.ToUpper(part) {
			return part
		}
	}
	return ""
}

// firstWeekdayIn follows Unicode's CLDR 48.
func firstWeekdayIn(country string) time.Weekday {
	const (
		friday   = "MV"
		saturday = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"
		sunday   = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ " +
			"NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW"
	)
	switch {
	case strings.Contains(friday, country):
		return time.Friday
	case strings.Contains(saturday, country):
		return time.Saturday
	case strings.Contains(sunday, country):
		return time.Sunday
	}
	return time.Monday
}
