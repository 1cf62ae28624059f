package share

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

var samples = []string{
	`{"format":1,"game":"solitaire","rules":{"win":"pyramid","redeals":2},"deal":1,"moves":["3c+Ts","draw"],"undone":["draw"],"id":"a","seconds":4}`,
	`{"format":1,"game":"flaming","rules":{"players":2,"curse":true,"fireDie":true},"start":{"board":{"0,0":"y6","0,2":"g40"},` +
		`"hands":[["y1","r60"],["b2"]],"piles":[[],["b20"]]},"dice":["blaze"],"moves":["y1@1,1"],"seats":[{"name":"Zoë","colour":3},{"colour":1,"level":"adept"}]}`,
}

// releasedCodes are the samples as the first release wrote them. Every later release must open them.
var releasedCodes = []string{
	"PYR1.ePns0KC2otzxRnDrDZHsNE7WDimGWRqrg5SqYCJg6xOVkOLLpBYQAAD__8QyLME",
	"PYR1.ePns0KC2oloYgbi1OkrFJYlFJSAdSfmgZGBVrWSgY6BkpVRppqSjZKBjpGSllG5iAIqxDEhaio5WqgSlgyIzA6VYnWilJCOl2FgdpYJMsM3R0RAxA6VYkJdSQEnBKlopKSexKlUpFsmPlYYOhjqGSuDoR0tsUfmHVyMlNGMcCQ2alGJrAQEAAP__2xJVIg",
}

func reopened(t *testing.T, text string) string {
	t.Helper()
	game, err := parse([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return string(rules.Encode(game.Record()))
}

func TestCodesOpenHoweverTheyArePasted(t *testing.T) {
	for i, record := range samples {
		game, _ := parse([]byte(record))
		code := Code(game.Record())
		for _, text := range []string{
			record, code, releasedCodes[i], " " + code[:9] + " \r\n" + code[9:20] + "\u00a0\t" + code[20:] + "\n", "\ufeff" + code,
			"https://example.org/PYRAMIDS/#" + code, "Try this: " + code + ". It is 100% good!", code[:12] + "%20" + code[12:],
		} {
			if got := reopened(t, text); got != record {
				t.Errorf("%q gives %s", text, got)
			}
		}
	}
}

func TestADealsCodeIsShortAndHoldsOnlyTheStart(t *testing.T) {
	game, _ := parse([]byte(`{"format":1,"game":"solitaire","deal":2147483647,"moves":["draw"],"id":"mine","seconds":9,"helped":true}`))
	code := Code(DealOf(game.Record()))
	if got := reopened(t, code); len(code) > 60 || !strings.HasSuffix(got, `"deal":2147483647,"moves":[]}`) {
		t.Errorf("%s gives %s", code, got)
	}
}

func TestBadCodesNameTheirCause(t *testing.T) {
	code := releasedCodes[1]
	for end := len("PYR1."); end < len(code); end++ {
		if _, err := parse([]byte(code[:end])); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%s: %v", code[:end], err)
		}
	}
	if _, err := parse([]byte("PYR2.abc")); !errors.Is(err, rules.ErrNewer) {
		t.Error(err)
	}
	for text, want := range map[string]string{
		"": "empty", "hello": "not a game's code", code[:30] + "AAAA" + code[34:]: "mistyped",
		Code(rules.Record{Format: 1, Game: rules.Solitaire, Deal: 1, Moves: []string{"Kd"}}):    "move 1",
		Code(rules.Record{Format: 1, Game: rules.Solitaire, Deck: strings.Repeat(" ", 20<<20)}): "limit of 4 MB",
	} {
		if _, err := parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

// checkRoundTrip holds that whatever opens is written in a form that opens the same.
func checkRoundTrip(t *testing.T, game match.Game, err error) {
	if err == nil {
		if written := rules.Encode(game.Record()); reopened(t, string(written)) != string(written) {
			t.Fatalf("%s changes when it is opened", written)
		}
	}
}

func FuzzRecords(f *testing.F) {
	for _, record := range samples {
		f.Add([]byte(record))
	}
	f.Add([]byte(`{"format":1,"game":"flaming","deal":19,"moves":["y60@0,2","r6@1,1","left","m200@0,2","b7@1,1"]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := match.Read(bytes.NewReader(data))
		checkRoundTrip(t, game, err)
	})
}

func FuzzCodes(f *testing.F) {
	for _, code := range releasedCodes {
		f.Add([]byte("#" + code))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := parse(data)
		checkRoundTrip(t, game, err)
	})
}

func parse(data []byte) (match.Game, error) { return Parse(data, solitaire.DefaultOptions()) }
