package rules

// Places ranks some entrants from 1, by an order that puts the better first. Equals share a place.
func Places[T any](entrants []T, order func(a, b T) int) []int {
	places := make([]int, len(entrants))
	for i, entrant := range entrants {
		places[i] = 1
		for _, other := range entrants {
			if order(other, entrant) < 0 {
				places[i]++
			}
		}
	}
	return places
}

// TrueFirst is an order of two facts.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}
