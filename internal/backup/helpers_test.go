package backup

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

var ticks atomic.Int64

// now is a minute later each time, in every store.
func now() time.Time {
	return time.Date(2031, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(ticks.Add(1)) * time.Minute)
}

// disk counts its changes, and can be made to fail.
type disk struct {
	store.Memory
	changes    atomic.Int64
	full       bool
	unreadable string // a folder or an entry
}

var errDisk = errors.New("the disk has failed")

func (d *disk) Write(name string, data []byte) error {
	if d.full {
		return errDisk
	}
	d.changes.Add(1)
	return d.Memory.Write(name, data)
}

func (d *disk) Remove(name string) error {
	d.changes.Add(1)
	return d.Memory.Remove(name)
}

func (d *disk) Read(name string) ([]byte, error) {
	if name == d.unreadable {
		return nil, errDisk
	}
	return d.Memory.Read(name)
}

func (d *disk) List(folder string) ([]string, error) {
	if folder == d.unreadable {
		return nil, errDisk
	}
	return d.Memory.List(folder)
}

func (d *disk) open() *store.Store { return store.Open(d, now) }

func (d *disk) put(name, text string) { _ = d.Memory.Write(name, []byte(text)) }

func (d *disk) count(folder string) int {
	names, _ := d.List(folder)
	return len(names)
}

// releasedDisk holds what the first release saved.
func releasedDisk(t *testing.T) *disk {
	t.Helper()
	d := &disk{}
	released := os.DirFS("../store/testdata/format1")
	must(t, fs.WalkDir(released, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(released, name)
		d.put(name, string(data))
		return err
	}))
	return d
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func written(t *testing.T, saves *store.Store) string {
	t.Helper()
	data, err := Write(saves)
	must(t, err)
	return string(data)
}

func read(t *testing.T, text string) *Backup {
	t.Helper()
	b, err := Read(strings.NewReader(text))
	must(t, err)
	return b
}

// restore also checks that restoring again, in the same window or a new one, changes nothing.
func restore(t *testing.T, d *disk, text string, want Added) {
	t.Helper()
	b, saves := read(t, text), d.open()
	added, err := b.RestoreTo(saves)
	must(t, errors.Join(err, saves.Flush()))
	if got := (Added{Games: added.Games, Results: added.Results, Replays: added.Replays}); got != want {
		t.Errorf("added %+v, want %+v", added, want)
	}
	changes := d.changes.Load()
	for _, saves := range []*store.Store{saves, d.open()} {
		added, err := b.RestoreTo(saves)
		must(t, errors.Join(err, saves.Flush()))
		if added != (Added{}) || d.changes.Load() != changes {
			t.Errorf("restoring again added %+v, with %d changes", added, d.changes.Load()-changes)
		}
	}
}

// byHand is an empty backup but for the given fields.
func byHand(given fields) string {
	top := fields{"format": []byte("1"), "settings": []byte("{}"), "games": []byte("[]"), "replays": []byte("[]"), "results": []byte("[]")}
	maps.Copy(top, given)
	maps.DeleteFunc(top, func(_ string, value json.RawMessage) bool { return len(value) == 0 })
	return string(rules.Encode(top))
}

func with(name, value string) string { return byHand(fields{name: []byte(value)}) }

func game(id string, moves ...string) rules.Record {
	return rules.Record{Format: 1, Game: rules.Solitaire, Deal: 1, Moves: moves, Notes: rules.Notes{ID: id}}
}

func loss(id string) stats.Result {
	return stats.Result{ID: id, Cards: &stats.Cards{Kind: stats.Kind{Options: solitaire.DefaultOptions()}}}
}

// sit plays on at a game's latest save, or starts it.
func sit(t *testing.T, d *disk, id string, play func(*store.Slot)) {
	t.Helper()
	saves := d.open()
	slot := saves.NewSlot()
	games := saves.Games()
	if i := slices.IndexFunc(games, func(save store.Save) bool { return save.Record.ID == id }); i >= 0 {
		slot.Take(games[i])
	}
	play(slot)
	must(t, saves.Flush())
}

func save(t *testing.T, d *disk, id string, moves ...string) {
	t.Helper()
	sit(t, d, id, func(slot *store.Slot) { slot.Save(game(id, moves...)) })
}

func end(t *testing.T, d *disk, id string, moves ...string) {
	t.Helper()
	sit(t, d, id, func(slot *store.Slot) { slot.End(game(id, moves...), loss(id)) })
}

// wantGames takes each stored game as its moves, in any order.
func wantGames(t *testing.T, d *disk, want ...string) {
	t.Helper()
	var got []string
	for _, game := range read(t, written(t, d.open())).contents.Games {
		got = append(got, strings.Join(game.Moves, " "))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) || d.count("games") != len(want) {
		t.Errorf("games %q in %d entries, want %q", got, d.count("games"), want)
	}
}
