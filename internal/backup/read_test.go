package backup

import (
	"errors"
	"io"
	"strings"
	"testing"
)

const dealOne = `{"format":1,"game":"solitaire","deal":1`

func wantRefusal(t *testing.T, text string, cause Cause, detail string) {
	t.Helper()
	_, err := Read(strings.NewReader(text))
	refusal, ok := errors.AsType[*Error](err)
	if !ok || refusal.Cause != cause || !strings.Contains(refusal.Detail.Error(), detail) {
		t.Errorf("%.200q: %v, want cause %d and %q", text, err, cause, detail)
	}
}

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	const result = `{"format":1,"id":"a","seats":[{"name":"A"}]`
	for _, c := range []struct {
		text   string
		cause  Cause
		detail string
	}{
		{" \n", NotABackup, "empty"},
		{"\x89PNG\r\n", NotABackup, "does not begin"},
		{"[]", NotABackup, "does not begin"},
		{`{"format":1}`, NotABackup, "no settings"},
		{dealOne + "}", NotABackup, "record of one game"},
		{`{"format":9,"game":"chess"}`, NotABackup, "record of one game"},
		{`{"format":2,"games":7}`, Newer, "format 2"},
		{with("games", `[{"format":99}]`), Newer, "game 1"},
		{with("results", `[{"format":3,"time":1}]`), Newer, "result 1"},
		{with("settings", `{"format":2}`), Newer, "settings"},
		{byHand(nil) + "\nx", Damaged, "follows its end"},
		{byHand(nil) + byHand(nil), Damaged, "follows its end"},
		{"{\"format\":1,\n \"games\":[,]}", Damaged, "line 2, column 11"},
		{with("format", ""), Damaged, `"format": 1`},
		{with("format", `"1"`), Damaged, `"format": 1`},
		{with("replays", ""), Damaged, `no list of "replays"`},
		{with("results", "null"), Damaged, `"results" must be a list`},
		{with("games", "[null]"), Damaged, "game 1: it must be an object"},
		{with("games", "["+dealOne+"},"+dealOne+`,"moves":["Kh"]}]`), Damaged, "game 2: move 1"},
		{with("replays", "["+dealOne+`,"undone":["x"]}]`), Damaged, "replay 1: move 1"},
		{with("games", "["+dealOne+`,"time":"noon"}]`), Damaged, "a time must be"},
		{with("games", "["+dealOne+`,"time":"2030-01-01T00:00:00+24:00"}]`), Damaged, "a time must be"},
		{with("games", "["+dealOne+`,"revision":{"a":-1}}]`), Damaged, `"revision"`},
		{with("games", "["+dealOne+`,"x":"`+strings.Repeat("x", 4<<20)+`"}]`), Damaged, "4 MB"},
		{with("results", `[{"format":1,"id":"a"}]`), Damaged, "result 1: it is not the result"},
		{with("results", "["+result+`,"time":3}]`), Damaged, "a time must be"},
		{with("results", "["+result+`,"helped":3}]`), Damaged, `result 1: "helped" needs true or false`},
		{with("settings", ""), Damaged, `no "settings"`},
		{with("settings", "null"), Damaged, "must be an object"},
		{with("settings", `{"speed":99}`), Damaged, "speed cannot be 99"},
		{with("settings", `{"muted":"yes"}`), Damaged, `"muted" needs true or false`},
		{with("progress", `{"a":"b"}`), Damaged, `"progress"`},
	} {
		wantRefusal(t, c.text, c.cause, c.detail)
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	whole := strings.TrimSpace(written(t, releasedDisk(t).open()))
	for cut := 1; cut < len(whole); cut++ {
		wantRefusal(t, whole[:cut], CutShort, "stops at line 1")
		if cut > 50 && !Is([]byte(whole[:cut])) {
			t.Fatalf("not recognised when cut at %d", cut)
		}
	}
}

func TestOtherFilesAreNotTakenForBackups(t *testing.T) {
	for _, text := range []string{"", "12", "{}", dealOne, dealOne + `,"games":[]}`, `{"results":[],"game":"flaming"}`, `{"id":"games"}`} {
		if Is([]byte(text)) {
			t.Error(text)
		}
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = ' '
	}
	return len(buffer), nil
}

func TestTheLimitIsExact(t *testing.T) {
	padded := func() io.Reader { return io.MultiReader(strings.NewReader(byHand(nil)), endlessSpaces{}) }
	_, err := Read(io.LimitReader(padded(), MaxBytes))
	must(t, err)
	_, err = Read(padded())
	if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Cause != TooLarge {
		t.Error(err)
	}
}
