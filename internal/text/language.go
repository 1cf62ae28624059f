package text

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"pyramids/internal/ondemand"
)

// Language is a tag such as "de" or "pt-BR", which is also the name of its catalogue.
type Language string

// English is the language of the code, of the command line, and of whatever is stored.
const English Language = "en"

var (
	current atomic.Pointer[catalogue]
	names   = sync.OnceValue(translated)
	// files holds each language's catalogue, from when it is first needed.
	files sync.Map
)

func init() { Use(English) }

// Use makes a language the player's, for the whole program. On a web page, Load must have found it ready.
func Use(language Language) { current.Store(language.catalogue()) }

// Current is the player's language.
func Current() Language { return current.Load().language }

// Languages is all that there are, English first.
func Languages() []Language {
	return append([]Language{English}, slices.Sorted(maps.Keys(names()))...)
}

// Match is the first of some wishes that can be met, if only in another region's form, or else English.
func Match(wishes ...Language) Language {
	for _, wish := range wishes {
		if _, found := files.Load(wish); found || slices.Contains(Languages(), wish) {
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
	return cmp.Or(names()[l], string(l))
}

// T is a message in this language, whichever is the player's.
func (l Language) T(message string, values ...string) string {
	return l.catalogue().say(message, values)
}

// FileName is what a web page asks for to get the catalogue.
func (l Language) FileName() ondemand.Name { return ondemand.Name("language-" + l) }

// Load starts getting the catalogue, which takes time only on a web page. Call it in each frame until it is not Loading.
// The call after a failure tries again.
func (l Language) Load() ondemand.State {
	_, state := l.load()
	return state
}

func (l Language) load() (*catalogue, ondemand.State) {
	if l == English {
		return inEnglish, ondemand.Ready
	}
	known, found := files.Load(l)
	if !found {
		known, _ = files.LoadOrStore(l, l.file())
	}
	file := known.(*ondemand.File[*catalogue])
	c, state := file.Get()
	if state == ondemand.Failed {
		file.Retry()
	}
	return c, state
}

var inEnglish = &catalogue{language: English}

func (l Language) catalogue() *catalogue {
	c, _ := l.load()
	return cmp.Or(c, inEnglish)
}
