package share

import (
	"errors"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func TestAChallengeIsFoundWhereverItIsPasted(t *testing.T) {
	want := Challenge{Run: 123_456, Score: 7890}
	code := want.Code()
	if code != "DYN1.123456.7890.cd07" {
		t.Errorf("the code has changed to %s", code)
	}
	for _, pasted := range []string{code, "https://example.org/play/#" + code, "Beat 7,890!\n" + code + "123.", code[:9] + "\r\n" + code[9:], "%23" + code} {
		if got, found, err := FindChallenge([]byte(pasted)); got != want || !found || err != nil {
			t.Errorf("%q gives %v, %v, %v", pasted, got, found, err)
		}
	}
}

func TestABadChallengeIsRefusedAndAGameIsLeftAlone(t *testing.T) {
	code := Challenge{Run: 123_456, Score: 7890}.Code()
	for _, bad := range []string{code[:len(code)-1], code[:12], strings.Replace(code, "78", "79", 1), Challenge{Score: 1}.Code()} {
		if _, found, err := FindChallenge([]byte(bad)); !found || !errors.Is(err, errBadCode) {
			t.Errorf("%q gives %v, %v", bad, found, err)
		}
	}
	if _, _, err := FindChallenge([]byte("DYN2.anything")); !errors.Is(err, rules.ErrNewer) {
		t.Errorf("a later format gives %v", err)
	}
	record := solitaire.NewGame(1, solitaire.DefaultOptions()).Record()
	record.ID = code
	for _, game := range []string{string(rules.Encode(record)), Code(record), "123", ""} {
		if _, found, _ := FindChallenge([]byte(game)); found {
			t.Errorf("%q is taken for a challenge", game)
		}
	}
}
