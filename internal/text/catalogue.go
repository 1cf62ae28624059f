package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"
)

// catalogue is one language's messages. It never changes once it is made. An empty one speaks English.
type catalogue struct {
	language Language
	// entries has a phrase for each plural, by the message as it is written in the code.
	entries map[string][]phrase
	many    map[string]string // each plural's English
	plural  plurals.Expression
	nouns   map[string]Forms
	faults  []error
}

// phrase is a translation: "plain|form=words|form=words". Only a noun has forms.
type phrase struct {
	plain string
	forms Forms
}

const separator = "|"

var (
	errUntranslated = errors.New("it is not translated")
	errLoneBrace    = errors.New("a brace has no partner")
)

// Split parts a message's context, if it has one, from its English.
func Split(message string) (context, english string) {
	context, english, found := strings.Cut(message, separator)
	if !found {
		return "", message
	}
	return context, english
}

func (c *catalogue) phrase(message string) phrase {
	if entry := c.entries[message]; len(entry) == 1 {
		return entry[0]
	}
	_, english := Split(message)
	return phrase{plain: english}
}

func (c *catalogue) counted(n int, one, many string) phrase {
	if entry := c.entries[one]; len(entry) > 0 {
		return entry[min(c.plural.Eval(uint32(max(n, -n))), len(entry)-1)]
	}
	if n != 1 {
		return phrase{plain: many}
	}
	_, english := Split(one)
	return phrase{plain: english}
}

func (c *catalogue) say(message string, values []string) string {
	if len(values) == 0 {
		return c.phrase(message).plain
	}
	return c.fill(c.phrase(message).plain, Placeholders(message), values)
}

// written is what the game needs of a .po file. A web page is served it as JSON.
type written struct {
	PluralForms string
	// Translations has one for each plural, by the message as it is written in the code.
	Translations map[string][]string
	Many         map[string]string
}

func (w written) compile(language Language) (c *catalogue) {
	defer survive(language, &c)
	c = &catalogue{language: language, entries: map[string][]phrase{}, many: w.Many}
	_, formula, _ := strings.Cut(w.PluralForms, "plural=")
	plural, err := plurals.Compile(strings.TrimRight(formula, "; "))
	if err != nil {
		c.faults = []error{fmt.Errorf("its Plural-Forms cannot be read: %w", err)}
		return c
	}
	c.plural = plural
	uses := countsOfEachPlural(plural)
	for message, translations := range w.Translations {
		phrases, err := parseEntry(message, w.Many[message], translations, uses)
		if err != nil {
			c.faults = append(c.faults, fmt.Errorf("%q: %w", message, err))
			continue
		}
		c.entries[message] = phrases
	}
	c.gatherNouns()
	return c
}

// survive is deferred around gotext, which trusts its input.
func survive(language Language, c **catalogue) {
	if cause := recover(); cause != nil {
		*c = &catalogue{language: language, faults: []error{fmt.Errorf("the file cannot be read: %v", cause)}}
	}
}

// countsOfEachPlural is how many small numbers take each plural.
func countsOfEachPlural(plural plurals.Expression) (uses []int) {
	for n := range uint32(200) {
		index := plural.Eval(n)
		for len(uses) <= index {
			uses = append(uses, 0)
		}
		uses[index]++
	}
	return uses
}

func parseEntry(message, many string, translations []string, uses []int) (phrases []phrase, err error) {
	translations = append(translations, make([]string, len(uses))...) // for those that are missing
	if many == "" {
		p, err := parsePhrase(translations[0], Placeholders(message), false)
		return []phrase{p}, err
	}
	for i, numbers := range uses {
		p, err := parsePhrase(translations[i], Placeholders(many), numbers == 1)
		if err != nil {
			return nil, fmt.Errorf("plural %d: %w", i, err)
		}
		phrases = append(phrases, p)
	}
	return phrases, nil
}

// parsePhrase checks the placeholders too. A plural that stands for one number alone may spell that number out.
func parsePhrase(written string, wanted []string, oneNumber bool) (phrase, error) {
	parts := strings.Split(written, separator)
	p := phrase{plain: parts[0]}
	if p.plain == "" {
		return p, errUntranslated
	}
	for _, name := range wanted {
		spelt := oneNumber && name == countName
		if !spelt && !slices.Contains(Placeholders(p.plain), name) {
			return p, fmt.Errorf("{%s} is left out", name)
		}
	}
	for _, name := range Placeholders(written) {
		if !slices.Contains(wanted, name) {
			return p, fmt.Errorf("there is no {%s}", name)
		}
	}
	if strings.Count(written, "{") != strings.Count(written, "}") {
		return p, errLoneBrace
	}
	var err error
	p.forms, err = parseForms(parts[1:])
	return p, err
}
