package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"pyramids/internal/fault"
	"pyramids/internal/settings"
	"pyramids/rules"
)

// settingsState is what the store needs to write only what this window has changed.
type settingsState struct {
	saved  settings.Settings // as of the last change handed to the writer
	seen   []byte            // the entry, as it was last read
	edits  []edit            // those that may not be written yet
	last   []string          // the values that the last of those changed, if it was the player's
	saving *job
}

// edit makes new stored settings from those that are stored.
type edit func(stored json.RawMessage) json.RawMessage

var noSettings = json.RawMessage(rules.Encode(header{sharedFormat}))

// decodeSettings gives the defaults for whatever is left out.
func decodeSettings(data json.RawMessage) (settings.Settings, error) {
	s := settings.Default()
	if p, _ := split(data); p.members["seats"] != nil {
		for i := range s.Seats {
			s.Seats[i].Level = rules.Human // which is stored by leaving the level out
		}
	}
	if err := rules.Decode(data, &s); err != nil {
		return s, err
	}
	return s, s.Check()
}

// mendSettings puts each bad value back to its default, and names those that it did.
func mendSettings(data json.RawMessage) (mended json.RawMessage, bad []string) {
	return salvage(data, rules.Encode(settings.Default()), func(candidate json.RawMessage) bool {
		_, err := decodeSettings(candidate)
		return err == nil
	})
}

// storedSettings is an entry that is whole, whatever its values are.
type storedSettings struct{ header }

func (storedSettings) Check() error { return nil }

func (s *Store) loadSettings() {
	data, err := s.read(settingsName)
	if err != nil || s.settings.seen != nil && bytes.Equal(data, s.settings.seen) {
		return
	}
	s.settings.seen = data
	if _, err := parse[storedSettings](data); err != nil {
		s.reject(settingsName, data, err)
		return
	}
	mended, bad := mendSettings(readSettings(data))
	for _, path := range bad {
		s.report(Trouble{BadSetting, strings.TrimPrefix(path, "."), fault.New("its value is not allowed")})
	}
	if len(bad) > 0 {
		unchanged := func(stored []byte) bool { return bytes.Equal(stored, data) }
		s.writer.planRepair(copyAside(settingsName, data), &change{name: settingsName, data: withStandIns(mended), when: unchanged})
	}
	s.Settings, _ = decodeSettings(mended)
	s.settings.saved = s.Settings
}

// followSettings takes up what other windows have changed, but for the size of the window, which is this one's own.
func (s *Store) followSettings() (changed bool) {
	if s.writer.pending(s.settings.saving) {
		return false
	}
	before := s.Settings
	s.loadSettings()
	s.Settings.Window = before.Window
	s.settings.saved = s.Settings
	s.Settings.Learnt |= before.Learnt // and so is saved again, if another window wrote over it at the same moment
	return s.Settings != before
}

func (s *Store) saveSettings() {
	if s.Settings == s.settings.saved {
		return
	}
	before, after := rules.Encode(s.settings.saved), rules.Encode(s.Settings)
	s.settings.saved = s.Settings
	changed := changedPaths(before, after)
	if s.writer.pending(s.settings.saving) && slices.Equal(changed, s.settings.last) {
		// Or a slider, dragged while nothing can be written, would leave an edit for every frame.
		s.settings.edits = s.settings.edits[:len(s.settings.edits)-1]
	}
	s.editSettings(func(stored json.RawMessage) json.RawMessage { return patch(stored, before, after) })
	s.settings.last = changed
}

// editSettings makes an edit to whatever is stored by the time that it is written. No edit forgets a lesson.
func (s *Store) editSettings(next edit) {
	if unfinished, _ := s.writer.cancel(s.settings.saving); !unfinished {
		s.settings.edits = nil
	}
	s.settings.edits = append(s.settings.edits, next)
	s.settings.seen, s.settings.last = nil, nil
	edits := slices.Clone(s.settings.edits)
	s.settings.saving = s.writer.submit(&change{name: settingsName, damaged: isDamaged[storedSettings], merge: func(stored []byte) []byte {
		current := readSettings(stored)
		if isDamaged[storedSettings](stored) {
			current = noSettings
		}
		for _, edit := range edits {
			current = withLessons(edit(current), current)
		}
		return withStandIns(current)
	}})
}

// fillSettings is those that have been chosen, with others' wherever none has, and the lessons of both.
func fillSettings(chosen, others json.RawMessage) json.RawMessage {
	return withLessons(overlay(others, chosen), others)
}

// withLessons adds the lessons that are learnt in other stored settings.
func withLessons(stored, other json.RawMessage) json.RawMessage {
	var own, others struct {
		Learnt uint32 `json:"learnt"`
	}
	_, _ = json.Unmarshal(stored, &own), json.Unmarshal(other, &others) // a bad value counts as none
	p, _ := split(stored)
	if others.Learnt&^own.Learnt == 0 {
		return stored
	}
	return p.with("learnt", rules.Encode(own.Learnt|others.Learnt)).join()
}
