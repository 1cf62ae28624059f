package cli

import (
	"os"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

func TestARuleLeftOutHasTheVariantsDefault(t *testing.T) {
	for flags, want := range map[string]solitaire.Options{
		"":                                 solitaire.DefaultOptions(),
		"--variant Classic":                solitaire.DefaultOptions(),
		"--win RELAXED --redeals +1":       {Win: solitaire.Relaxed, Redeals: 1},
		"--redeals Unlimited --cover":      {Win: solitaire.Classic, Unlimited: true, Cover: true},
		"--redeals unlimited --redeals 2":  {Win: solitaire.Classic, Redeals: 2},
		"--variant ARCADE --cover=fALSE":   {Variant: solitaire.Arcade, Win: solitaire.Relaxed, Redeals: 2},
		"--win classic --variant arcade":   {Variant: solitaire.Arcade, Win: solitaire.Classic, Redeals: 2},
		"--variant tut":                    {Variant: solitaire.Tut, Win: solitaire.Relaxed, Unlimited: true},
		"--redeals 0 --variant tut":        {Variant: solitaire.Tut, Win: solitaire.Relaxed},
		"--cover --variant giza":           {Variant: solitaire.Giza, Win: solitaire.Classic, Cover: true},
		"--variant=thirteen --win=Pyramid": {Variant: solitaire.Thirteen, Win: solitaire.Relaxed},
		"--variant tut --variant triangle": {Variant: solitaire.Triangle, Win: solitaire.Classic, Redeals: 2},
		"--variant pharaohs --redeals 0":   {Variant: solitaire.Pharaohs, Win: solitaire.Classic},
		"--variant apophis --win all":      {Variant: solitaire.Apophis, Win: solitaire.Classic, Redeals: 2},
	} {
		got := run("", strings.Fields("PLAY Solitaire "+flags)...)
		if got.launch == nil || *got.launch.Solitaire != want {
			t.Errorf("play %s: %+v", flags, got)
		}
		for _, command := range []string{"play solitaire --deal MS7 ", "Open 7 "} {
			got = run("", strings.Fields(command+flags)...)
			game := got.launch.Game.(*solitaire.Game)
			if game.Options != want || game.Deal != 7 {
				t.Errorf("%s%s: deal %v, %+v", command, flags, game.Deal, game.Options)
			}
		}
	}
}

func TestBadRulesAreWrongCalls(t *testing.T) {
	for flags, want := range map[string]string{
		"--variant tut --win all":                "waste cards cannot pair",
		"--win classic --variant tut":            "waste cards cannot pair",
		"--variant giza --redeals 1":             "giza has no stock",
		"--redeals unlimited --variant pharaohs": "pharaohs has no stock",
		"--variant apophis --redeals unlimited":  "cannot have unlimited redeals",
		"--cover --variant thirteen":             "face down",
		"--variant golf":                         "choose classic, arcade",
		"--variant=":                             "no variant",
		"--redeals many":                         "0 to 3 or unlimited",
		"--redeals -1":                           "0 to 3 or unlimited",
		"--win=":                                 "win must be",
		"--cover=maybe":                          "true or false",
	} {
		for _, command := range []string{"play solitaire ", "solve ", "suggest ", "open 1 "} {
			got := run("1", strings.Fields(command+flags)...)
			reason, _, _ := strings.Cut(got.err, "\n")
			if got.status != 2 || !strings.Contains(reason, want) || got.out != "" || got.launch != nil {
				t.Errorf("%s%s: status %d, %q", command, flags, got.status, reason)
			}
		}
	}
}

func TestTheUsageNamesEveryVariant(t *testing.T) {
	if !strings.Contains(usage, strings.Join(rules.Strings(solitaire.Variants()), "|")) {
		t.Error(usage)
	}
}

func TestOpenTakesADeckAFileOrANumber(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"deck.txt": asPyramid(deckTwo), "123": "ms2\n", "two.txt": "1\n2\n"} {
		err := os.WriteFile(name, []byte(text), 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	want := solitaire.Start(solitaire.Shuffle(2), solitaire.Giza.Options())
	for _, source := range [][]string{{"2"}, {"#2"}, {"deck.txt"}, {"123"}, {"-"}, {deckTwo}, strings.Fields(deckTwo)} {
		got := run(deckTwo, append([]string{"open", "--variant", "giza"}, source...)...)
		if got.launch == nil || got.launch.Game.(*solitaire.Game).Now() != want {
			t.Errorf("%.20q: %+v", source, got)
		}
	}
	for source, want := range map[string]string{
		"two.txt": "more than one", "0": "no deal 0", "gone.txt": "open gone.txt", "Qx" + deckTwo[2:]: `"Qx" is not a card`,
	} {
		got := run("", "open", source)
		if got.status != 1 || !strings.Contains(got.err, want) {
			t.Errorf("%.20q: %+v", source, got)
		}
	}
}

func TestAnEmptyInputGetsAMessage(t *testing.T) {
	for _, command := range []string{"solve", "suggest", "replay"} {
		got := run(" \n", command)
		if got.status != 0 || got.out != "" || !strings.Contains(got.err, "the input is empty") {
			t.Errorf("%s: %+v", command, got)
		}
	}
}

func TestEachVariantsSolutionsReplayToAWin(t *testing.T) {
	for _, variant := range solitaire.Variants() {
		deal := rules.Deal(2)
		if variant == solitaire.Pharaohs {
			deal = 216 // the first that can be won
		}
		for _, manner := range []string{"--shortest=false", "--shortest"} {
			got := run("", "solve", deal.String(), "--variant", variant.String(), manner)
			line, winnable := strings.CutPrefix(got.out, "winnable ")
			record := solitaire.NewGame(deal, variant.Options()).Record()
			record.Moves = strings.Fields(line)
			end := run(string(rules.Encode(record)), "replay")
			if !winnable || !strings.Contains(end.out, `"status":"won"`) {
				t.Errorf("%v %s: %+v, then %+v", variant, manner, got, end)
			}
		}
	}
}
