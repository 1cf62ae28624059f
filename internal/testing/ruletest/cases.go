package ruletest

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Replay gives a record's last position as JSON.
func Replay(text []byte) ([]byte, error) {
	record, err := rules.ReadRecord(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	if record.Game == rules.Solitaire {
		g, err := solitaire.Open(record)
		if err != nil {
			return nil, err
		}
		return json.Marshal(g.Now())
	}
	g, err := flaming.Open(record)
	if err != nil {
		return nil, err
	}
	return json.Marshal(g.Now())
}

func fieldsOf(t *testing.T, position []byte) map[string]any {
	t.Helper()
	var fields map[string]any
	if err := json.Unmarshal(position, &fields); err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(fields["legal"].([]any), func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	return fields
}

// CheckCases replays each record in the calling package's testdata, and compares the fields that its case expects.
func CheckCases(t *testing.T, want int) {
	files, _ := filepath.Glob("testdata/*.jsonl")
	count := 0
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var c struct {
				Name           string
				Record, Expect json.RawMessage
			}
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			count++
			t.Run(filepath.Base(file)+"/"+c.Name, func(t *testing.T) {
				got, err := Replay(c.Record)
				if err != nil {
					t.Fatal(err)
				}
				fields, expected := fieldsOf(t, got), fieldsOf(t, c.Expect)
				maps.DeleteFunc(fields, func(name string, _ any) bool { _, compared := expected[name]; return !compared })
				if !reflect.DeepEqual(fields, expected) {
					t.Errorf("got  %s\nwant %s", got, c.Expect)
				}
			})
		}
	}
	if count != want {
		t.Errorf("ran %d cases, want %d", count, want)
	}
}
