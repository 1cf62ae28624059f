// Package text is the one way by which words reach a player.
//
// A message is a whole sentence or label, written in English where it is used. What varies stands in it
// as a {placeholder}, so that a translation can put it elsewhere. Values are given in the order in which
// their placeholders first appear in the English, and are never searched for placeholders themselves.
package text

import (
	"slices"
	"strconv"
	"strings"
)

// T is a message, with its placeholders filled.
func T(message string, values ...string) string {
	if len(values) == 0 {
		return message
	}
	return fill(message, placeholders(message), values)
}

// N is a message that depends on a count, which fills {n}. The values fill the other placeholders.
func N(n int, one, many string, values ...string) string {
	message := many
	if n == 1 {
		message = one
	}
	others := slices.DeleteFunc(placeholders(many), func(name string) bool { return name == "{n}" })
	return fill(message, append(others, "{n}"), append(slices.Clone(values), Number(n)))
}

// Later marks a message that is kept as data, and goes through T when it is shown.
func Later(message string) string { return message }

// Number writes a count.
func Number(n int) string { return strconv.Itoa(n) }

// Join puts whole sentences one after another, and leaves out empty ones.
func Join(sentences ...string) string { return strings.Join(withoutEmpty(sentences), " ") }

// Facts sets short facts side by side, as under a title.
func Facts(facts ...string) string { return strings.Join(withoutEmpty(facts), " · ") }

// List names several things: "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return T("{others} and {last}", Series(items[:last]), items[last])
}

// Series names things one after another: "a, b, c".
func Series(items []string) string { return strings.Join(withoutEmpty(items), ", ") }

func withoutEmpty(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" })
}

// placeholders lists those of a message, each once and with its braces.
func placeholders(message string) (names []string) {
	for {
		_, rest, opened := strings.Cut(message, "{")
		name, rest, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return names
		}
		if !slices.Contains(names, "{"+name+"}") {
			names = append(names, "{"+name+"}")
		}
		message = rest
	}
}

func fill(message string, names, values []string) string {
	var filled strings.Builder
	for {
		start, end := strings.IndexByte(message, '{'), strings.IndexByte(message, '}')
		if start < 0 || end < start {
			return filled.String() + message
		}
		filled.WriteString(message[:start])
		if i := slices.Index(names, message[start:end+1]); i >= 0 && i < len(values) {
			filled.WriteString(values[i])
		}
		message = message[end+1:]
	}
}
