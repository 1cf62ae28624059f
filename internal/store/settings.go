package store

import (
	"bytes"
	"encoding/json"
	"maps"

	"pyramids/internal/settings"
	"pyramids/rules"
)

type settingsEntry struct {
	header
	settings.Settings
}

// fields is a JSON object, taken apart no further.
type fields map[string]json.RawMessage

func fieldsOf(data []byte) (f fields) {
	if json.Unmarshal(data, &f) != nil {
		return nil
	}
	return f
}

func encodeSettings(s settings.Settings) []byte {
	return rules.Encode(settingsEntry{header{format}, s})
}

func (s *Store) loadSettings() {
	entry := settingsEntry{Settings: s.Settings}
	for i := range entry.Seats {
		entry.Seats[i].Level = rules.Human // which is stored by leaving the level out
	}
	if load(s, settingsName, &entry, settingsEntry.Check) {
		s.Settings = entry.Settings
	}
	s.savedSettings = s.Settings
}

// keepSettings replaces only what this window has changed, so that it cannot take back another's lessons or names.
func (s *Store) keepSettings() {
	if s.Settings == s.savedSettings {
		return
	}
	data, before := encodeSettings(s.Settings), fieldsOf(encodeSettings(s.savedSettings))
	for name, value := range fieldsOf(data) {
		if !bytes.Equal(value, before[name]) {
			s.ownSettings[name] = value
		}
	}
	s.savedSettings = s.Settings
	own := maps.Clone(s.ownSettings)
	s.submit(change{name: settingsName, data: data, merge: func(stored []byte) []byte {
		merged := fieldsOf(data)
		maps.Copy(merged, fieldsOf(stored))
		maps.Copy(merged, own)
		return rules.Encode(merged)
	}})
}
