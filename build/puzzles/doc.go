// Puzzles finds tile puzzles in games between Adepts, and writes the journey's, the dailies and the Climb's.
//
// It writes the same files every time. picks.go names the journey's by deal and turn. The 371 dailies take at most one from
// each deal after 1,000,000, and each has one placement that solves it, with at most four moves after that. From Monday
// they are an escape, a demolition, a trap, an escape, a Curse, a demolition and a win. To see candidates as text:
//
//	go run ./build/puzzles -survey 200 -from 1 -kinds escape,trap -hard
//
// The stretches teach, in turn: the five goals; looking a step ahead; that the obvious move is wrong; fire; weight,
// overhangs and the millstone; and one thing setting off another.
//
// The tests in internal/journey prove each puzzle by a plain search that shares only the rules with this one, and check
// that:
//   - A random player succeeds at most 1 time in 3 in the first two stretches, 1 in 6 on Sundays, and otherwise 1 in 10.
//   - In those last, the obvious move fails. That is any placement with the best result before a fall is chosen. Free
//     placements are ranked further: in a trap by what a reply takes at once, and in a win by the safe spots left.
//   - A trap has a free move that fails, and none that wins the game.
//   - No tile from a starting pile can come into play.
//
// The Climb's boards come from deal 2,000,001 on, and none is used twice or elsewhere. Each has at least two spots and
// eight first moves, and from the third band the obvious move fails. Hard puzzles other than demolitions get new hands and
// no piles, since games seldom come to them. A band comes from how often seven simulated solvers succeed, who look 0 to 6
// moves ahead. Band 8 has only traps and wins in two.
package main
