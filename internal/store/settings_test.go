package store

import (
	"maps"
	"strings"
	"testing"

	"pyramids/internal/settings"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func TestEmptySettingsDoNotGoBackToTheirDefaults(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.Settings = settings.Settings{Speed: 1, Solitaire: solitaire.Options{Win: solitaire.Relaxed}, Flaming: flaming.Options{Players: 2}}
	settle(t, s)
	if got := open(memory).Settings; got != s.Settings {
		t.Errorf("%+v", got)
	}
}

func TestTwoWindowsKeepEachOthersSettingsAndLessons(t *testing.T) {
	memory := new(Memory)
	a, b := open(memory), open(memory)
	a.Settings.Learnt, a.Settings.Seats[0].Name, a.Settings.Music = 1, "Zoë", 0.1
	b.Settings.Learnt, b.Settings.Seats[1].Name, b.Settings.Music = 2, "Ann", 0.2
	b.Settings.Window.Width = 640
	a.Raise(Progress{"a": 1, "both": 5})
	settle(t, a)
	b.Raise(Progress{"b": 1, "both": 2})
	settle(t, b)
	want := b.Settings
	want.Learnt, want.Seats[0].Name = 3, "Zoë"
	next := open(memory)
	if next.Settings != want || !maps.Equal(next.Progress(), Progress{"a": 1, "b": 1, "both": 5}) {
		t.Errorf("got  %+v\nwant %+v\n%v", next.Settings, want, next.Progress())
	}
	want.Window = a.Settings.Window
	if !a.Update(lookSeconds) || a.Settings != want || a.Update(lookSeconds) {
		t.Errorf("the first window did not follow once: %+v", a.Settings)
	}
}

func TestOnlyTheSettingThatJustChangedIsWritten(t *testing.T) {
	memory := new(Memory)
	a, b := open(memory), open(memory)
	for _, muted := range []bool{true, false} {
		a.Settings.Muted = muted
		settle(t, a)
	}
	b.Settings.Muted = true
	settle(t, b)
	a.Settings.FourColour = true
	settle(t, a)
	if got := open(memory).Settings; !got.Muted || !got.FourColour {
		t.Errorf("%+v", got)
	}
}

func TestLessonsAndMarksThatWereWrittenOverArePutBack(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.Settings.Learnt = 1
	s.Raise(Progress{"a": 1})
	settle(t, s)
	plant(t, memory, map[string]string{settingsName: `{"format":1,"learnt":2}`, progressName: `{"format":1,"marks":{"b":1}}`})
	s.Update(lookSeconds)
	s.Progress()
	settle(t, s)
	if next := open(memory); next.Settings.Learnt != 3 || len(next.Progress()) != 2 {
		t.Error(next.Settings.Learnt, next.Progress())
	}
}

func TestOneBadSettingIsResetAloneAndTold(t *testing.T) {
	usual := settings.Default()
	for name, c := range map[string]struct {
		good, bad string
		reset     func(*settings.Settings)
	}{
		"speed":           {`"speed":1.7`, `"speed":"warp"`, func(s *settings.Settings) { s.Speed = usual.Speed }},
		"music":           {`"music":0.2`, `"music":7`, func(s *settings.Settings) { s.Music = usual.Music }},
		"flaming.players": {`"players":3`, `"players":99`, func(s *settings.Settings) { s.Flaming.Players = usual.Flaming.Players }},
		"seats.2.level":   {`"master"`, `"wizard"`, func(s *settings.Settings) { s.Seats[2].Level = usual.Seats[2].Level }},
	} {
		folder := released(t)
		want := open(folder).Settings
		c.reset(&want)
		edited := strings.Replace(contents(t, folder)[settingsName], c.good, c.bad, 1)
		plant(t, folder, map[string]string{settingsName: edited})
		s := open(folder)
		if troubles := s.TakeTroubles(); len(troubles) != 1 || troubles[0].Harm != BadSetting || troubles[0].Name != name || s.Settings != want {
			t.Errorf("%s: %v\n%+v", name, troubles, s.Settings)
		}
		settle(t, s)
		if next := open(folder); next.Settings != want || len(next.TakeTroubles()) > 0 {
			t.Errorf("%s: the next start is not clean", name)
		}
		if contents(t, folder)[copyAside(settingsName, []byte(edited)).name] != edited {
			t.Errorf("%s: the file was not kept", name)
		}
	}
}
