package text

import (
	"fmt"
	"maps"
	"strings"

	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Forms is the ways in which a language bends a noun, or the words that agree with it, by names of the translator's choosing.
//
// The code passes a noun as a plain string, and knows nothing of case or gender. A translation that asks for
// {card:the} has that string looked up among the language's nouns, and gets it unchanged if it has no such form.
type Forms map[string]string

func parseForms(written []string) (Forms, error) {
	if len(written) == 0 {
		return nil, nil
	}
	forms := Forms{}
	for _, form := range written {
		name, words, found := strings.Cut(form, "=")
		if !found || name == "" {
			return nil, fmt.Errorf("%q is not written as name=words", form)
		}
		forms[name] = words
	}
	return forms, nil
}

func (c *catalogue) inflect(noun, form string) string {
	if form == "" {
		return noun
	}
	if bent, found := c.nouns[noun][form]; found {
		return bent
	}
	return noun
}

// gatherNouns learns the simple nouns first, as cards and tiles are made from them.
func (c *catalogue) gatherNouns() {
	c.nouns = map[string]Forms{}
	for message, entry := range c.entries {
		if len(Placeholders(message)) == 0 {
			c.learn(entry[0], nil, nil)
		}
	}
	compound := func(message string, values []string) { c.learn(c.phrase(message), Placeholders(message), values) }
	for card := solitaire.Card(1); card <= solitaire.DeckSize; card++ {
		compound(c.card(card))
	}
	for _, tile := range flaming.AllTiles() {
		compound(c.tile(tile))
		compound(shortTile(tile))
	}
}

func (c *catalogue) learn(p phrase, names, values []string) {
	noun := c.fill(p.plain, names, values)
	for name, words := range p.forms {
		if c.nouns[noun] == nil {
			c.nouns[noun] = Forms{}
		}
		c.nouns[noun][name] = c.fill(words, names, values)
	}
}

// checkForms finds those that are asked for, and that no noun has.
func (c *catalogue) checkForms() {
	known := Forms{"": ""}
	for _, forms := range c.nouns {
		maps.Copy(known, forms)
	}
	check := func(message, words string) {
		for _, p := range pieces(words) {
			if _, found := known[p.form]; !found {
				c.faults = append(c.faults, fmt.Errorf("%q: no noun has the form %q", message, p.form))
			}
		}
	}
	for message, entry := range c.entries {
		for _, p := range entry {
			check(message, p.plain)
			for _, words := range p.forms {
				check(message, words)
			}
		}
	}
}
