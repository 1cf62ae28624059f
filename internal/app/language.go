package app

import (
	"sync"

	"github.com/jeandeaual/go-locale"

	"pyramids/internal/text"
)

// systemLanguage is asked for once, as on macOS that starts a program.
var systemLanguage = sync.OnceValue(func() text.Language {
	tags, _ := locale.GetLocales() // a system that will not say gets English
	var wishes []text.Language
	for _, tag := range tags {
		wishes = append(wishes, text.Language(tag))
	}
	return text.Match(wishes...)
})

func (*game) Language() text.Language { return systemLanguage() }
