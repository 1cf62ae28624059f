// Package bot is the computer players of Flaming Pyramids. Each is given only its seat's
// view, and the same view always gives the same move.
//
// That holds on every machine, because luck is seeded from the view, effort is counted and not timed, and all arithmetic is
// in integers. Searches use a copy of the rules that allocates nothing, which a property test compares with the real ones.
//
// # Levels
//
// Novice and Adept follow rules of thumb. Builder, Architect and Vizier play the move that Master's network likes best, and
// err by what they overlook (sight.go). Master lists every move with its first three falls, and the network picks sixteen.
// Each is played out for two more of Master's turns against Adepts, with the same guesses at the hidden tiles, and the
// worse half is dropped at intervals.
//
// Each network has one layer of 32 rectified units, from features.go to the chance of winning. Master's two learn by
// temporal differences against Adepts: 400,000 duels, and 1,200,000 games of three to six. The coach's two learn who wins
// when all seats play in one of four styles, from 50,000 and 60,000 games.
//
// # Endless games
//
// A view has no history, so a computer cannot see that a game repeats. Five rules guard against it, though none is a proof:
//   - Master and Vizier take no more tiles than they must, once every tile dealt to a pile has been drawn.
//   - Before Adept takes tiles, it plays ahead to see whether the position comes round again.
//   - Novice's luck changes with the turn.
//   - After 300 turns, the others pick one tile in four by lot.
//   - After 400, all draw one move in eight by lot, unless they can win at once. Hints are never drawn by lot.
//
// # Costs
//
// A move's least cost is found exactly, by iterative deepening over its falls. A way ends at its first roll, or when the
// Curse hands the choice on. The search remembers boards by 56 bits of a hash, in at most 256 KB, adds a tile for a
// collapse that no fall can prevent, and tries one random way after each step. The worst case is exponential in the tiles
// that fall together, so a laid-out tower may get only a lower bound.
//
// # The coach
//
// A move's chance is the mean over 200 guesses at the hidden tiles, or fewer past 100 legal moves, each played out for two
// more turns. Up to four points are taken off, to correct for optimism.
//
// A review glances at each of the last 1,000 moves, and checks the largest drops twice more with fresh guesses. It names up
// to three turning points for a seat: a drop of 4 points where a cheaper move was better, of 10 where one as dear or dearer
// was, and of 20 for bad luck. A reason (reason.go) holds for one of the two moves and not the other, and need not be the
// whole cause.
package bot
