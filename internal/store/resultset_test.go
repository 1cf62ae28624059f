package store

import (
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"pyramids/internal/stats"
	"pyramids/rules"
)

func TestResultSetStaysInOrder(t *testing.T) {
	set, want, random := resultSet{byName: map[string]*namedResult{}}, map[string]stats.Result{}, rules.Random(1)
	for range 1000 {
		name := strconv.Itoa(random.Below(10))
		switch random.Below(8) {
		case 0:
			set.remove(name)
			delete(want, name)
		case 1:
			delete(want, name)
			set.keepOnly(slices.Sorted(maps.Keys(want)))
		default:
			want[name] = stats.Result{ID: name, Stamp: stats.Stamp{Time: time.Unix(int64(random.Below(4)), 0)}}
			set.put(name, want[name])
		}
		names := slices.Sorted(maps.Keys(want))
		slices.SortStableFunc(names, func(a, b string) int { return want[a].Compare(want[b].Stamp) })
		same := func(r stats.Result, name string) bool { return r.ID == name && r.Time.Equal(want[name].Time) }
		if got := set.oldestFirst(); !slices.EqualFunc(got, names, same) || len(set.byName) != len(names) {
			t.Fatalf("got %v, want the order %v", got, names)
		}
	}
}
