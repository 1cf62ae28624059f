package compat

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pyramids/internal/cli"
	"pyramids/internal/match"
	"pyramids/rules"
)

// sample is one line of a file in testdata. Records stay raw, so that today's types cannot drop a field unseen.
type sample struct {
	Name      string
	Deal      int
	Printed   string
	Code      string
	Rolls     []string
	Record    json.RawMessage
	Rewritten json.RawMessage
	Position  json.RawMessage
	Level     json.RawMessage
}

// forEachSample runs a subtest for each line of the named file, in every release that has it.
func forEachSample(t *testing.T, file string, check func(*testing.T, sample)) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "*", file+".jsonl"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples of %s: %v", file, err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil || len(data) == 0 {
			t.Fatalf("no samples in %s: %v", path, err)
		}
		release := filepath.Base(filepath.Dir(path))
		for line := range bytes.Lines(data) {
			released := decode[sample](t, line)
			t.Run(release+"/"+released.Name, func(t *testing.T) { check(t, released) })
		}
	}
}

func decode[T any](t *testing.T, data []byte) T {
	t.Helper()
	var value T
	err := json.Unmarshal(data, &value)
	if err != nil {
		t.Fatalf("%v in %s", err, data)
	}
	return value
}

// run gives what a command prints.
func run(t *testing.T, input []byte, args ...string) string {
	t.Helper()
	var out, complaints strings.Builder
	program := cli.Program{In: bytes.NewReader(input), Out: &out, Err: &complaints}
	status := program.Run(args)
	if status != 0 {
		t.Fatalf("%v ended with status %d: %s", args, status, complaints.String())
	}
	return out.String()
}

func open(t *testing.T, text []byte) match.Game {
	t.Helper()
	record, err := rules.ParseRecord(text)
	if err != nil {
		t.Fatal(err)
	}
	game, err := match.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
