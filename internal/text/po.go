//go:build !js

package text

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/leonelquinteros/gotext"

	"pyramids/internal/ondemand"
	"pyramids/rules"
)

//go:embed locales/*.po
var locales embed.FS

// translated is each language but English, with its own name for itself.
func translated() map[Language]string {
	names := map[Language]string{}
	files, _ := fs.Glob(locales, "locales/*.po")
	for _, file := range files {
		language := Language(strings.TrimSuffix(path.Base(file), ".po"))
		_, header, _ := bytes.Cut(language.po(), []byte("X-Language-Name: "))
		name, _, _ := bytes.Cut(header, []byte(`\n`))
		names[language] = cmp.Or(string(name), string(language))
	}
	return names
}

func (l Language) po() []byte {
	po, _ := locales.ReadFile("locales/" + string(l) + ".po")
	return po
}

func (l Language) file() *ondemand.File[*catalogue] {
	return ondemand.New(ondemand.Carried(l.po()), func(po []byte) (*catalogue, error) { return parse(l, po), nil })
}

// Served is the catalogue as a web page gets it.
func (l Language) Served() []byte { return rules.Encode(readPO(l.po())) }

// Entries reads a .po file, by the messages as they are written in the code.
func Entries(po []byte) (entries map[string]*gotext.Translation, pluralForms string) {
	file := gotext.NewPo()
	file.Parse(po)
	entries = file.GetDomain().GetTranslations()
	for context, within := range file.GetDomain().GetCtxTranslations() {
		for english, entry := range within {
			if english != "" {
				entries[context+separator+english] = entry
			}
		}
	}
	delete(entries, "")
	return entries, file.PluralForms
}

func readPO(po []byte) written {
	entries, pluralForms := Entries(po)
	w := written{pluralForms, map[string][]string{}, map[string]string{}}
	for message, entry := range entries {
		for i := range max(len(entry.Trs), 1) {
			w.Translations[message] = append(w.Translations[message], entry.Trs[i])
		}
		if entry.PluralID != "" {
			w.Many[message] = entry.PluralID
		}
	}
	return w
}

func parse(language Language, po []byte) (c *catalogue) {
	defer survive(language, &c)
	return readPO(po).compile(language)
}

// Faults is what is missing or broken in a .po file. The game says those messages in English.
func Faults(po []byte) []error {
	c := parse("", po)
	c.checkForms()
	return c.faults
}

// Nouns is every noun of a .po file that has forms, for its translator to read through.
func Nouns(po []byte) map[string]Forms { return parse("", po).nouns }
