package rules

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"pyramids/internal/fault"
)

// Decode reads JSON into a value, leaving it as it is when there is none.
// It words the errors afresh, since those of encoding/json name Go types and cannot be translated.
func Decode[T any](data []byte, into *T) error {
	if len(data) == 0 {
		return nil
	}
	err := json.Unmarshal(data, into)
	if syntax, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return syntaxFault{syntax}
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	wanted := fault.New("a whole number")
	switch mismatch.Type.Kind() {
	case reflect.String:
		wanted = fault.New("text in quotes")
	case reflect.Bool:
		wanted = fault.New("true or false")
	case reflect.Slice:
		wanted = fault.New("a list in [ ]")
	case reflect.Struct, reflect.Map:
		wanted = fault.New("an object in { }")
	case reflect.Float64:
		wanted = fault.New("a number")
	}
	if mismatch.Field == "" {
		return fault.New("expected %s, found %.24s", wanted, mismatch.Value)
	}
	// The rest of the path may name embedded Go types.
	field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
	return fault.New("%q needs %s, found %.24s", field, wanted, mismatch.Value)
}

// syntaxFault is a JSON syntax error in a player's words.
type syntaxFault struct{ cause *json.SyntaxError }

func (f syntaxFault) Unwrap() []error { return []error{f.worded(), f.cause} }

func (f syntaxFault) Error() string { return f.worded().Error() }

func (f syntaxFault) worded() error {
	if strings.HasPrefix(f.cause.Error(), "unexpected end") {
		return fault.New("the text is cut short")
	}
	return fault.New("something is missing or out of place near byte %d", f.cause.Offset)
}

// Encode writes a value that is known to be plain data as JSON.
func Encode[T any](value T) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
