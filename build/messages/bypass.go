package main

import (
	"go/ast"
	"regexp"
	"slices"
)

var (
	// speaking is the code that words things for a player, and failing is the code whose errors they may be shown.
	speaking = regexp.MustCompile(`^(scenes|internal/(app|journey|local|match|referee|seat|share|stats|text))/`)
	failing  = regexp.MustCompile(`^(scenes|rules|internal/(app|backup|local|match|online/protocol|referee|seat|settings|share|stats|store))/`)
	// sentence is two words or more, that start with a capital or end like a sentence.
	sentence = regexp.MustCompile(`^\s*\p{Lu}\p{Ll}*,? \pL+|\pL \pL+[.!?…]$`)
	word     = regexp.MustCompile(`\pL\pL`)
)

// A single word is known to be for a player by where it is put.
var (
	shownFields = []string{"Label", "Name", "Detail", "Title", "Words", "Closing"}
	showing     = []string{"Text", "Aside", "Styled", "Heading", "Entry", "Toggle", "Toast", "Announce", "Say", "Refuse", "Tell", "NewPage", "NewDialog", "Label", "Badge"}
)

// inEnglish marks a line that is meant to stay so, and is followed by the reason.
var inEnglish = regexp.MustCompile(`^// English: `)

// bypasses finds words for a player that do not go through a catalogue.
// What reading the code cannot find is left to the tour in the made-up language.
func (s source) bypasses() (faults []error) {
	speaks, fails := speaking.MatchString(s.name), failing.MatchString(s.name)
	ast.Inspect(s.file, func(n ast.Node) bool {
		var bypass string
		switch {
		case n == nil || s.exempt(n):
			return false
		case speaks && showsBareWords(n):
			bypass = "words for a player must go through text.T"
		case fails && isPlainError(n):
			bypass = "an error that a player may see must come from fault.New"
		case speaks && isErrorText(n):
			bypass = "an error must be worded by text.Cause"
		default:
			return true
		}
		faults = append(faults, s.fault(n, bypass))
		return false
	})
	return faults
}

// exempt is the messages themselves, what only a developer reads, and the lines that are marked.
func (s source) exempt(n ast.Node) bool {
	if call, ok := n.(*ast.CallExpr); ok {
		_, name := callee(call)
		if name == "panic" {
			return true
		}
		if roleOf(call) != none {
			return !slices.ContainsFunc(call.Args, isErrorText)
		}
	}
	_, isValue := n.(ast.Expr)
	return isValue && slices.ContainsFunc(s.file.Comments, func(comment *ast.CommentGroup) bool {
		return s.line(comment.Pos()) == s.line(n.Pos()) && inEnglish.MatchString(comment.List[0].Text)
	})
}

func isWord(e ast.Expr) bool {
	value, ok := literal(e)
	return ok && word.MatchString(value)
}

func showsBareWords(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.BasicLit:
		value, _ := literal(n)
		return sentence.MatchString(value)
	case *ast.KeyValueExpr:
		key, ok := n.Key.(*ast.Ident)
		return ok && slices.Contains(shownFields, key.Name) && isWord(n.Value)
	case *ast.AssignStmt:
		for i, left := range n.Lhs[:min(len(n.Lhs), len(n.Rhs))] {
			field, ok := left.(*ast.SelectorExpr)
			if ok && slices.Contains(shownFields, field.Sel.Name) && isWord(n.Rhs[i]) {
				return true
			}
		}
	case *ast.CallExpr:
		_, name := callee(n)
		return slices.Contains(showing, name) && slices.ContainsFunc(n.Args, isWord)
	}
	return false
}

func isPlainError(n ast.Node) bool {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return false
	}
	owner, name := callee(call)
	return owner == "errors" && name == "New" || owner == "fmt" && name == "Errorf"
}

func isErrorText[N ast.Node](n N) bool {
	call, ok := ast.Node(n).(*ast.CallExpr)
	if !ok {
		return false
	}
	_, name := callee(call)
	return name == "Error" && len(call.Args) == 0
}
