package app

import (
	"sync"
	"time"

	"pyramids/internal/text"
)

// displayLanguages is asked for once, as on macOS that starts a program. A system that will not say gets English.
var displayLanguages = sync.OnceValue(askForLanguages)

func (*game) Language() text.Language {
	var wishes []text.Language
	for _, tag := range displayLanguages() {
		wishes = append(wishes, text.Language(tag))
	}
	return text.Match(wishes...)
}

// now is in the time zone that the system has now. Go's own stays as it was at the start.
func now() time.Time { return local(time.Now()) }
