package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"slices"
	"strings"
	"unicode"

	"pyramids/internal/text"
)

// message is one entry of a catalogue.
type message struct {
	key    string // as it is written in the code, with any context
	plural string
	note   string
	files  []string
}

// extract finds the messages in the order of the code, and whatever misuses or bypasses them.
func extract(root string) (messages []message, faults []error) {
	sources, err := readSources(root)
	if err != nil {
		return nil, []error{err}
	}
	return extractFrom(sources...)
}

func extractFrom(sources ...source) (messages []message, faults []error) {
	places := map[string]int{}
	for _, s := range sources {
		faults = append(faults, s.bypasses()...)
		for n := range ast.Preorder(s.file) {
			call, isCall := n.(*ast.CallExpr)
			if !isCall {
				continue
			}
			m, misuse := messageIn(call)
			if misuse != "" {
				faults = append(faults, s.fault(call, misuse))
			}
			if m.key == "" {
				continue
			}
			if _, met := places[m.key]; !met {
				places[m.key] = len(messages)
				messages = append(messages, m)
			}
			known := &messages[places[m.key]]
			if known.plural != m.plural {
				faults = append(faults, s.fault(call, "this message has another plural elsewhere: give it a context"))
			}
			known.note = cmp.Or(known.note, s.noteAbove(call))
			if !slices.Contains(known.files, s.name) {
				known.files = append(known.files, s.name)
			}
		}
	}
	return messages, faults
}

// role is what a call does with a message.
type role uint8

const (
	none role = iota
	says
	counts
	keeps
	fails
)

func roleOf(call *ast.CallExpr) role {
	owner, name := callee(call)
	switch {
	case len(call.Args) == 0:
		return none
	case name == "T":
		return says
	case name == "N" && len(call.Args) >= 3:
		return counts
	case name == "Later":
		return keeps
	case owner == "fault" && name == "New":
		return fails
	default:
		return none
	}
}

func messageIn(call *ast.CallExpr) (m message, misuse string) {
	role, args := roleOf(call), call.Args
	if role == none {
		return m, ""
	}
	if role == counts {
		args = args[1:]
	}
	key, written := literal(args[0])
	_, glued := args[0].(*ast.BinaryExpr)
	if !written && (role != says || glued) {
		return m, "a message must be written out whole"
	}
	if !written {
		return m, "" // it was marked by Later
	}
	wanted, given := len(text.Placeholders(key)), len(args)-1
	switch role {
	case counts:
		m.plural, _ = literal(args[1])
		others := slices.DeleteFunc(text.Placeholders(m.plural), func(name string) bool { return name == "n" })
		wanted, given = len(others), len(args)-2
	case keeps:
		given = wanted
	case fails:
		key, given = text.CauseMessage(key), wanted
		if _, english := text.Split(key); !strings.ContainsFunc(english, unicode.IsLetter) {
			return m, ""
		}
	}
	m.key = key
	if wanted != given {
		return m, fmt.Sprintf("the message has %d placeholders, and is given %d values", wanted, given)
	}
	return m, ""
}
