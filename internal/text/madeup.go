//go:build !js

package text

import (
	_ "embed"
	"strings"
	"unicode"
	"unicode/utf8"

	"pyramids/internal/ondemand"

	"github.com/leonelquinteros/gotext/plurals"
)

//go:embed locales/messages.pot
var template []byte

// MadeUp is a language for tests: English, 40% longer, with an accent on every vowel.
// So a plain vowel shows a word that has not come through a catalogue. The game itself never offers it.
func MadeUp() Language {
	const language = "qaa" // the code for private use
	files.LoadOrStore(Language(language), ondemand.New(ondemand.Carried(template), func(pot []byte) (*catalogue, error) {
		w := readPO(pot)
		plural, err := plurals.Compile("n != 1")
		c := &catalogue{language: language, entries: map[string][]phrase{}, many: w.Many, plural: plural}
		for message := range w.Translations {
			_, english := Split(message)
			c.entries[message] = []phrase{{plain: respell(english)}}
			if many, found := w.Many[message]; found {
				c.entries[message] = append(c.entries[message], phrase{plain: respell(many)})
			}
		}
		return c, err
	}))
	return language
}

var accents = strings.NewReplacer("a", "á", "e", "é", "i", "í", "o", "ó", "u", "ú", "A", "Á", "E", "É", "I", "Í", "O", "Ó", "U", "Ú")

// respell doubles letters until the message is two fifths longer, and leaves its placeholders alone.
func respell(english string) string {
	var spelt strings.Builder
	fifthsOwed := 2 // so that the length is rounded, not cut
	for words, p := range pieces(english) {
		for _, r := range accents.Replace(words) {
			spelt.WriteRune(r)
			fifthsOwed += 2
			if fifthsOwed >= 5 && unicode.IsLetter(r) && utf8.RuneCountInString(english) > 1 {
				spelt.WriteRune(unicode.ToLower(r))
				fifthsOwed -= 5
			}
		}
		if p.capital {
			p.name = Capital(p.name)
		}
		if p.name != "" {
			spelt.WriteString("{" + p.name + "}")
		}
	}
	return spelt.String()
}
