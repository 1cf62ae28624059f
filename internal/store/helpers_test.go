package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func open(b Backend) *Store {
	s := Open(b, time.Now)
	for !s.LoadMore() {
	}
	return s
}

// play makes the first legal move so many times, or to the end, and saves after each.
func play(s *Store, g *solitaire.Game, moves int) *solitaire.Game {
	for ; moves > 0 && len(g.Now().Moves()) > 0; moves-- {
		_, _ = g.Play(g.Now().Moves()[0])
		s.Save(g)
	}
	return g
}

func deal(n rules.Deal) *solitaire.Game { return solitaire.NewGame(n, solitaire.DefaultOptions()) }

const toTheEnd = 1000

// careless plays on in a two-player tile game that never ends: after a win, it goes back and tries again.
func careless(g *flaming.Game, moves int) *flaming.Game {
	random := rules.Random(len(g.Played()))
	for goal := len(g.Played()) + moves; len(g.Played()) < goal; {
		legal := g.Now().Moves()
		_, _ = g.Play(legal[random.Below(len(legal))])
		if g.Now().Winner() != rules.NoSeat {
			g.Seek(len(g.Played()) - 50)
		}
	}
	return g
}

func contents(t *testing.T, folder Folder) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(string(folder)), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			data, _ := folder.Read(name)
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// released is a copy of what the first release stored. Every later release must open it whole.
func released(t *testing.T) Folder {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "format1"))); err != nil {
		t.Fatal(err)
	}
	return Folder(folder)
}
