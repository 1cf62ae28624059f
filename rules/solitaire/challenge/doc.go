// Package challenge judges a solitaire against a goal, and finds the way to that goal from wherever a player has got to.
//
// The search sees the face-down cards, and its work is counted in steps, so every machine gives the same hint. A hint
// follows the shortest solution, unless that is slow to find. If the goal is out of reach, a binary search finds the last
// position from which it could be met. If the search gives up, the hint goes back to a position with a known solution, and
// does not claim that the try was lost.
package challenge
