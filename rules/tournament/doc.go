// Package tournament pairs entrants and ranks them. docs/friends.md gives the rounds and the points.
//
// Swiss duels are paired from the top down, with a shared place parted by lot. Each player gets the opponent with the most
// points who still lets the rest be paired, and among equals the one whose first moves best balance their own. No meeting
// is repeated unless someone has left. The bye goes to the lowest of those with the fewest byes whose bye costs no repeat.
//
// Tables of three or four are as few as will hold everyone, and differ in size by one at most. A search swaps players for
// fewer repeats and then closer points. It starts afresh 60 times, so it may miss the best seating, but no single swap
// saves a repeat.
//
// In a Swiss, a game of n owes each player 1/n of a first move, and whoever is owed most goes first. In a round robin, each
// entrant's first and second moves differ by one at most.
//
// A round robin drops the games of those who have left, and plays the rest in as few rounds as it can. All who miss no
// round still meet. That comes before sharing the byes, so after a leaver one may have two while another has none.
package tournament
