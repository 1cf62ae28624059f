// Package climb is the Climb's rules and its pool of puzzles.
//
// A climb's first two puzzles come from band 1, each next three from the next band, and all from the 21st on from band 8.
// The next is one of the least seen in its band, with the kind of goal that the climb has gone longest without.
//
// A line of pool.txt is "id band kind count board hands piles solution", with a letter for each tile. The id is a checksum
// of the position and the goal. Climbs store it, so a released line must stay. build/puzzles says how the pool is made.
package climb
