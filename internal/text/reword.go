package text

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Reword says again, in the player's language, a message or some joined sentences that were said in another.
// What filled their placeholders stays as it is, and so do words that are no message.
func Reword(words string, from Language) string {
	if from == Current() || words == "" {
		return words
	}
	said := sayings(from)
	var reworded []string
	for parts := sentence.FindAllString(words, -1); len(parts) > 0; {
		count, again := longestSaying(said, parts)
		reworded, parts = append(reworded, again), parts[count:]
	}
	return Join(reworded...)
}

var sentence = regexp.MustCompile(`(?s).+?(?:[.!?] |$)`)

// saying is one way in which a language words a message.
type saying struct {
	message, many string // many is a plural's English
	template      string
	fixed         int // the length of its own words
}

// sayings puts those with the most words of their own first, since they match the most surely.
func sayings(language Language) (all []saying) {
	c := language.catalogue()
	listed := c
	if language == English { // which has no list of its own
		listed = current.Load()
	}
	for message := range listed.entries {
		phrases := c.entries[message]
		if len(phrases) == 0 {
			_, english := Split(message)
			phrases = []phrase{{plain: english}, {plain: listed.many[message]}}
		}
		for _, p := range phrases {
			s := saying{message: message, many: listed.many[message], template: p.plain}
			own := placeholderText.ReplaceAllString(p.plain, "")
			if s.fixed = len(own); strings.ContainsFunc(own, unicode.IsLetter) {
				all = append(all, s)
			}
		}
	}
	slices.SortFunc(all, func(a, b saying) int {
		return cmp.Or(b.fixed-a.fixed, len(a.message)-len(b.message), strings.Compare(a.message, b.message))
	})
	return all
}

var placeholderText = regexp.MustCompile(`\{[^}]*\}`)

// longestSaying rewords as many of the first sentences as make one message.
func longestSaying(said []saying, sentences []string) (count int, again string) {
	for count = len(sentences); count > 0; count-- {
		words := strings.TrimSpace(strings.Join(sentences[:count], ""))
		for _, s := range said {
			if values, ok := s.match(words); ok {
				return count, s.again(values)
			}
		}
	}
	return 1, strings.TrimSpace(sentences[0])
}

// match finds what fills each placeholder. No value runs over the end of a sentence.
func (s saying) match(words string) (values map[string]string, ok bool) {
	pattern, names := "^", []string{""}
	for fixed, p := range pieces(s.template) {
		if !strings.Contains(words, fixed) {
			return nil, false
		}
		if pattern += regexp.QuoteMeta(fixed); p.name != "" {
			pattern, names = pattern+`((?:[^.!?]|[.!?]\S)+)`, append(names, p.name)
		}
	}
	found := regexp.MustCompile(pattern + "$").FindStringSubmatch(words)
	values = map[string]string{}
	for i, value := range found {
		values[names[i]] = value
	}
	return values, found != nil
}

func (s saying) again(values map[string]string) string {
	var filling []string
	for _, name := range Placeholders(cmp.Or(s.many, s.message)) {
		if name != countName || s.many == "" {
			filling = append(filling, values[name])
		}
	}
	if s.many == "" {
		return current.Load().say(s.message, filling)
	}
	digits := strings.Join(strings.FieldsFunc(values[countName], func(r rune) bool { return !unicode.IsDigit(r) }), "")
	n, _ := strconv.Atoi(cmp.Or(digits, "1"))
	c := current.Load()
	return c.fill(c.counted(n, s.message, s.many).plain, countedNames(s.many), append(filling, Number(n)))
}
