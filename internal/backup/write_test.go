package backup

import (
	"errors"
	"strings"
	"testing"

	"pyramids/internal/store"
)

func TestAnEmptyStoreHasEmptyLists(t *testing.T) {
	d := &disk{}
	text := written(t, d.open())
	if text != `{"format":1,"settings":{"format":1},"progress":{},"games":[],"replays":[],"results":[]}`+"\n" {
		t.Error(text)
	}
	restore(t, d, text, Added{})
	if d.changes.Load() > 0 {
		t.Error("something was written")
	}
}

func TestWhatAFullDiskRefusedIsBackedUp(t *testing.T) {
	saves := (&disk{full: true}).open()
	saves.Settings.Speed = 3
	saves.Raise(store.Progress{"level": 2})
	saves.NewSlot().Save(game("going", "draw"))
	saves.NewSlot().End(game("ended", "draw"), loss("ended"))
	if saves.Flush() == nil {
		t.Fatal("the disk is not full")
	}
	d := &disk{}
	restore(t, d, written(t, saves), Added{Games: 1, Results: 1, Replays: 1})
	if restored := d.open(); restored.Settings.Speed != 3 || restored.Progress()["level"] != 2 {
		t.Error(restored.Settings, restored.Progress())
	}
}

func TestAnEndingThatWasInterruptedIsBackedUpAsEnded(t *testing.T) {
	d := &disk{}
	d.put("games/a.json", `{"format":1,"result":{"id":"a","seats":[{"name":"A"}]},"record":`+dealOne+`,"id":"a"}}`)
	restore(t, &disk{}, written(t, d.open()), Added{Results: 1, Replays: 1})
}

func TestBadEntriesAreLeftOutAndReported(t *testing.T) {
	d := releasedDisk(t)
	d.put("games/illegal.json", `{"format":1,"record":`+dealOne+`,"moves":["Kh"]}}`)
	d.put("replays/newer.json", `{"format":3}`)
	d.put("results/empty.json", "")
	saves := d.open()
	restore(t, &disk{}, written(t, saves), Added{Games: 2, Results: 2, Replays: 2})
	if troubles := saves.TakeTroubles(); len(troubles) != 3 {
		t.Error(troubles)
	}
}

func TestAnUnreadablePartStopsBothWays(t *testing.T) {
	offered := read(t, byHand(fields{"games": []byte("[" + dealOne + "}]"), "progress": []byte(`{"a":1}`)}))
	for _, part := range []string{"games", "replays", "results", "settings.json", "progress.json", "results/c548655de4ef2d456c30.json"} {
		d := releasedDisk(t)
		d.unreadable = part
		saves := d.open()
		_, writeErr := Write(saves)
		_, restoreErr := offered.RestoreTo(saves)
		must(t, saves.Flush())
		if !errors.Is(writeErr, errDisk) || !errors.Is(restoreErr, errDisk) || d.changes.Load() > 0 {
			t.Errorf("%s: %v, %v, %d changes", part, writeErr, restoreErr, d.changes.Load())
		}
	}
}

func TestABackupTooLargeToReadIsNotWritten(t *testing.T) {
	d := &disk{}
	d.put("results/huge.json", `{"format":1,"id":"a","seats":[{"name":"A"}],"x":"`+strings.Repeat("x", MaxBytes)+`"}`)
	_, err := Write(d.open())
	if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Cause != TooLarge {
		t.Error(err)
	}
}
