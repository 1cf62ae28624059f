package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCataloguesAreWholeAndNothingBypassesThem(t *testing.T) {
	messages, faults := extract("../..")
	committed, err := os.ReadFile(filepath.Join("../..", folder, templateName))
	if err != nil || !bytes.Equal(committed, template(messages)) {
		t.Errorf("%s is stale: run `go run ./build/messages` (%v)", templateName, err)
	}
	names, _ := filepath.Glob(filepath.Join("../..", folder, "*.po"))
	if len(names) < 5 {
		t.Errorf("the catalogues are %q", names)
	}
	for _, name := range names {
		po, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		faults = append(faults, check(filepath.Base(name), po, messages)...)
	}
	for _, fault := range faults[:min(len(faults), 40)] {
		t.Error(fault)
	}
}

func extracted(t *testing.T, code string) ([]message, string) {
	s, err := parseSource("scenes/x.go", []byte("package x\nfunc f() {\n"+code+"\n}"))
	if err != nil {
		t.Fatal(err)
	}
	messages, faults := extractFrom(s)
	return messages, fmt.Sprint(errors.Join(faults...))
}

func TestEachMisuseInTheCodeIsFound(t *testing.T) {
	for code, want := range map[string]string{
		`words := "You have won"`:                      "must go through text.T",
		`return "it is your turn."`:                    "must go through text.T",
		`b := ui.Button{Label: "Play"}`:                "must go through text.T",
		`n.ID, n.Name = "log", "Log"`:                  "must go through text.T",
		`f.Heading("Sound")`:                           "must go through text.T",
		`text.T("Take the " + card)`:                   "written out whole",
		`text.T("Take the {card}.")`:                   "1 placeholders, and is given 0",
		`text.N(n, "{n} tile", "{n} tiles", name)`:     "0 placeholders, and is given 1",
		`text.T("{n}"); text.N(n, "{n}", "{n}")`:       "another plural",
		`return errors.New("no")`:                      "fault.New",
		`text.T("Failed: {cause}.", err.Error())`:      "text.Cause",
		`panic("The table is gone.")`:                  "<nil>",
		`log("It began.") // English: it is for a log`: "<nil>",
	} {
		if _, got := extracted(t, code); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

const tiny = `
// Translators: a button.
text.T("verb|Deal")
text.N(n, "{who} has {n} tile.", "{who} has {n} tiles.", name)
fault.New("line %d: %w", line, err)`

func translated(messages []message) string {
	po := string(template(messages))
	for _, change := range [][2]string{
		{"#. a button.", "# Not Handel.\n#. a button."},
		{"\"Deal\"\nmsgstr \"\"", "\"Deal\"\nmsgstr \"\"\n\"Geben\""},
		{`msgstr[0] ""`, `msgstr[0] "{who} hat einen Stein."`},
		{`msgstr[1] ""`, `msgstr[1] "{who} hat {n} Steine."`},
		{"{2}\"\nmsgstr \"\"", "{2}\"\nmsgstr \"Zeile {1}: {2}\""},
	} {
		po = strings.Replace(po, change[0], change[1], 1)
	}
	return po
}

func TestEachFaultInACatalogueIsFound(t *testing.T) {
	messages, _ := extracted(t, tiny)
	for _, c := range []struct{ old, new, want string }{
		{"", "", "<nil>"},
		{`"Geben"`, "", "not translated"},
		{"hat {n} Steine", "hat Steine", "{n} is left out"},
		{"{who} hat einen", "{wer} hat einen", "{who} is left out"},
		{`"Geben"`, `"{card} geben"`, "there is no {card}"},
		{`"Geben"`, `"{Geben"`, "no partner"},
		{"{who} hat einen", "{who:dativ} hat einen", `the form "dativ"`},
		{`msgid "Deal"`, `msgid "Shuffle"`, "is missing"},
		{`msgid "Deal"`, `msgid "Shuffle"`, "no longer in the code"},
		{`msgctxt "verb"`, "#, fuzzy\nmsgctxt \"verb\"", "fuzzy"},
		{"plural=(n != 1)", "plural=(n ! 1", "cannot be read"},
	} {
		po := strings.Replace(translated(messages), c.old, c.new, 1)
		if got := fmt.Sprint(errors.Join(check("de.po", []byte(po), messages)...)); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.new, got, c.want)
		}
	}
}

func TestMergingKeepsATranslatorsWork(t *testing.T) {
	messages, _ := extracted(t, tiny)
	po := translated(messages)
	if got := string(merge([]byte(po), messages)); got != po {
		t.Errorf("got %s\nwant %s", got, po)
	}
	later := append([]message{{key: "New", files: []string{"y.go"}}}, messages[:2]...)
	got := string(merge([]byte(po), later))
	if !strings.Contains(got, "msgid \"New\"\nmsgstr \"\"") || !strings.Contains(got, "# Not Handel.") || strings.Contains(got, "Zeile") {
		t.Error(got)
	}
}

func TestCodeThatDoesNotParseCostsNoTranslation(t *testing.T) {
	t.Chdir(t.TempDir())
	catalogue, work := filepath.Join(folder, "de.po"), templateHeader+"\nmsgid \"Play\"\nmsgstr \"Spielen\"\n"
	if err := errors.Join(os.MkdirAll(folder, 0o755), os.WriteFile(catalogue, []byte(work), 0o644), os.WriteFile("broken.go", []byte("package {"), 0o644)); err != nil {
		t.Fatal(err)
	}
	err := update()
	if kept, _ := os.ReadFile(catalogue); err == nil || string(kept) != work {
		t.Errorf("%v, and left %q", err, kept)
	}
}
