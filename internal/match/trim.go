package match

import (
	"bytes"
	"encoding/json"
	"slices"

	"pyramids/rules"
)

const (
	// longestText is far more than the game shows of a name, or writes as an identity.
	longestText = 200
	// longestStart is several times the size of a start with every tile in it.
	longestStart = 8 << 10
)

func shorten(text string, most int) string {
	count, cut := 0, 0
	for i := range text {
		count++
		if count == most {
			cut = i
		} else if count > most {
			return text[:cut] + "…"
		}
	}
	return text
}

// trimmed is a record with its over-long text shortened, so that saving it after every move stays cheap.
// It plays exactly as the original does.
func trimmed(record rules.Record) rules.Record {
	record.ID = shorten(record.ID, longestText)
	record.Series = shorten(record.Series, longestText)
	record.Journey = shorten(record.Journey, longestText)
	record.Daily = shorten(record.Daily, longestText)
	record.Grade = rules.Grade(shorten(string(record.Grade), longestText))
	record.Seats = slices.Clone(record.Seats[:min(len(record.Seats), longestText)])
	for i := range record.Seats {
		record.Seats[i].Aids = rules.Aids(shorten(string(record.Seats[i].Aids), longestText))
		record.Seats[i].Name = shorten(record.Seats[i].Name, longestText)
	}
	record.Automatic = record.Automatic[:min(len(record.Automatic), len(record.Moves)+len(record.Undone))]
	record.Shown = record.Shown[:min(len(record.Shown), len(record.Moves)+len(record.Undone))]
	if len(record.Start) > longestStart {
		record.Start = plainStart(record.Start)
	}
	return record
}

// plainStart drops the fields that the rules ignore, and the spaces that they skip.
func plainStart(start json.RawMessage) json.RawMessage {
	var known struct {
		Board map[string]string `json:"board,omitempty"`
		Hands [][]string        `json:"hands"`
		Piles [][]string        `json:"piles,omitempty"`
		Gone  []string          `json:"gone,omitempty"`
		Turn  int               `json:"turn"`
	}
	if json.Unmarshal(start, &known) != nil {
		return start
	}
	return bytes.Join(bytes.Fields(rules.Encode(known)), nil)
}
