package main

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pyramids/internal/text"
)

const templateHeader = `# The messages of Pyramids. See docs/languages.md.
msgid ""
msgstr ""
"Project-Id-Version: Pyramids\n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Language-Name: \n"
`

func template(messages []message) []byte { return merge([]byte(templateHeader), messages) }

// work is what a translator has written in an entry, kept line for line.
type work struct{ comments, flags, translation string }

var (
	pluralCount = regexp.MustCompile(`nplurals=\s*(\d+)`)
	blankLines  = regexp.MustCompile(`\n\s*\n`)
)

// merge gives a catalogue exactly these messages, and keeps its header and its translator's work on each.
func merge(po []byte, messages []message) []byte {
	blocks := blankLines.Split(strings.TrimSpace(strings.ReplaceAll(string(po), "\r", "")), -1)
	done := map[string]work{}
	for _, block := range blocks[1:] {
		entries, _ := text.Entries([]byte(block))
		for key := range entries {
			done[key] = workIn(block)
		}
	}
	plurals := 2
	if found := pluralCount.FindStringSubmatch(blocks[0]); found != nil {
		plurals, _ = strconv.Atoi(found[1])
	}
	merged := bytes.NewBufferString(blocks[0] + "\n")
	for _, m := range messages {
		merged.WriteString("\n" + m.entry(done[m.key], plurals))
	}
	return merged.Bytes()
}

func workIn(block string) (w work) {
	for line := range strings.Lines(block + "\n") {
		switch {
		case w.translation != "" || strings.HasPrefix(line, "msgstr"):
			w.translation += line
		case strings.HasPrefix(line, "# "):
			w.comments += line
		case strings.HasPrefix(line, "#,"):
			w.flags += line
		}
	}
	return w
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func (m message) entry(w work, plurals int) string {
	var entry strings.Builder
	field := func(name, value string) { entry.WriteString(name + ` "` + escapes.Replace(value) + "\"\n") }
	entry.WriteString(w.comments)
	if m.note != "" {
		entry.WriteString("#. " + m.note + "\n")
	}
	entry.WriteString("#: " + strings.Join(m.files, " ") + "\n" + w.flags)
	context, english := text.Split(m.key)
	if context != "" {
		field("msgctxt", context)
	}
	field("msgid", english)
	if m.plural != "" {
		field("msgid_plural", m.plural)
	}
	switch {
	case w.translation != "" && strings.HasPrefix(w.translation, "msgstr[") == (m.plural != ""):
		entry.WriteString(w.translation)
	case m.plural == "":
		field("msgstr", "")
	default:
		for i := range plurals {
			field(fmt.Sprintf("msgstr[%d]", i), "")
		}
	}
	return entry.String()
}

var fuzzy = regexp.MustCompile(`(?m)^#,.*\bfuzzy\b`)

// check compares meanings, not bytes, so that a translator's tool may lay the file out as it likes.
func check(name string, po []byte, messages []message) (faults []error) {
	report := func(words string) { faults = append(faults, fmt.Errorf("%s: %s", name, words)) }
	entries, _ := text.Entries(po)
	for _, m := range messages {
		if entry := entries[m.key]; entry == nil || entry.PluralID != m.plural {
			report(fmt.Sprintf("%q is missing: run `go run ./build/messages`", m.key))
		}
		delete(entries, m.key)
	}
	for key := range entries {
		report(fmt.Sprintf("%q is no longer in the code: run `go run ./build/messages`", key))
	}
	for _, fault := range text.Faults(po) {
		report(fault.Error())
	}
	if fuzzy.Match(po) {
		report("an entry is still marked as fuzzy")
	}
	slices.SortFunc(faults, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	return faults
}
