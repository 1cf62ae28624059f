package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// source is a Go file whose words may reach a player.
type source struct {
	name      string
	file      *ast.File
	positions *token.FileSet
}

// forDevelopers is the code that no player hears from. Of the build, they hear only the loading page and the desktop entry.
var forDevelopers = regexp.MustCompile(`_test\.go$|testdata/|^build/.+/|^internal/(cli|testing)/`)

func readSources(root string) (sources []source, err error) {
	tree := os.DirFS(root)
	err = fs.WalkDir(tree, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || forDevelopers.MatchString(name) {
			return err
		}
		code, err := fs.ReadFile(tree, name)
		if err != nil {
			return err
		}
		s, err := parseSource(name, code)
		sources = append(sources, s)
		return err
	})
	return sources, err
}

func parseSource(name string, code []byte) (source, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, code, parser.ParseComments)
	return source{name, file, positions}, err
}

func (s source) line(at token.Pos) int { return s.positions.Position(at).Line }

func (s source) fault(at ast.Node, words string) error {
	return fmt.Errorf("%s:%d: %s", s.name, s.line(at.Pos()), words)
}

// noteAbove is the comment for translators that ends on the line before a node, if there is one.
func (s source) noteAbove(n ast.Node) string {
	for _, comment := range s.file.Comments {
		note, found := strings.CutPrefix(comment.Text(), "Translators: ")
		if found && s.line(comment.End()) == s.line(n.Pos())-1 {
			return strings.Join(strings.Fields(note), " ")
		}
	}
	return ""
}

// callee is the function that a call names, and whatever single name stands before its dot.
func callee(call *ast.CallExpr) (owner, name string) {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return "", fun.Name
	case *ast.SelectorExpr:
		if x, ok := fun.X.(*ast.Ident); ok {
			owner = x.Name
		}
		return owner, fun.Sel.Name
	default:
		return "", ""
	}
}

func literal(n ast.Node) (string, bool) {
	written, ok := n.(*ast.BasicLit)
	if !ok || written.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(written.Value)
	return value, err == nil
}
