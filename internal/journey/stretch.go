package journey

import (
	"fmt"

	"pyramids/internal/text"
	"pyramids/rules"
)

var places = [Stretches]string{
	text.Later("The Delta"), text.Later("Giza"), text.Later("Amarna"), text.Later("Thebes"), text.Later("Aswan"), text.Later("Abu Simbel"),
}

// Place is a stretch's name.
func Place(stretch int) string { return text.T(places[stretch-1]) }

// Rival is who waits at the end of a stretch.
func Rival(stretch int) rules.Level { return rules.Computers()[stretch-1] }

// MatchID is that of the match at the end of a stretch.
func MatchID(stretch int) ID { return ID(fmt.Sprintf("match-%d", stretch)) }
