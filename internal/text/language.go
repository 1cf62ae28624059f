package text

import (
	"bytes"
	"cmp"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// Language is a tag such as "de" or "pt-BR", which is also the name of its catalogue.
type Language string

// English is the language of the code, of the command line, and of whatever is stored.
const English Language = "en"

//go:embed locales/*.po
var locales embed.FS

var (
	current atomic.Pointer[catalogue]
	// loaded holds each language's catalogue, from when it is first needed.
	loaded sync.Map
)

func init() { Use(English) }

// Use makes a language the player's, for the whole program.
func Use(language Language) { current.Store(language.catalogue()) }

// Current is the player's language.
func Current() Language { return current.Load().language }

// Languages is all that there are, English first.
func Languages() []Language {
	files, _ := fs.Glob(locales, "locales/*.po")
	all := []Language{English}
	for _, file := range files {
		all = append(all, Language(strings.TrimSuffix(path.Base(file), ".po")))
	}
	return all
}

// Match is the first of some wishes that can be met, if only in another region's form, or else English.
func Match(wishes ...Language) Language {
	for _, wish := range wishes {
		if _, found := loaded.Load(wish); found || slices.Contains(Languages(), wish) {
			return wish
		}
		for _, language := range Languages() {
			if language.base() == wish.base() {
				return language
			}
		}
	}
	return English
}

func (l Language) base() string {
	base, _, _ := strings.Cut(string(l), "-")
	return strings.ToLower(base)
}

// Name is what a language calls itself.
func (l Language) Name() string {
	if l == English {
		return "English"
	}
	_, header, _ := bytes.Cut(l.file(), []byte("X-Language-Name: "))
	name, _, _ := bytes.Cut(header, []byte(`\n`))
	return cmp.Or(string(name), string(l))
}

// T is a message in this language, whichever is the player's.
func (l Language) T(message string, values ...string) string {
	return l.catalogue().say(message, values)
}

func (l Language) file() []byte {
	po, _ := locales.ReadFile("locales/" + string(l) + ".po")
	return po
}

func (l Language) catalogue() *catalogue {
	if c, found := loaded.Load(l); found {
		return c.(*catalogue)
	}
	c := &catalogue{language: l}
	if l != English {
		c = parse(l, l.file())
	}
	loaded.Store(l, c)
	return c
}
