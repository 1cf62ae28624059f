package store

import (
	"encoding/json"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// Kind is a kind of fact, and names its folder. Each fact has a key and an entry of its own, and only grows: see join.
type Kind[T any] string

// The kinds that say which games have ended, and what people have chosen to be.
const (
	EndingsKind = "endings"
	PeopleKind  = "people"
)

const endings Kind[ending] = EndingsKind

// carried is the kinds that go into backups. Any other never leaves this device.
var carried = map[string]func(json.RawMessage) error{
	EndingsKind:        endings.check,
	string(Dynasties):  Kind[journalFact](Dynasties).check,
	string(identities): identities.check,
	string(stakes):     stakes.check,
	string(Climbs):     Kind[journalFact](Climbs).check,
}

// ending is what is left of a game that has ended and has no replay.
type ending struct {
	Revision Revision `json:"revision,omitempty"`
	// Solved ends every revision of a try, since none has anything left to earn.
	Solved bool `json:"solved,omitempty"`
}

func (e ending) includes(save Revision) bool {
	return e.Solved || len(e.Revision) > 0 && e.Revision.includes(save)
}

// Facts is facts by their kind and their key.
type Facts map[string]map[string]json.RawMessage

func (f Facts) put(kind, key string, fact json.RawMessage) {
	if f[kind] == nil {
		f[kind] = map[string]json.RawMessage{}
	}
	f[kind][key] = fact
}

// Check says what is wrong with the facts of a backup, if anything.
func (f Facts) Check() error {
	for kind, facts := range f {
		check, known := carried[kind]
		if !known {
			return rules.ErrNewer
		}
		for _, fact := range facts {
			if err := check(fact); err != nil {
				return err
			}
		}
	}
	return nil
}

type factEntry struct {
	header
	Key  string          `json:"key"`
	Fact json.RawMessage `json:"fact"`
}

func (e factEntry) Check() error {
	if e.Fact == nil {
		return fault.New("it has no format")
	}
	return nil
}

// check also asks a fact that can say what is wrong with itself.
func (Kind[T]) check(data json.RawMessage) error {
	var fact T
	err := rules.Decode(data, &fact)
	if checked, ok := any(fact).(interface{ Check() error }); ok && err == nil {
		return checked.Check()
	}
	return err
}

// Get is the fact under a key, or the zero one.
func (k Kind[T]) Get(s *Store, key string) (fact T) {
	e, _ := peek[factEntry](s, nameFor(string(k), key))
	_ = rules.Decode(e.Fact, &fact) // what is left of a damaged one
	return fact
}

// All is every fact of the kind, by its key. What cannot be read is among the Troubles.
func (k Kind[T]) All(s *Store) map[string]T {
	stored, _ := readFacts(s, string(k), k.check)
	facts := map[string]T{}
	for key, data := range stored {
		var fact T
		_ = rules.Decode(data, &fact) // it has been checked
		facts[key] = fact
	}
	return facts
}

// Add joins a fact with whatever is under its key by the time that it is written.
func (k Kind[T]) Add(s *Store, key string, fact T) { s.writer.submit(k.change(s, key, fact)) }

// Settle stores a fact unless one is there by then, and gives the one that stands. It waits for the write, so that all windows agree.
func (k Kind[T]) Settle(s *Store, key string, fact T) T {
	c := k.change(s, key, fact)
	c.when = func(stored []byte) bool {
		_, err := parse[factEntry](stored)
		return err != nil
	}
	s.writer.submit(c)
	s.writer.wait()
	if e, ok := peek[factEntry](s, c.name); ok {
		_ = rules.Decode(e.Fact, &fact) // one that makes no sense leaves the new one in use
	}
	return fact
}

func (k Kind[T]) change(s *Store, key string, fact T) *change {
	return factChange(s, string(k), key, rules.Encode(fact))
}

func factChange(s *Store, kind, key string, fact json.RawMessage) *change {
	name := nameFor(kind, key)
	merge := func(stored []byte) []byte {
		e, _ := parse[factEntry](stored)
		return rules.Encode(factEntry{header{sharedFormat}, key, join(e.Fact, fact)})
	}
	known, _ := s.writer.read(name)
	return &change{name: name, data: merge(known), merge: merge, damaged: isDamaged[factEntry]}
}

func readFacts(s *Store, kind string, check func(json.RawMessage) error) (map[string]json.RawMessage, error) {
	facts := map[string]json.RawMessage{}
	err := s.readAll(kind, func(_ string, data []byte) error {
		e, err := parse[factEntry](data)
		if err == nil {
			err = check(e.Fact)
		}
		if err == nil {
			facts[e.Key] = e.Fact
		}
		return err
	})
	return facts, err
}
