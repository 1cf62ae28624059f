// Package solver decides Pyramid Solitaire and its variants exactly, and finds, grades and reviews deals.
// Its searches advance in short steps, so that an interface can run them between frames.
//
// It sees the face-down cards. A removal takes a pair or a king, the talon is the wastes, the drawn card and the stock in
// drawing order, and a family is two ranks that total 13.
//
// The search is depth-first over removals, earliest first. Each of its shortcuts is exact:
//   - Kings on the table are taken at once, as that only uncovers cards. So is a family that is all playable.
//   - A move is a pair at the earliest point that draws and one redeal reach it. Later leaves the same cards and fewer
//     draws.
//   - A memo holds the earliest point from which a set of cards loses. With threes or a spread stock it compares only
//     positions with the same waste, where more redeals never hurt. It stops growing at 32 MB.
//   - A position is dropped if it loses an easier game (bound.go), or if its talon cannot pair off (nesting.go).
//
// prunings.go says which hold for each stock. A spread stock is reordered by each redeal, so it has a search of its own.
// Tests compare the solver with a search that has no shortcuts, under every allowed set of rules.
//
// A winning line makes each removal as soon as it can, so following hints never loops. The real rules replay it before the
// solver answers. It need not be the shortest: package shortest finds that.
//
// A deal's grade comes from 128 games by the model player in player.go, seeded by the deal number. scale.go has the wins
// that make each grade. A Dealer skips deals between the bands, and those that the model never wins unless the solver does
// so quickly. King Tut with no redeal is winnable in only 93 of deals 1 to 100,000, so there it is likeliest to give up.
package solver
