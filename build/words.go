package main

import (
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"pyramids/internal/text"
)

var description = text.Later("Pyramid Solitaire and Flaming Pyramids")

// loaderMessages is what the web page says before the game can, by the names that web/words.js knows them by.
var loaderMessages = map[string]string{
	"description":   description,
	"loading":       text.Later("Loading…"),
	"retry":         text.Later("Try again"),
	"noWebGL":       text.Later("Pyramids needs WebGL 2, which this browser lacks or has turned off."),
	"tooOld":        text.Later("This browser is too old to run Pyramids."),
	"notDownloaded": text.Later("The game could not be downloaded ({cause}). Check your connection."),
	"status":        text.Later("cause|the server answered {status}"),
	"incomplete":    text.Later("cause|it arrived incomplete"),
	"stopped":       text.Later("Pyramids has stopped. Your saved games are safe."),
	"notStarted":    text.Later("Pyramids could not start: {cause}"),
}

// loaderWords is a script's object of those messages in every language. JSON escapes what could end the script.
func loaderWords() string {
	words := map[text.Language]map[string]string{}
	for _, language := range text.Languages() {
		words[language] = map[string]string{}
		for name, message := range loaderMessages {
			words[language][name] = language.T(message)
		}
	}
	return asJSON(words)
}

// languageNames is a script's string of JSON, from which the game learns what languages there are besides English.
func languageNames() string {
	names := map[text.Language]string{}
	for _, language := range text.Languages()[1:] {
		names[language] = language.Name()
	}
	return asJSON(asJSON(names))
}

// descriptions is the web manifest's.
func descriptions() string {
	all := map[text.Language]string{}
	for _, language := range text.Languages() {
		all[language] = language.T(description)
	}
	return asJSON(all)
}

func asJSON[T any](value T) string {
	data, err := json.Marshal(value)
	inMemory(err)
	return string(data)
}

// noScript is in every language at once, as there is no script to choose one.
func noScript() string {
	var lines []string
	for _, language := range text.Languages() {
		lines = append(lines, fmt.Sprintf(`<span lang="%s">%s</span>`, language, html.EscapeString(language.T("Pyramids needs JavaScript."))))
	}
	return strings.Join(lines, "<br>")
}

// desktopComments is the desktop entry's description in each language but English.
func desktopComments() string {
	var lines strings.Builder
	for _, language := range text.Languages()[1:] {
		fmt.Fprintf(&lines, "Comment[%s]=%s\n", strings.ReplaceAll(string(language), "-", "_"), language.T(description))
	}
	return lines.String()
}
