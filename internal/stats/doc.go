// Package stats is the results of finished games, and their sums.
//
// A rating applies Bayes' rule to each game in turn, from 900 ± 300, with skill drifting by 10 a game. A player's share of
// the chance of winning is 10^(worth × rating ÷ 400), where a table's worth is fitted by build/ratings, without Master and
// under the default rules. Rivals have fixed ratings, and another person counts at their rating then. Unhelped results from
// before there were ratings count as full games, up to the device's first rated one.
package stats
