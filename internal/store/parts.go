package store

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"pyramids/rules"
)

// parts is a JSON object or list, taken apart one level. A list's members are named by their indices.
type parts struct {
	members map[string]json.RawMessage
	list    bool
}

func split(data json.RawMessage) (p parts, ok bool) {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) == nil && items != nil {
		p = parts{members: map[string]json.RawMessage{}, list: true}
		for i, item := range items {
			p.members[strconv.Itoa(i)] = item
		}
		return p, true
	}
	err := json.Unmarshal(data, &p.members)
	return p, err == nil && p.members != nil
}

// with is a copy in which one member is changed, or is left out if the value is nil.
func (p parts) with(name string, value json.RawMessage) parts {
	p.members = maps.Clone(p.members)
	p.members[name] = value
	if value == nil {
		delete(p.members, name)
	}
	return p
}

func (p parts) names() []string { return slices.Sorted(maps.Keys(p.members)) }

func (p parts) join() json.RawMessage {
	if !p.list {
		return rules.Encode(p.members)
	}
	items := make([]json.RawMessage, len(p.members))
	for i := range items {
		items[i] = p.members[strconv.Itoa(i)]
	}
	return rules.Encode(items)
}

func (p parts) shapedLike(other parts) bool {
	return p.list == other.list && (!p.list || len(p.members) == len(other.members))
}

// changedPaths is the paths of the values that differ between before and after.
func changedPaths(before, after json.RawMessage) (paths []string) {
	if bytes.Equal(before, after) {
		return nil
	}
	old, beforeSplits := split(before)
	fresh, afterSplits := split(after)
	if !beforeSplits || !afterSplits {
		return []string{""}
	}
	names := slices.Concat(old.names(), fresh.names())
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		for _, path := range changedPaths(old.members[name], fresh.members[name]) {
			paths = append(paths, "."+name+path)
		}
	}
	return paths
}

// patch gives stored with only those values changed that differ between before and after.
func patch(stored, before, after json.RawMessage) json.RawMessage {
	if bytes.Equal(before, after) {
		return stored
	}
	kept, storedSplits := split(stored)
	old, beforeSplits := split(before)
	fresh, afterSplits := split(after)
	if !storedSplits || !beforeSplits || !afterSplits || !kept.shapedLike(fresh) {
		return after
	}
	for _, name := range slices.Concat(old.names(), fresh.names()) {
		kept = kept.with(name, patch(kept.members[name], old.members[name], fresh.members[name]))
	}
	return kept.join()
}

// salvage gives as much of stored as is acceptable, with fallback's values for the rest, and the paths of those.
func salvage(stored, fallback json.RawMessage, acceptable func(json.RawMessage) bool) (kept json.RawMessage, bad []string) {
	if acceptable(stored) {
		return stored, nil
	}
	given, storedSplits := split(stored)
	good, fallbackSplits := split(fallback)
	if !storedSplits || !fallbackSplits || !given.shapedLike(good) {
		return fallback, []string{""}
	}
	for _, name := range good.names() {
		if given.members[name] == nil && acceptable(good.with(name, nil).join()) {
			good = good.with(name, nil)
		}
	}
	for _, name := range given.names() {
		value, badWithin := salvage(given.members[name], good.members[name], func(value json.RawMessage) bool {
			return acceptable(good.with(name, value).join())
		})
		good = good.with(name, value)
		for _, path := range badWithin {
			bad = append(bad, "."+name+path)
		}
	}
	return good.join(), bad
}

// overlay is the members of two objects, with top's where both have one.
// It goes no deeper, since what a stored seat leaves out is a choice too.
func overlay(bottom, top json.RawMessage) json.RawMessage {
	all := parts{members: map[string]json.RawMessage{}}
	for _, object := range []json.RawMessage{bottom, top} {
		p, _ := split(object)
		maps.Copy(all.members, p.members)
	}
	return all.join()
}

// changedMembers is the members of an object that another lacks, or has otherwise.
func changedMembers(object, other json.RawMessage) parts {
	own, _ := split(object)
	others, _ := split(other)
	maps.DeleteFunc(own.members, func(name string, value json.RawMessage) bool {
		return slices.Equal(value, others.members[name])
	})
	return own
}
