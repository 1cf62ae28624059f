package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"pyramids/internal/fault"
)

// fields is a JSON object, taken apart one level.
type fields map[string]json.RawMessage

// splitFile takes apart the one object that a file must hold.
// encoding/json gives only the offset of a fault, and whoever mends a backup needs its line and column.
func splitFile(text []byte) (fields, error) {
	// A cut in the middle of a character leaves a replacement character.
	whole := bytes.TrimRight(text, " \t\r\n"+string(utf8.RuneError))
	if len(whole) == 0 {
		return nil, refuse(NotABackup, fault.New("it is empty"))
	}
	if !isObject(bytes.TrimSpace(whole)) {
		return nil, refuse(NotABackup, fault.New("it does not begin with %s", "{"))
	}
	var top fields
	decoder := json.NewDecoder(bytes.NewReader(whole))
	err := decoder.Decode(&top)
	if syntax, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		return nil, refuse(Damaged, fault.New("the text makes no sense at %s", placeAfter(whole[:max(syntax.Offset-1, 0)])))
	}
	if err != nil {
		return nil, refuse(CutShort, fault.New("it stops at %s", placeAfter(whole)))
	}
	end := decoder.InputOffset()
	if len(bytes.TrimSpace(text[end:])) > 0 {
		return nil, refuse(Damaged, fault.New("more text follows its end, at %s", placeAfter(text[:end])))
	}
	return top, nil
}

// placeAfter is where the next character stands, as an editor would say it.
func placeAfter(text []byte) error {
	lastLine := text[bytes.LastIndexByte(text, '\n')+1:]
	return fault.New("line %d, column %d", bytes.Count(text, []byte("\n"))+1, utf8.RuneCount(lastLine)+1)
}

func isObject(value json.RawMessage) bool { return bytes.HasPrefix(value, []byte("{")) }

var errNotAnObject = fault.New("it must be an object in { }")

// parseList reads a list of objects one by one, so that a huge list of rubbish is refused at its first item.
func parseList[T any](top fields, name string, itemName error, parse func(json.RawMessage) (T, error), pause func()) (items []T, err error) {
	if top[name] == nil {
		return nil, refuse(Damaged, fault.New("it has no list of %q", name))
	}
	decoder := json.NewDecoder(bytes.NewReader(top[name]))
	if opening, _ := decoder.Token(); opening != json.Delim('[') {
		return nil, refuse(Damaged, fault.New("%q must be a list in [ ]", name))
	}
	for decoder.More() {
		pause()
		place := fault.New("%v %d", itemName, len(items)+1)
		var value json.RawMessage
		if decoder.Decode(&value) != nil || !isObject(value) {
			return nil, faultIn(place, errNotAnObject)
		}
		item, err := parse(value)
		if err != nil {
			return nil, faultIn(place, err)
		}
		items = append(items, item)
	}
	return items, nil
}
