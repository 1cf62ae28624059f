package rules_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
)

func tiles(start string) string {
	return `{"format":1,"game":"flaming","start":{` + start + `}}`
}

const twoHands = `"hands":[["b2"],["b4"]]`

var badRecords = map[string]string{
	``:                          "empty",
	`hello`:                     "not a record",
	`[1]`:                       "expected an object",
	`{"format":1,"game":"solit`: "cut short",
	`{"game":"solitaire"}`:      `needs "format"`,
	`{"format":3,"moves":7}`:    "newer version",

	`{"format":1,"game":"chess"}`:                                                                         `not "chess"`,
	`{"format":1,"game":"solitaire"}`:                                                                     `needs "deal" or "deck"`,
	`{"format":1,"game":"solitaire","deal":0}`:                                                            "no deal 0",
	`{"format":1,"game":"solitaire","deal":2147483648}`:                                                   "no deal 2147483648",
	`{"format":1,"game":"solitaire","deal":"7"}`:                                                          "whole number",
	`{"format":1,"game":"solitaire","deal":1,"moves":"draw"}`:                                             `"moves" needs a list`,
	`{"format":1,"game":"solitaire","deal":1,"rules":{"redeals":4}}`:                                      "redeals must be 0 to 3",
	`{"format":1,"game":"solitaire","deal":1,"rules":{"win":"some"}}`:                                     "win must be",
	`{"format":1,"game":"solitaire","deck":"Ac Ac"}`:                                                      "Ac is in the deck twice",
	`{"format":1,"game":"solitaire","deal":1,"moves":["draw","Kd"]}`:                                      `move 2 ("Kd"): The king of diamonds is still covered`,
	`{"format":1,"game":"solitaire","deal":1,"moves":["3c+4c"]}`:                                          "3 + 4 makes 7",
	`{"format":1,"game":"solitaire","deal":1,"moves":["redeal"]}`:                                         "still has cards",
	`{"format":1,"game":"solitaire","deal":1,"moves":["Zz"]}`:                                             "not a card",
	`{"format":1,"game":"flaming"}`:                                                                       `needs "deal" or "start"`,
	`{"format":1,"game":"flaming","deal":1,"rules":{"players":7}}`:                                        "2 to 6 players",
	`{"format":1,"game":"flaming","deal":1,"dice":["six"]}`:                                               "roll 1",
	`{"format":1,"game":"flaming","deal":1,"moves":["left"]}`:                                             "No tile is falling",
	`{"format":1,"game":"flaming","deal":1,"moves":["y6@1,2"]}`:                                           "odd in odd rows",
	`{"format":1,"game":"flaming","deal":1,"seats":[{}]}`:                                                 "1 seats for 2",
	`{"format":1,"game":"flaming","deal":1,"start":{` + twoHands + `}}`:                                   "not both",
	tiles(`"hands":[["b2"],["b2"]]`):                                                                      "b2 is in the game twice",
	tiles(`"hands":[["b2"],[]]`):                                                                          "seat 1 has 0 tiles",
	tiles(`"hands":[["b2"],["b3"]]`):                                                                      `"b3" is not a tile`,
	tiles(twoHands + `,"turn":2`):                                                                         "no seat 2",
	tiles(twoHands + `,"piles":[[]]`):                                                                     "1 piles for 2",
	tiles(twoHands + `,"board":{"1,1":"r2"}`):                                                             "floats",
	tiles(twoHands + `,"board":{"1000,0":"r2"}`):                                                          "floats",
	tiles(twoHands + `,"board":{"0,202":"r2"}`):                                                           "±200",
	tiles(twoHands + `,"board":{"0,0":"r2","0,0":"r4"}`):                                                  "given twice",
	tiles(twoHands + `,"board":{"0,0":"r2","0,2":"g1"}`):                                                  "touches its fuel",
	tiles(twoHands + `,"board":{"0,0":"r2","0,2":"r4","1,1":"r120"}`):                                     "does not stand",
	`{"format":1,"game":"flaming","x":"` + strings.Repeat("x", 4<<20) + `"}`:                              "limit of 4 MB",
	`{"format":1,"game":"solitaire","deal":1,"moves":[` + strings.Repeat(`"draw",`, 100_000) + `"draw"]}`: "limit is 100000",
}

func TestBadRecordsNameTheirCause(t *testing.T) {
	for text, want := range badRecords {
		if _, err := ruletest.Replay([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.90s\n got %v, want %q", text, err, want)
		}
	}
}

func TestUntidyRecordsOpenLikeCleanOnes(t *testing.T) {
	for _, clean := range []string{
		`{"format":1,"game":"solitaire","deal":1,"moves":["3c+Ts","draw"]}`,
		`{"format":1,"game":"flaming","start":{"hands":[["b2","b6"],["b4"]]},"moves":["b2@0,0"]}`,
	} {
		want, err := ruletest.Replay([]byte(clean))
		if err != nil {
			t.Fatal(err)
		}
		var indented bytes.Buffer
		_ = json.Indent(&indented, []byte(clean), "", "\t")
		head, moves, _ := strings.Cut(clean, `"moves"`)
		for name, text := range map[string]string{
			"byte-order mark":    "\ufeff" + clean,
			"indented with CRLF": strings.ReplaceAll(indented.String(), "\n", "\r\n"),
			"unknown fields":     head + `"note":{"a":[1]},"moves"` + moves,
			"upper-case moves":   head + `"moves"` + strings.ToUpper(moves),
		} {
			if got, err := ruletest.Replay([]byte(text)); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s: got %s, %v", name, got, err)
			}
		}
	}
}

func TestTheSizeLimitIsForEachRecord(t *testing.T) {
	record := `{"format":1,"game":"solitaire","deal":1,"x":"` + strings.Repeat("x", 3<<20) + `"}` + "\n"
	count := 0
	for _, err := range rules.Records(strings.NewReader(strings.Repeat(record, 3))) {
		if count++; err != nil {
			t.Fatal(err)
		}
	}
	if count != 3 {
		t.Errorf("read %d records", count)
	}
}

func TestParseDeal(t *testing.T) {
	for text, want := range map[string]rules.Deal{
		"1": 1, " #31,999 ": 31999, "# 1 234 567": 1234567, "1.234": 1234, "1\u00a0234": 1234, "1'234": 1234,
		"12,34,567": 1234567, "2147483647": rules.MaxDeal, "007": 7, "ms100000": 100000, "#MS 1,234": 1234, "ms": 0, "ms0": 0,
		"": 0, "0": 0, "-4": 0, "1.5": 0, "12a": 0, "2147483648": 0, "99999999999999999999999": 0,
	} {
		if got, err := rules.ParseDeal(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
	if got := rules.MaxDeal.String(); got != "2,147,483,647" {
		t.Error(got)
	}
}
