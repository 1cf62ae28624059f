package shortest

import "unsafe"

// budget counts the memory of a Searcher. What has been outgrown stays counted, as it may not yet have been collected.
type budget struct {
	spent, limit int
}

// allocate makes so many zero values, or gives nil if they would pass the limit.
func allocate[T any](b *budget, count int) []T {
	var one T
	bytes := count * int(unsafe.Sizeof(one))
	if b.spent+bytes > b.limit {
		return nil
	}
	b.spent += bytes
	return make([]T, count)
}
