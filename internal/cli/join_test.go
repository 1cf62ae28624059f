package cli

import (
	"io"
	"testing"

	"pyramids/internal/share"
)

func TestJoinOpensTheWindowOnlyOnALinkOrACode(t *testing.T) {
	for _, c := range []struct {
		args   []string
		opens  string
		status int
	}{
		{[]string{"join", "https://Games.example/club#table=k3qx7a2b"}, "https://games.example/club/#table=K3QX-7A2B", 0},
		{[]string{"join", "k3qx-7a2b"}, "#table=K3QX-7A2B", 0},
		{[]string{"join", "https://games.example/"}, "", 1},
		{[]string{"join"}, "", 2},
	} {
		var opened Launch
		status := Program{Out: io.Discard, Err: io.Discard, Window: func(l Launch) error { opened = l; return nil }}.Run(c.args)
		if status != c.status || opened.Invitation != c.opens {
			t.Errorf("%q gave %d and opened %q", c.args, status, opened.Invitation)
		}
	}
}

func TestOpenTakesAChallenge(t *testing.T) {
	code := share.Challenge{Run: 12, Score: 3400}.Code()
	if got := run("Can you beat it?\n"+code, "open", "-"); got.launch == nil || *got.launch != (Launch{Invitation: code}) {
		t.Errorf("it gave %+v", got)
	}
	if got := run(code[:10], "open", "-"); got.launch != nil {
		t.Errorf("half a code gave %+v", got)
	}
}
