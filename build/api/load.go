package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type target struct{ system, processor string }

// source is a package as `go list` gives it.
type source struct {
	ImportPath string
	Name       string
	Dir        string
	GoFiles    []string
	ImportMap  map[string]string
	DepOnly    bool
}

// publicPackages reads declarations from source, so that nothing has to be compiled for each system.
func (t target) publicPackages() ([]*types.Package, error) {
	command := exec.Command("go", "list", "-deps", "-json=ImportPath,Name,Dir,GoFiles,ImportMap,DepOnly", "./...")
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.processor, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	sources := map[string]source{}
	var publicPaths []string
	decoder := json.NewDecoder(bytes.NewReader(output))
	for decoder.More() {
		var s source
		err = decoder.Decode(&s)
		if err != nil {
			return nil, err
		}
		sources[s.ImportPath] = s
		if !s.DepOnly && s.Name != "main" && !isInternal(s.ImportPath) {
			publicPaths = append(publicPaths, s.ImportPath)
		}
	}
	l := loader{
		sources: sources,
		loaded:  map[string]*types.Package{"unsafe": types.Unsafe},
		files:   token.NewFileSet(),
		sizes:   types.SizesFor("gc", t.processor),
	}
	var public []*types.Package
	for _, path := range publicPaths {
		pkg, err := l.load(path)
		if err != nil {
			return nil, err
		}
		public = append(public, pkg)
	}
	return public, nil
}

func isInternal(path string) bool {
	return slices.Contains(strings.Split(path, "/"), "internal")
}

type loader struct {
	sources map[string]source
	loaded  map[string]*types.Package
	files   *token.FileSet
	sizes   types.Sizes
}

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

func (l loader) load(path string) (*types.Package, error) {
	if l.loaded[path] != nil {
		return l.loaded[path], nil
	}
	s := l.sources[path]
	var files []*ast.File
	for _, name := range s.GoFiles {
		file, err := parser.ParseFile(l.files, filepath.Join(s.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	config := types.Config{
		IgnoreFuncBodies: true,
		Sizes:            l.sizes,
		Importer: importerFunc(func(imported string) (*types.Package, error) {
			return l.load(cmp.Or(s.ImportMap[imported], imported))
		}),
	}
	pkg, err := config.Check(path, l.files, files, nil)
	if err != nil {
		return nil, err
	}
	l.loaded[path] = pkg
	return pkg, nil
}
