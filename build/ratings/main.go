// Command ratings measures what each kind of tile game is worth, and how well 30 duels rate a player.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

func main() {
	first := flag.Uint("deal", 1, "the first deal, which also seeds the draws")
	games := flag.Int("games", 1000, "real games for each kind of table, or each pair of levels")
	people := flag.Int("people", 100, "people of each fast level who play real games")
	flag.Parse()
	table := &table{next: rules.Deal(*first)}
	switch flag.Arg(0) {
	case "worth":
		printWorths(table, *games)
	case "placing":
		if !printPlacings(table, *games, *people) {
			log.Fatal("a level is placed rightly less than two times in three")
		}
	default:
		fmt.Fprintln(os.Stderr, "usage: go run ./build/ratings [flags] worth|placing")
		os.Exit(2)
	}
}

// fast is every level but Master, whose games take some hundred times as long.
var fast = rules.Computers()[:5]

// table plays each game on a new deal.
type table struct{ next rules.Deal }

func (t *table) winner(seats []rules.Level, short bool) rules.Seat {
	options := flaming.DefaultOptions()
	options.Players = len(seats)
	state := match.DealTiles(t.next, options, short).Now()
	t.next++
	for state.Winner() == rules.NoSeat {
		move := bot.Choose(state.View(state.Actor()), seats[state.Actor()])
		state, _, _ = state.Apply(move) // a computer's move is legal
	}
	return state.Winner()
}

// duel reports whether a level beats another. They take turns to start, as in a rematch.
func (t *table) duel(level, other rules.Level) bool {
	if t.next%2 == 0 {
		return t.winner([]rules.Level{level, other}, false) == 0
	}
	return t.winner([]rules.Level{other, level}, false) == 1
}
