// Package shortest finds a win in the fewest moves, for every solitaire variant, by an A* search.
//
// The solver runs first, for at most 200 steps, to rule out lost decks. One step of the search is some draws and redeals,
// then a removal at the first possible moment, then any kings that it exposes. The lower bound on the moves left counts:
//   - the fewest pairs that clear each two ranks that total 13, where no card pairs with one above it but by the cover
//     rule;
//   - the draws that reach the last stock card which those pairs need (after a redeal in Apophis, only if the stock must
//     go);
//   - in an open stock, a move for each card passed;
//   - in a single or open stock, the way round to a needed card that cannot be dug out of the waste.
//
// A position is dropped if one with the same cards can be turned to the same point in no more moves. A drawn king is always
// taken from an open stock, and from a single one that must be cleared.
//
// A queued step takes 16 bytes, and a position 32 once it leaves the queue. Together they may allocate 450 MiB, which keeps
// the command within 512 MB. Tests compare the lengths with a plain breadth-first search under every allowed set of rules,
// and with those that Mitchell Chung published, where his data is at hand.
package shortest
