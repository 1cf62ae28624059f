package store

import "maps"

// Revision says how a stored game came to be: how many times each sitting at it has saved a change.
// Two windows that play on from one save reach revisions of which neither includes the other, and so both are kept.
type Revision map[string]int

// firstRevision stands in for the revision of an entry that was stored without one.
func firstRevision(movesDigest string) Revision { return Revision{movesDigest: 1} }

// includes reports whether every change behind other is behind r too.
func (r Revision) includes(other Revision) bool {
	for sitting, changes := range other {
		if r[sitting] < changes {
			return false
		}
	}
	return true
}

// follows reports whether r came from other by at least one change.
func (r Revision) follows(other Revision) bool { return r.includes(other) && !other.includes(r) }

// related reports whether the two have a save in common.
func (r Revision) related(other Revision) bool {
	for sitting := range other {
		if r[sitting] > 0 {
			return true
		}
	}
	return false
}

// joined includes both revisions.
func (r Revision) joined(other Revision) Revision {
	joined := Revision{}
	maps.Copy(joined, r)
	for sitting, changes := range other {
		joined[sitting] = max(joined[sitting], changes)
	}
	return joined
}

func (r Revision) next(sitting string) Revision {
	next := Revision{}
	maps.Copy(next, r)
	next[sitting]++
	return next
}
