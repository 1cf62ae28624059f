package journey

import (
	"strconv"
	"strings"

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

const matchPrefix = "match-"

// IsMatch reports whether an ID is a match's.
func (id ID) IsMatch() bool { return strings.HasPrefix(string(id), matchPrefix) }

// IsLevel reports whether an ID is a level's or a daily puzzle's.
func (id ID) IsLevel() bool { return id != "" && !id.IsMatch() }

// MatchID is that of the match at the end of a stretch.
func MatchID(stretch int) ID { return ID(matchPrefix + strconv.Itoa(stretch)) }

// MatchStretch is the stretch that a match ends, or 0 for any other ID.
func (id ID) MatchStretch() int {
	for stretch := 1; stretch <= Stretches; stretch++ {
		if id == MatchID(stretch) {
			return stretch
		}
	}
	return 0
}
