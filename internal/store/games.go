package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"slices"

	"pyramids/internal/stats"
	"pyramids/rules"
)

// gameEntry is an unfinished game, or a finished one kept for its replay.
type gameEntry struct {
	header
	stats.Stamp
	Revision Revision `json:"revision,omitempty"`
	// Result is set on a game that has ended, until that result is safe in an entry of its own.
	Result *stats.Result `json:"result,omitempty"`
	Record packedRecord  `json:"record"`
}

// packedRecord leaves the moves as they were written, so that a long game is quick to list.
type packedRecord struct {
	rules.Record
	Moves  json.RawMessage `json:"moves"`
	Undone json.RawMessage `json:"undone,omitempty"`
}

func pack(record rules.Record) packedRecord {
	p := packedRecord{Record: record, Moves: rules.Encode(append([]string{}, record.Moves...))}
	if len(record.Undone) > 0 {
		p.Undone = rules.Encode(record.Undone)
	}
	p.Record.Moves, p.Record.Undone = nil, nil
	return p
}

func (p packedRecord) unpack() (rules.Record, error) {
	record := p.Record
	err := cmp.Or(rules.Decode(p.Moves, &record.Moves), rules.Decode(p.Undone, &record.Undone))
	return record, err
}

func (p packedRecord) digest() string { return digest(slices.Concat(p.Moves, p.Undone)) }

// countMoves counts by quotation marks, which no move holds.
func countMoves(list json.RawMessage) int { return bytes.Count(list, []byte(`"`)) / 2 }

func (e gameEntry) Check() error {
	if _, err := rules.ParseRecord(rules.Encode(e.Record.Record)); err != nil {
		return err
	}
	if e.Result != nil {
		return cmp.Or(checkStamp(e.Stamp), resultEntry{Result: *e.Result}.Check())
	}
	return checkStamp(e.Stamp)
}

// revision gives an entry that was stored without one a revision that follows from its moves.
func (e gameEntry) revision() Revision {
	if len(e.Revision) == 0 {
		return firstRevision(e.Record.digest())
	}
	return e.Revision
}

// nameIn is different for every revision, so that writing an entry never replaces other moves.
func (e gameEntry) nameIn(folder string) string {
	return nameFor(folder, e.Record.ID+e.Record.digest()+string(rules.Encode(e.revision())))
}

// Save is what is known of a stored game without replaying it.
type Save struct {
	// Record is the game's, without its moves.
	Record        rules.Record
	Moves, Undone int
	stats.Stamp

	name     string
	revision Revision
}

// Started reports whether a move has been made, even if it was then undone.
func (s Save) Started() bool { return s.Moves+s.Undone > 0 }

// Name is the entry's, and so tells one revision of a game from another.
func (s Save) Name() string { return s.name }

func (s Save) isGame() bool { return path.Dir(s.name) == gamesFolder }

func (e gameEntry) summary(name string) Save {
	return Save{
		Record:   e.Record.Record,
		Moves:    countMoves(e.Record.Moves),
		Undone:   countMoves(e.Record.Undone),
		Stamp:    e.Stamp,
		name:     name,
		revision: e.revision(),
	}
}

func (s *Store) loadGame(name string) (gameEntry, error) {
	e, err := load[gameEntry](s, name)
	if e.Record.ID == "" {
		e.Record.ID = digest([]byte(name))
	}
	return e, err
}

// Games is those that can be continued, latest first, whichever window saved them.
func (s *Store) Games() []Save {
	games := s.summaries(gamesFolder)
	if len(games) == 0 {
		return nil
	}
	return s.unfinished(games, s.summaries(replaysFolder))
}

// Latest is a listed game as it stands now, since another window may have played on or ended it.
func (s *Store) Latest(listed Save) (Save, bool) {
	games := s.Games()
	i := slices.IndexFunc(games, func(save Save) bool { return save.name == listed.name })
	if i < 0 {
		i = slices.IndexFunc(games, func(save Save) bool {
			return save.Record.ID == listed.Record.ID && save.revision.includes(listed.revision)
		})
	}
	if i < 0 {
		return Save{}, false
	}
	return games[i], true
}

// Load hands a stored record to open, and gives the save as it was read. If open refuses the record, the entry is damaged.
// The error is fs.ErrNotExist if another window has replaced the entry. Any other has been reported among the Troubles.
func (s *Store) Load(save Save, open func(rules.Record) error) (Save, error) {
	e, err := s.loadGame(save.name)
	if err != nil {
		delete(s.saves, save.name)
		return save, err
	}
	if known := s.saves[save.name]; known.Record.Seconds > e.Record.Seconds { // the clock has yet to be written
		e.Record.Seconds = known.Record.Seconds
	}
	record, err := e.Record.unpack()
	if err == nil {
		err = open(record)
	}
	if err != nil {
		data, readErr := s.read(save.name)
		if readErr == nil {
			s.reject(save.name, data, err)
		}
		return save, err
	}
	return e.summary(save.name), nil
}

// Gone reports whether an error from Load means only that the entry is no longer there.
func Gone(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// removal takes away a game's entry, unless it holds changes that a revision lacks.
// The first release writes over an entry in place, and may be open in another window.
func removal(name string, included Revision) *change {
	return &change{name: name, remove: true, when: func(stored []byte) bool {
		e, err := parse[gameEntry](stored)
		return err == nil && included.includes(e.revision())
	}}
}
