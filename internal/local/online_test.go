package local

import (
	"bytes"
	"testing"
	"time"

	"pyramids/internal/store"
	"pyramids/rules"
)

func TestAnOnlineGameIsStoredInAFormatThatEarlierReleasesLeaveAlone(t *testing.T) {
	backend, game := new(store.Memory), tiles(rules.Human, rules.Human)
	saves := store.Open(backend, func() time.Time { return time.Date(2030, 3, 14, 0, 0, 0, 0, time.UTC) })
	game.ID = "online-1"
	for random := rules.Random(1); game.Now().Winner() == rules.NoSeat; {
		moves, view := game.Now().Moves(), game.Now().View(game.Now().Actor())
		move := moves[random.Below(len(moves))]
		for _, m := range moves {
			if view.Safe(m) {
				move = m
			}
		}
		if _, err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	KeepOnline(saves, game, 0)
	KeepOnline(saves, game, 0)
	if err := saves.Flush(); err != nil {
		t.Fatal(err)
	}
	for _, folder := range []string{"results", "replays"} {
		names, _ := backend.List(folder)
		if len(names) != 1 {
			t.Fatalf("%s has %q", folder, names)
		}
		if data, _ := backend.Read(names[0]); !bytes.HasPrefix(data, []byte(`{"format":2,`)) {
			t.Errorf("%s is %s", names[0], data)
		}
	}
}
