package compat

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// checkKept fails unless today's JSON gives every released field its released value.
func checkKept(t *testing.T, released, today []byte) {
	t.Helper()
	for _, change := range changes("", decode[any](t, released), decode[any](t, today)) {
		t.Error(change)
	}
}

// changes lists what is gone or different, at any depth. A new field is no change.
func changes(path string, released, today any) []string {
	switch released := released.(type) {
	case map[string]any:
		fields, isObject := today.(map[string]any)
		// A board's keys are cells, so a new one is a new tile rather than a new field.
		if isObject && !strings.HasSuffix(path, ".board") {
			return changedFields(path, released, fields)
		}
	case []any:
		items, isList := today.([]any)
		if isList && len(items) == len(released) {
			return changedItems(path, released, items)
		}
	}
	if reflect.DeepEqual(released, today) {
		return nil
	}
	return []string{fmt.Sprintf("%s is %v, released %v", path, today, released)}
}

func changedFields(path string, released, today map[string]any) []string {
	var found []string
	for _, name := range slices.Sorted(maps.Keys(released)) {
		value, present := today[name]
		if present {
			found = append(found, changes(path+"."+name, released[name], value)...)
		} else {
			found = append(found, path+"."+name+" is gone")
		}
	}
	return found
}

func changedItems(path string, released, today []any) []string {
	var found []string
	for i := range released {
		found = append(found, changes(fmt.Sprintf("%s[%d]", path, i), released[i], today[i])...)
	}
	return found
}

func TestOnlyNewFieldsAreLetThrough(t *testing.T) {
	for _, c := range []struct {
		name, released, today string
		kept                  bool
	}{
		{"a new field", `{"turn":0}`, `{"turn":0,"score":1}`, true},
		{"a new field in a list", `{"seats":[{"colour":1}]}`, `{"seats":[{"colour":1,"hat":2}]}`, true},
		{"a null left out", `{"winner":null}`, `{}`, false},
		{"null for an empty list", `{"legal":[]}`, `{"legal":null}`, false},
		{"a string for a number", `{"turn":0}`, `{"turn":"0"}`, false},
		{"a longer list", `{"legal":["left"]}`, `{"legal":["left","right"]}`, false},
		{"another order", `{"stock":["As","2s"]}`, `{"stock":["2s","As"]}`, false},
		{"a new tile", `{"board":{}}`, `{"board":{"0,0":"r6"}}`, false},
	} {
		found := changes("", decode[any](t, []byte(c.released)), decode[any](t, []byte(c.today)))
		kept := len(found) == 0
		if kept != c.kept {
			t.Errorf("%s: kept is %v, with changes %q", c.name, kept, found)
		}
	}
}
