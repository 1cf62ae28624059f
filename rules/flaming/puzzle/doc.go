// Package puzzle judges a try at a tile puzzle, and finds its hints and its perfect defence.
//
// It searches every sequence of moves, a little at a time; no released puzzle has more than 4,000 positions. A hint follows
// the shortest solution. Of equally good replies, the defence prefers the one that leaves the fewest winning placements,
// then the cheapest for itself, then the shortest, then the first.
package puzzle
