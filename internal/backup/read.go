package backup

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"pyramids/internal/fault"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Read checks all of a backup in UTF-8, and replays every game in it. The error is an *Error, unless r itself fails.
func Read(r io.Reader) (*Backup, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return parse(data, noPause)
}

func parse(data []byte, pause func()) (*Backup, error) {
	if len(data) > MaxBytes {
		return nil, tooLarge()
	}
	if kindOf(data) == recordKind {
		return nil, refuse(NotABackup, fault.New("it is the record of one game"))
	}
	top, err := splitFile(data)
	if err != nil {
		return nil, err
	}
	if err := checkFormat(top); err != nil {
		return nil, err
	}
	contents, err := parseContents(top, pause)
	if err != nil {
		return nil, err
	}
	return &Backup{withDailyMarks(contents)}, nil
}

// checkFormat comes first, as a newer backup's other fields may mean anything.
func checkFormat(top fields) error {
	var version int
	err := rules.Decode(top["format"], &version)
	switch {
	case version > format:
		return refuse(Newer, fault.New("it is in format %d", version))
	case top["settings"] == nil && top["games"] == nil && top["replays"] == nil && top["results"] == nil:
		return refuse(NotABackup, fault.New("it has no settings, games or results"))
	case err != nil || version < 1:
		return refuse(Damaged, fault.New(`it needs "format": %d`, format))
	default:
		return nil
	}
}

func parseContents(top fields, pause func()) (c store.Contents, err error) {
	c.Settings = top["settings"]
	if err := checkSettings(c.Settings); err != nil {
		return c, err
	}
	if err := rules.Decode(top["progress"], &c.Progress); err != nil {
		return c, refuse(Damaged, fault.New(`"progress" must be an object of whole numbers`))
	}
	for _, mark := range slices.Sorted(maps.Keys(c.Progress)) {
		if err := checkMark(mark); err != nil {
			return c, faultIn(fault.New("the progress"), err)
		}
	}
	if err := cmp.Or(rules.Decode(top["facts"], &c.Facts), c.Facts.Check()); err != nil {
		return c, faultIn(fault.New("the progress"), err)
	}
	c.Results, err = parseList(top, "results", fault.New("result"), parseResult, pause)
	if err != nil {
		return c, err
	}
	c.Games, err = parseList(top, "games", fault.New("game"), parseGame, pause)
	if err != nil {
		return c, err
	}
	c.Replays, err = parseList(top, "replays", fault.New("replay"), parseGame, pause)
	dateByResults(c.Replays, c.Results)
	return c, err
}

func checkSettings(settings json.RawMessage) error {
	if settings == nil {
		return refuse(Damaged, fault.New(`it has no "settings"`))
	}
	if !isObject(settings) {
		return faultIn(fault.New("the settings"), errNotAnObject)
	}
	if err := store.CheckSettings(settings); err != nil {
		return faultIn(fault.New("the settings"), err)
	}
	return nil
}
