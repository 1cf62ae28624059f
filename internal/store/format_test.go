package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func TestFormatOneOpensWhole(t *testing.T) {
	folder := released(t)
	before, s := contents(t, folder), open(folder)
	games, results := s.Unfinished(), s.Results()
	if trouble := s.Trouble(); trouble != "" || len(games) != 2 || len(results) != 2 {
		t.Fatalf("%d games, %d results; %s", len(games), len(results), trouble)
	}
	tiles, cards := games[0].Game.(*flaming.Game), games[1].Game.(*solitaire.Game)
	if _, falling := tiles.Now().Falling(); !falling || tiles.Seats[0].Name != "Zoë" || tiles.Seats[1].Level != rules.Master {
		t.Errorf("%+v", tiles.Record())
	}
	if len(cards.Played()) != 4 || len(cards.Undone()) != 1 || cards.Seconds != 61.5 || cards.Grade != rules.Hard || !cards.Helped {
		t.Errorf("%+v", cards.Record())
	}
	if results[0].Cards.Daily != "2030-03-14" || !results[1].Seats[0].Won || s.Replay(results[0]) == nil || s.Replay(results[1]) == nil {
		t.Errorf("%+v", results)
	}
	// Every stored setting is still understood, with the value that it had.
	for field := range strings.SplitSeq(strings.Trim(before[settingsName], "{}"), ",") {
		if !bytes.Contains(encodeSettings(s.Settings), []byte(field)) {
			t.Errorf("lost the setting %s", field)
		}
	}
	if s.Flush(); fmt.Sprint(contents(t, folder)) != fmt.Sprint(before) {
		t.Error("merely opening changed what is stored")
	}
}

func TestEmptySettingsDoNotGoBackToTheirDefaults(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.Settings = settings.Settings{Speed: 1, Solitaire: solitaire.Options{Win: solitaire.Relaxed}, Flaming: flaming.Options{Players: 2}}
	if s.Flush(); open(memory).Settings != s.Settings {
		t.Errorf("%+v", open(memory).Settings)
	}
}

func TestWhatCannotBeReadIsSetAsideAndTheRestLoads(t *testing.T) {
	bad := map[string]string{
		settingsName:          `{"format":1,"flaming":{"players":99}}`,
		"games/cut.json":      `{"format":1,"record":{"format":1,"game":"soli`,
		"games/illegal.json":  `{"format":1,"record":{"format":1,"game":"solitaire","deal":1,"moves":["Kd"]}}`,
		"games/empty.json":    "",
		"results/zeros.json":  "\x00\x00\x00\x00",
		"results/hollow.json": `{"format":1}`,
		"replays/gone.json":   `{"format":1}`,
	}
	folder := released(t)
	for name, text := range bad {
		_ = folder.Write(name, []byte(text))
	}
	s := open(folder)
	if trouble := s.Trouble(); !strings.Contains(trouble, "2 to 6 players") || !strings.Contains(trouble, "and 4 more") || s.Trouble() != "" {
		t.Error(trouble)
	}
	if len(s.Unfinished()) != 2 || len(s.Results()) != 2 || s.Settings.Flaming.Players != 2 {
		t.Error("the rest did not load")
	}
	s.Settings.Muted = true
	s.ResetResults()
	s.Flush()
	for name, text := range bad {
		aside := fmt.Sprintf("damaged/%s-%s", digest([]byte(text)), strings.ReplaceAll(name, "/", "-"))
		if kept, ok := contents(t, folder)[aside]; !ok || kept != text {
			t.Errorf("%s was not kept", name)
		}
	}
	if s = open(folder); s.Trouble() != "" || !s.Settings.Muted {
		t.Error("the next start is not clean")
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	folder := Folder(t.TempDir())
	newer := map[string]string{
		settingsName:     `{"format":2,"speed":"warp"}`,
		"games/a.json":   `{"format":2}`,
		"games/b.json":   `{"format":1,"record":{"format":2}}`,
		"results/c.json": `{"format":2}`,
	}
	for name, text := range newer {
		_ = folder.Write(name, []byte(text))
	}
	s := open(folder)
	s.Settings.Muted = true
	play(s, deal(1), toTheEnd)
	s.ResetResults()
	if s.Flush(); !strings.Contains(s.Trouble(), "newer version") || fmt.Sprint(contents(t, folder)) != fmt.Sprint(newer) {
		t.Error(contents(t, folder))
	}
}

func TestWhatANewerVersionWritesMeanwhileIsLeftUntouched(t *testing.T) {
	folder := Folder(t.TempDir())
	s := open(folder)
	g := play(s, deal(1), 1)
	s.Flush()
	newer := map[string]string{settingsName: `{"format":2}`, s.current.name: `{"format":2}`}
	for name, text := range newer {
		_ = folder.Write(name, []byte(text))
	}
	s.Settings.Muted = true
	play(s, g, 1)
	s.Flush()
	s.GiveUp()
	s.Flush()
	for name, text := range newer {
		if got := contents(t, folder)[name]; got != text {
			t.Errorf("%s became %q", name, got)
		}
	}
}

func FuzzStoredFiles(f *testing.F) {
	files, _ := filepath.Glob("testdata/format1/*/*.json")
	for _, file := range append(files, "testdata/format1/settings.json") {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		memory := new(Memory)
		for _, name := range []string{settingsName, "games/a.json", "results/a.json"} {
			_ = memory.Write(name, append([]byte{}, data...))
		}
		s := open(memory)
		stats.Summarise(s.Results())
		kept := 0
		for _, stored := range memory.entries {
			if bytes.Equal(stored, data) {
				kept++
			}
		}
		if trouble := s.Trouble(); strings.Contains(trouble, "it crashed the game") || kept != 3 || s.Settings.Check() != nil {
			t.Fatalf("kept %d of 3; %s", kept, trouble)
		}
	})
}
