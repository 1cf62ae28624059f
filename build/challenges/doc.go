// Command challenges makes the journey's card challenges.
//
// It writes internal/journey/levels/cards.jsonl, the same every time, and prints each level's figures. brief.go gives each
// level's rules, goal, length, idea and success rates, and the level gets the first deal that fits. A deal is turned down
// if its solution is mostly draws, or its hints are slow. Two players rank the levels: a random one, and a careful one who
// heads for the goal and looks one move ahead. To see candidates, with the removals that lose in brackets:
//
//	go run ./build/challenges -show cards-3-1 -count 3 -patience 1m
//
// The stretches teach, in turn: goals, the waste and row bonuses; Giza, and choosing a partner; Triangle, Thirteen, and
// leaving a pair for later; King Tut, redeals and the cover rule; Apophis; and Pharaohs, and clearing every card.
//
// The tests in internal/journey meet every goal by a beam search that shares only the rules with this one. They also check
// that hints alone reach it within par, and that from the third stretch random play succeeds at most 15 times in 100.
package main
