package share

import (
	"strings"
	"testing"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func TestEveryRuleComesBackInTheOldestFormatThatHoldsIt(t *testing.T) {
	all := ruletest.Solitaires()
	if len(all) != 104 {
		t.Errorf("%d sets of rules are allowed", len(all))
	}
	for i, o := range all {
		game := solitaire.NewGame(rules.Deal(i+1), o)
		if i%2 == 0 {
			game = solitaire.FromDeck(solitaire.Shuffle(game.Deal), o)
		}
		for game.Now().Status() == solitaire.Playing && len(game.Played()) < 40 {
			_, _ = game.Play(game.Now().Moves()[0])
		}
		record := game.Record()
		ordinary := o.Variant == solitaire.ClassicPyramid && !o.Cover && !o.Unlimited
		if (record.Format == 1) != ordinary {
			t.Errorf("%+v is written in format %d", o, record.Format)
		}
		for _, text := range []string{string(rules.Encode(record)), Code(record)} {
			opened, err := Parse([]byte(text), solitaire.Giza.Options())
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			again := opened.(*solitaire.Game)
			if again.Options != o || again.Now() != game.Now() {
				t.Errorf("%s opens as %+v", text, again.Options)
			}
		}
	}
}

func TestRulesAreReadByTheirFormat(t *testing.T) {
	const classic = `{"format":1,"game":"solitaire","rules":{"win":"all","redeals":3}`
	for text, want := range map[string]string{
		`1,"rules":{"variant":"giza","cover":true,"unlimited":true}`: classic,
		`1,"rules":{"variant":7,"cover":"yes"}`:                      classic,
		`2`:                                                          classic,
		`2,"rules":{"variant":"Tut"}`:                                `{"variant":"tut","win":"pyramid","redeals":"unlimited"`,
		`2,"rules":{"variant":"tut","redeals":1}`:                    `{"variant":"tut","win":"pyramid","redeals":1`,
	} {
		got := reopened(t, `{"game":"solitaire","deal":1,"format":`+text+`}`)
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %s", text, got)
		}
	}
	for text, want := range map[string]string{
		`1,"rules":{"redeals":"unlimited"}`:             "whole number",
		`2,"rules":{"redeals":"many"}`:                  `or "unlimited"`,
		`2,"rules":{"variant":"golf"}`:                  "no variant",
		`2,"rules":{"variant":"thirteen","cover":true}`: "face down",
		`3`: "newer",
	} {
		_, err := parse([]byte(`{"game":"solitaire","deal":1,"format":` + text + `}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
