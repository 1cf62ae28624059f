package text

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// placeholder is {name}, or {name:form} for one of a noun's forms. Written {Name}, its value starts with a capital.
type placeholder struct {
	name, form string
	capital    bool
}

// pieces yields each stretch of a message's own words, with the placeholder that follows it. The last has none.
func pieces(message string) iter.Seq2[string, placeholder] {
	return func(yield func(string, placeholder) bool) {
		for from := 0; ; {
			length := strings.IndexByte(message[from:], '}')
			if length < 0 {
				yield(message, placeholder{})
				return
			}
			end := from + length
			start := strings.LastIndexByte(message[:end], '{')
			inside := message[start+1 : end]
			if start < 0 || inside == "" || strings.Contains(inside, " ") {
				from = end + 1
				continue
			}
			name, form, _ := strings.Cut(inside, ":")
			lower := strings.ToLower(name)
			if !yield(message[:start], placeholder{lower, form, lower != name}) {
				return
			}
			message, from = message[end+1:], 0
		}
	}
}

// Placeholders names those of a message, each once, in the order in which they take their values.
func Placeholders(message string) (names []string) {
	for _, p := range pieces(message) {
		if p.name != "" && !slices.Contains(names, p.name) {
			names = append(names, p.name)
		}
	}
	return names
}

const countName = "n"

// countedNames is Placeholders for a plural, whose count comes last.
func countedNames(many string) []string {
	others := slices.DeleteFunc(Placeholders(many), func(name string) bool { return name == countName })
	return append(others, countName)
}

func (c *catalogue) fill(message string, names, values []string) string {
	if len(values) == 0 {
		return message
	}
	var filled strings.Builder
	for words, p := range pieces(message) {
		filled.WriteString(words)
		i := slices.Index(names, p.name)
		if i < 0 || i >= len(values) {
			continue
		}
		value := c.inflect(values[i], p.form)
		if p.capital {
			value = Capital(value)
		}
		filled.WriteString(value)
	}
	return filled.String()
}

// Capital starts words with a capital letter.
func Capital(words string) string {
	if words == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}
