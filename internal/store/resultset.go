package store

import (
	"cmp"
	"slices"

	"pyramids/internal/stats"
)

// resultSet is the results that have been read. It keeps them in order, as sorting thousands would hold up a frame.
type resultSet struct {
	byName  map[string]*namedResult
	ordered []*namedResult
}

type namedResult struct {
	stats.Result
	name string
}

func (s *resultSet) placeOf(r *namedResult) int {
	place, _ := slices.BinarySearchFunc(s.ordered, r, func(a, b *namedResult) int {
		return cmp.Or(stats.OldestFirst(a.Result, b.Result), cmp.Compare(a.name, b.name))
	})
	return place
}

func (s *resultSet) put(name string, result stats.Result) {
	s.remove(name)
	r := &namedResult{result, name}
	s.byName[name] = r
	s.ordered = slices.Insert(s.ordered, s.placeOf(r), r)
}

func (s *resultSet) remove(name string) {
	if r, known := s.byName[name]; known {
		place := s.placeOf(r)
		s.ordered = slices.Delete(s.ordered, place, place+1)
		delete(s.byName, name)
	}
}

// keepOnly takes sorted names.
func (s *resultSet) keepOnly(names []string) {
	s.ordered = slices.DeleteFunc(s.ordered, func(r *namedResult) bool {
		_, kept := slices.BinarySearch(names, r.name)
		if !kept {
			delete(s.byName, r.name)
		}
		return !kept
	})
}

func (s *resultSet) oldestFirst() []stats.Result {
	results := slices.Grow([]stats.Result(nil), len(s.ordered))
	for _, r := range s.ordered {
		results = append(results, r.Result)
	}
	return results
}
