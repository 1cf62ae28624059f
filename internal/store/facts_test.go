package store

import (
	"bytes"
	"encoding/json"
	"os"
	"syscall"
	"testing"

	"pyramids/rules"
)

func TestFactsJoinInAnyOrder(t *testing.T) {
	var facts []json.RawMessage
	for _, text := range []string{`{"a":10,"b":{"c":true}}`, `{"a":9,"b":{"c":false,"d":"x"}}`, `{"a":"9"}`, `{"b":[1]}`, `{"b":null}`, `3`, `{}`} {
		facts = append(facts, json.RawMessage(text))
	}
	for _, a := range facts {
		for _, b := range facts {
			for _, c := range facts {
				if x, y := join(join(a, b), c), join(join(c, a), join(b, a)); !bytes.Equal(x, y) {
					t.Errorf("%s, %s and %s give %s or %s", a, b, c, x, y)
				}
			}
		}
	}
	if got := string(join(facts[1], facts[0])); got != `{"a":10,"b":{"c":true,"d":"x"}}` {
		t.Error(got)
	}
}

func TestAKindThatIsNotCarriedIsSharedByWindowsButNeverExported(t *testing.T) {
	type key struct {
		Secret string `json:"secret,omitempty"`
		Uses   int    `json:"uses,omitempty"`
	}
	const keys Kind[key] = "keys"
	folder := Folder(t.TempDir())
	a, b := open(folder), open(folder)
	keys.Add(a, "table", key{Secret: "sesame"})
	keys.Add(b, "table", key{Uses: 2})
	settle(t, a, b)
	if all := keys.All(a); len(all) != 1 || all["table"] != (key{"sesame", 2}) {
		t.Error(all)
	}
	exported, err := a.Export(func(GameCopy) error { return nil }, func() {})
	if err != nil || bytes.Contains(rules.Encode(exported), []byte("sesame")) {
		t.Error(exported, err)
	}
}

func TestWindowsWaitsOnlyForAFileThatIsOpenElsewhere(t *testing.T) {
	for _, c := range []struct {
		system string
		cause  syscall.Errno
		tries  int
	}{{"windows", sharingViolation, 2}, {"windows", accessDenied, 2}, {"windows", 2, 1}, {"linux", sharingViolation, 1}} {
		tries := 0
		_ = patiently(c.system, func() error {
			if tries++; tries > 1 {
				return nil
			}
			return &os.PathError{Err: c.cause}
		})
		if tries != c.tries {
			t.Errorf("%+v: %d tries", c, tries)
		}
	}
}
