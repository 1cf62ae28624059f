package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func replayed(s *Store, save Save) (game match.Game, err error) {
	_, err = s.Load(save, func(record rules.Record) (err error) {
		game, err = match.Open(record)
		return err
	})
	return game, err
}

func mustReplay(t *testing.T, s *Store, save Save) match.Game {
	t.Helper()
	game, err := replayed(s, save)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestFormatOneOpensWhole(t *testing.T) {
	folder := released(t)
	before, s := contents(t, folder), open(folder)
	games, results := s.Games(), s.Results()
	if troubles := s.TakeTroubles(); len(troubles) > 0 || len(games) != 2 || len(results) != 2 {
		t.Fatalf("%d games, %d results; %v", len(games), len(results), troubles)
	}
	tiles, cards := mustReplay(t, s, games[0]).(*flaming.Game), mustReplay(t, s, games[1]).(*solitaire.Game)
	if _, falling := tiles.Now().Falling(); !falling || tiles.Seats[0].Name != "Zoë" || tiles.Seats[1].Level != rules.Master {
		t.Errorf("%+v", tiles.Record())
	}
	if len(cards.Played()) != 4 || len(cards.Undone()) != 1 || cards.Seconds != 61.5 || cards.Grade != rules.Hard || !cards.Helped {
		t.Errorf("%+v", cards.Record())
	}
	if games[1].Moves != 4 || games[1].Undone != 1 {
		t.Errorf("%+v", games[1])
	}
	if results[0].Cards.Daily != "2030-03-14" || !results[1].Seats[0].Won {
		t.Errorf("%+v", results)
	}
	for _, result := range results {
		replay, found := s.Replay(result)
		if !found || mustReplay(t, s, replay).Noted().ID != result.ID {
			t.Errorf("%s has no replay", result.ID)
		}
	}
	// Every stored setting is still understood, with the value that it had.
	understood := append([]byte(`"format":1`), rules.Encode(s.Settings)...)
	for field := range strings.SplitSeq(strings.Trim(before[settingsName], "{}"), ",") {
		if !bytes.Contains(understood, []byte(field)) {
			t.Errorf("lost the setting %s", field)
		}
	}
	take(s, games[0]).Elsewhere()
	s.Progress()
	s.Update(lookSeconds)
	settle(t, s)
	if !maps.Equal(contents(t, folder), before) {
		t.Error("merely opening changed what is stored")
	}
}

func TestAReleasedSaveIsReplacedByItsNextMove(t *testing.T) {
	memory := new(Memory)
	plant(t, memory, map[string]string{
		"games/spaced.json": `{ "format": 1, "record": { "format": 1, "game": "solitaire", "deal": 1, "id": "a", "moves": [ "draw" ] } }`,
	})
	s := open(memory)
	slot := take(s, s.Games()[0])
	slot.SaveClock(6)
	settle(t, s)
	slot.Save(drawn("a", 2))
	settle(t, s)
	if games := open(memory).Games(); len(games) != 1 || games[0].Moves != 2 {
		t.Errorf("%+v", games)
	}
}

func TestAMoveThatTheFirstReleaseSavesInPlaceIsKept(t *testing.T) {
	memory := new(Memory)
	saveInPlace := func(moves int) {
		plant(t, memory, map[string]string{"games/a.json": `{"format":1,"record":` + string(rules.Encode(drawn("a", moves))) + `}`})
	}
	saveInPlace(1)
	s := open(memory)
	slot := take(s, s.Games()[0])
	saveInPlace(5)
	slot.Save(drawn("a", 2))
	settle(t, s)
	if games := s.Games(); len(games) != 2 || games[1].Moves != 5 {
		t.Errorf("%+v", games)
	}
}

func TestWhatCannotBeReadIsSetAsideAndTheRestLoads(t *testing.T) {
	bad := map[string]string{
		settingsName:          `{"format":1,"flam`,
		progressName:          `{"format":1,"marks":7}`,
		"games/cut.json":      `{"format":1,"record":{"format":1,"game":"soli`,
		"games/illegal.json":  `{"format":1,"record":{"format":1,"game":"solitaire","deal":1,"moves":["Kd"]}}`,
		"games/zone.json":     `{"format":1,"time":"2040-01-01T00:00:00+24:00","record":{"format":1,"game":"solitaire","deal":1,"moves":[]}}`,
		"games/empty.json":    "",
		"results/zeros.json":  "\x00\x00\x00\x00",
		"results/hollow.json": `{"format":1}`,
		"replays/gone.json":   `{"format":1}`,
	}
	folder := released(t)
	plant(t, folder, bad)
	s := open(folder)
	s.Progress()
	for _, save := range s.Games() {
		_, _ = replayed(s, save)
	}
	troubles := s.TakeTroubles()
	for _, trouble := range troubles {
		if _, planted := bad[trouble.Name]; !planted || trouble.Harm != Damaged {
			t.Errorf("%+v", trouble)
		}
	}
	if len(troubles) != len(bad) || len(s.TakeTroubles()) > 0 {
		t.Errorf("each was not told once: %v", troubles)
	}
	if len(s.Games()) != 2 || len(s.Results()) != 2 || s.Settings.Flaming.Players != 2 {
		t.Error("the rest did not load")
	}
	s.Settings.Muted = true
	s.Forget(s.Results())
	settle(t, s)
	for name, text := range bad {
		if kept, ok := contents(t, folder)[copyAside(name, []byte(text)).name]; !ok || kept != text {
			t.Errorf("%s was not kept", name)
		}
	}
	if next := open(folder); len(next.Games()) != 2 || len(next.TakeTroubles()) > 0 || !next.Settings.Muted {
		t.Error("the next start is not clean")
	}
}

func TestDamageFoundOnlyWhileWritingIsSetAsideToo(t *testing.T) {
	folder := Folder(t.TempDir())
	bad := map[string]string{settingsName: "a", progressName: "b", nameFor(resultsFolder, "game"): "c"}
	plant(t, folder, bad)
	disk := failing(folder, "read")
	s := open(disk)
	s.Settings.Muted = true
	s.Raise(Progress{"mark": 1})
	finish(s, "game")
	disk.heal()
	settle(t, s)
	for name, text := range bad {
		if stored := contents(t, folder); stored[copyAside(name, []byte(text)).name] != text || stored[name] == text {
			t.Errorf("%s was not set aside and written anew", name)
		}
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	folder := Folder(t.TempDir())
	newer := map[string]string{
		settingsName:     `{"format":3,"speed":"warp"}`,
		progressName:     `{"format":3}`,
		progressNames[1]: `{"format":3}`,
		"games/a.json":   `{"format":3}`,
		"games/b.json":   `{"format":1,"record":{"format":3}}`,
		"games/c.json":   `{"format":1,"record":{"format":3,"deal":"by name"}}`,
		"results/d.json": `{"format":3}`,
	}
	plant(t, folder, newer)
	s := open(folder)
	s.Settings.Muted = true
	s.Raise(Progress{"mark": 1})
	finish(s, "a")
	s.Forget(s.Results())
	settle(t, s)
	troubles := s.TakeTroubles()
	for _, trouble := range troubles {
		if trouble.Harm != Newer {
			t.Errorf("%+v", trouble)
		}
	}
	if len(troubles) != len(newer) || !maps.Equal(contents(t, folder), newer) {
		t.Error(troubles, contents(t, folder))
	}
}

func TestWhatANewerVersionWritesMeanwhileIsLeftUntouched(t *testing.T) {
	folder := Folder(t.TempDir())
	s := open(folder)
	slot := begin(s, "a", 1)
	settle(t, s)
	newer := map[string]string{settingsName: `{"format":3}`, slot.name: `{"format":3}`}
	plant(t, folder, newer)
	s.Settings.Muted = true
	slot.SaveClock(9)
	settle(t, s)
	slot.Save(drawn("a", 2))
	settle(t, s)
	slot.Discard()
	settle(t, s)
	got := contents(t, folder)
	delete(got, nameFor(string(endings), "a"))
	if !maps.Equal(got, newer) {
		t.Error(got)
	}
}

func FuzzStoredFiles(f *testing.F) {
	files, _ := filepath.Glob("testdata/format1/*/*.json")
	for _, file := range append(files, "testdata/format1/settings.json") {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Add([]byte(`{"format":1,"marks":{"a":1},"speed":0,"seats":[{"level":"x"},1,{},{},{},{}]}`))
	f.Add(rules.Encode(gameEntry{header: header{format}, Revision: Revision{"a": 1}, Result: new(outcome("a", true)), Record: pack(drawn("a", 1))}))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range []string{settingsName, progressName, "games/a.json", "results/a.json", "replays/a.json"} {
			memory := new(Memory)
			plant(t, memory, map[string]string{name: string(data)})
			s := Open(memory, time.Now)
			s.Progress()
			stats.Summarise(s.Results())
			for _, save := range s.Games() {
				_, _ = replayed(s, save)
			}
			settle(t, s)
			kept := name == "games/a.json" && len(s.Results()) == 1 // it had ended, and is now a result and a replay
			for _, stored := range memory.entries {
				kept = kept || bytes.Equal(stored, data)
			}
			if !kept || s.Settings.Check() != nil {
				t.Fatalf("as %s: kept is %v; %+v", name, kept, s.Settings)
			}
			finish(s, "next")
			s.Settings.Muted = !s.Settings.Muted
			settle(t, s)
		}
	})
}
