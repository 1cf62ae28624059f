package contacts

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pyramids/internal/online/protocol"
	"pyramids/internal/store"
	"pyramids/rules"
)

const one, other protocol.Address = "https://one.example/", "https://one.example/other/"

func noon() time.Time { return time.Date(2030, time.March, 14, 12, 0, 0, 0, time.UTC) }

func TestWindowsThatMeetAServerAtOnceShareItsKey(t *testing.T) {
	folder := store.Folder(t.TempDir())
	made := make([]string, 6)
	var windows sync.WaitGroup
	for i := range made {
		book := New(store.Open(folder, noon), nil)
		windows.Go(func() { made[i] = book.key(one) })
	}
	windows.Wait()
	later := New(store.Open(folder, noon), nil)
	if distinct := slices.Compact(append(made, later.key(one))); len(distinct) != 1 || len(distinct[0]) < protocol.ShortestKey {
		t.Errorf("the keys are %q", distinct)
	}
	if later.key(other) == later.key(one) {
		t.Error("two servers have one key")
	}
}

func TestNoBackupHoldsAKeyOrAServer(t *testing.T) {
	saves := store.Open(new(store.Memory), noon)
	book := New(saves, nil)
	key := book.key(one)
	book.Use(one)
	contents, err := saves.Export(func(store.GameCopy) error { return nil }, func() {})
	if written := string(rules.Encode(contents)); err != nil || strings.Contains(written, key) || strings.Contains(written, "one.example") {
		t.Error(written, err)
	}
}

func TestTheLatestChoiceStandsThoughTheClockDoesNotMove(t *testing.T) {
	book := New(store.Open(new(store.Memory), noon), nil)
	key := book.key(other)
	book.Use(one)
	book.Use(other)
	if got := book.Servers(); !slices.Equal(got, []protocol.Address{other, one}) {
		t.Errorf("the servers are %q", got)
	}
	book.Drop(other)
	if got := book.Servers(); !slices.Equal(got, []protocol.Address{one}) || book.Known(other) || book.key(other) != key {
		t.Errorf("after dropping one, the servers are %q", got)
	}
}

func TestLoopback(t *testing.T) {
	for server, want := range map[protocol.Address]bool{
		"http://127.0.0.1:8080/": true, "http://localhost/": true, "http://a.localhost/": true, "http://[::1]:80/": true, "http://0.0.0.0:8080/": true,
		"http://192.168.1.20:8080/": false, "https://notlocalhost/": false, one: false,
	} {
		if Loopback(server) != want {
			t.Errorf("%s is not %v", server, want)
		}
	}
}

func TestTheLatestMutingStandsWithTheClockSetBack(t *testing.T) {
	now := noon()
	saves := store.Open(new(store.Memory), func() time.Time { return now })
	Mute(saves, "game", 6)
	now = now.Add(-time.Hour)
	Mute(saves, "game", 2)
	if got := Muted(saves, "game"); got != 2 {
		t.Error(got)
	}
}
