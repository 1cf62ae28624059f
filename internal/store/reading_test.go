package store

import (
	"maps"
	"os"
	"testing"
	"time"

	"pyramids/rules"
)

// untidy is a folder with everything that the store repairs.
func untidy(t *testing.T) Folder {
	folder := Folder(t.TempDir())
	s := open(folder)
	s.Raise(Progress{"star": 1})
	slot := begin(s, "going", 1)
	settle(t, s)
	earlier := contents(t, folder)
	slot.Save(drawn("going", 2))
	settle(t, s)
	plant(t, folder, earlier)

	stopped := open(failing(folder, "write results"))
	finish(stopped, "ended")
	if stopped.Flush() == nil {
		t.Fatal("the result was written")
	}

	const abandoned = "games/" + unfinishedWrite + "1"
	plant(t, folder, map[string]string{
		settingsName:       `{"format":1,"speed":-1}`,
		progressName:       `{"format":1,"marks":{}}`,
		"results/cut.json": `{"format":1,"i`,
		"games/cut.json":   `{"format":1,"r`,
		abandoned:          `{"format":1,"r`,
	})
	if err := os.Chtimes(folder.Path(abandoned), time.Time{}, time.Unix(0, 0)); err != nil {
		t.Fatal(err)
	}
	return folder
}

func readEverything(t *testing.T, s *Store) {
	t.Helper()
	games, results := s.Games(), s.Results()
	if len(games) != 1 || games[0].Moves != 2 || len(results) != 1 || s.Progress()["star"] != 1 || !s.HasPlayed() {
		t.Fatalf("games %v, results %v, marks %v", games, results, s.Progress())
	}
	_, latest := s.Latest(games[0])
	_, stored := s.Result("ended")
	replay, kept := s.Replay(results[0])
	_, err := s.Load(replay, func(rules.Record) error { return nil })
	if !latest || !stored || !kept || err != nil {
		t.Fatal(latest, stored, kept, err)
	}
	take(s, games[0]).Elsewhere()
}

func TestReadingWritesNothingAndTheNextUpdateRepairs(t *testing.T) {
	for name, read := range map[string]func(*Store){
		"getters": func(s *Store) { readEverything(t, s) },
		"export": func(s *Store) {
			if _, err := s.Export(func(GameCopy) error { return nil }, func() {}); err != nil {
				t.Fatal(err)
			}
			s.Games() // an export leaves outdated revisions alone
		},
	} {
		folder := untidy(t)
		before := contents(t, folder)
		s := Open(folder, time.Now)
		read(s)
		s.writer.wait()
		if !maps.Equal(contents(t, folder), before) {
			t.Errorf("%s changed what is stored", name)
		}

		s.Update(0)
		s.writer.wait()
		after := contents(t, folder)
		games, _ := folder.List(gamesFolder)
		results, _ := folder.List(resultsFolder)
		damaged, _ := folder.List(damagedFolder)
		if len(games) != 1 || len(results) != 1 || len(damaged) != 3 || after[progressName] != after[progressNames[1]] {
			t.Errorf("after %s, an update left %v", name, after)
		}
		next := open(folder)
		readEverything(t, next)
		if troubles := next.TakeTroubles(); len(troubles) > 0 {
			t.Errorf("after %s: %v", name, troubles)
		}
	}
}
