// Package text is the one way by which words reach a player. See docs/languages.md.
//
// A message is a whole sentence or label, written in English where it is used. What varies stands in it
// as a {placeholder}, so that a translation can put it elsewhere. Values are given in the order in which
// their placeholders first appear in the English, and are never searched for placeholders themselves.
// Where the same English has two meanings, a context tells them apart: "verb|Deal".
package text

import (
	"slices"
	"strings"
)

// T is a message in the player's language, with its placeholders filled.
func T(message string, values ...string) string { return current.Load().say(message, values) }

// N is a message that depends on a count, which fills {n}. The values fill the other placeholders.
func N(n int, one, many string, values ...string) string {
	c := current.Load()
	return c.fill(c.counted(n, one, many).plain, countedNames(many), append(slices.Clone(values), Number(n)))
}

// Later marks a message that is kept as data, and goes through T when it is shown.
func Later(message string) string { return message }

// Join puts whole sentences one after another, and leaves out empty ones.
func Join(sentences ...string) string { return strings.Join(withoutEmpty(sentences), " ") }

// Labelled is a value after its label, with the language's own colon.
func Labelled(label, value string) string { return T("{label}: {value}", label, value) }

// Stated is Labelled as a sentence.
func Stated(label, value string) string { return T("{label}: {value}.", label, value) }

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
