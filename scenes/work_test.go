package scenes_test

import (
	"testing"

	"pyramids/internal/testing/playtest"
)

func TestAwait(t *testing.T) {
	for _, c := range []struct {
		name           string
		pauses         int
		dialog, cancel bool
	}{
		{name: "short work ends within the tap", pauses: 5},
		{name: "long work ends behind a dialog", pauses: 500, dialog: true},
		{name: "cancelled work has no sequel", pauses: 500, dialog: true, cancel: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := playtest.New(playtest.Sizes[0], playtest.Mouse)
			ended, sequels := false, 0
			work := func(pause func()) {
				for range c.pauses {
					pause()
				}
				ended = true
			}
			p.Stage.Await("Working", work, func() { sequels++ })
			if shown := p.Find("Cancel") != nil; shown != c.dialog || ended == c.dialog {
				t.Fatalf("dialog: %v, ended: %v", shown, ended)
			}
			want := 1
			if c.cancel {
				p.Stage.Pop()
				want = 0
			}
			p.Until("the work's end", func() bool { return ended })
			p.Wait(0.2)
			if sequels != want || len(p.Stage.Scenes()) != 1 {
				t.Errorf("%d sequels, and %d scenes are open", sequels, len(p.Stage.Scenes()))
			}
		})
	}
}
