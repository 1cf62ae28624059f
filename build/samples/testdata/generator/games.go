package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// writeGames records positions and codes of every variant, and of every kind of tile game.
func writeGames(folder string) {
	var positions, codes []object
	add := func(name string, game match.Game) {
		end := len(game.Record().Moves)
		for _, moves := range []int{end, 0, end / 2} {
			game.Seek(moves)
			record := game.Record()
			record.Undone = nil
			name := fmt.Sprintf("%s, after %d moves", name, moves)
			positions = append(positions, object{"name": name, "record": record, "position": position(record)})
		}
		codes = append(codes, object{"name": name, "record": game.Record(), "code": match.Code(game.Record())})
	}
	for _, variant := range solitaire.Variants() {
		game, line := winnable(variant.Options())
		for _, move := range line {
			must(game.Play(move))
		}
		add(variant.String()+" won", game)
		add(variant.String()+" at random", atRandom(solitaire.NewGame(11982, variant.Options())))
	}
	loose := solitaire.Options{Win: solitaire.Relaxed, Unlimited: true, Cover: true}
	add("loose rules", atRandom(solitaire.NewGame(rules.MaxDeal, loose)))
	add("own deck", atRandom(solitaire.FromDeck(solitaire.Shuffle(7), solitaire.Options{Win: solitaire.Classic, Redeals: 1})))
	for players := flaming.MinPlayers; players <= flaming.MaxPlayers; players++ {
		for _, short := range []bool{false, true} {
			options := flaming.Options{Players: players, Curse: players != 3, FireDie: short == (players%2 == 0)}
			game := match.DealTiles(rules.Deal(100+players), options, short)
			for len(game.Now().Moves()) > 0 && len(game.Played()) < 120 {
				must(game.Play(found(match.Of(game).Search(rules.Adept)).(flaming.Move)))
			}
			add(fmt.Sprintf("tiles for %d, short %v", players, short), game)
		}
	}
	writeLines(filepath.Join(folder, "positions.jsonl"), positions)
	writeLines(filepath.Join(folder, "codes.jsonl"), codes)
}

// winnable is the first deal that can be won under some rules, and how.
func winnable(options solitaire.Options) (*solitaire.Game, []solitaire.Move) {
	game := solitaire.NewGame(dealt(solver.NewDealer(1, options, rules.Ungraded)), options)
	return game, winningLine(game)
}

func winningLine(game *solitaire.Game) []solitaire.Move {
	line, won := new(solver.Solver).Solve(game.Now())
	if !won {
		panic("the deal cannot be won")
	}
	return line
}

func atRandom(game *solitaire.Game) *solitaire.Game {
	random := rules.Random(1)
	for len(game.Now().Moves()) > 0 && len(game.Played()) < 90 {
		moves := game.Now().Moves()
		must(game.Play(moves[random.Below(len(moves))]))
	}
	return game
}

func found[T any](search func() (T, bool)) T {
	for {
		if value, done := search(); done {
			return value
		}
	}
}

func dealt(dealer *solver.Dealer) rules.Deal { return found(dealer.Step) }

func dailyDeal(day journey.Day) rules.Deal {
	year, month, date := day.Time().Date()
	return dealt(solver.NewDailyDealer(year, int(month), date))
}

// writeLevels records every level, and dailies that are spread over four years and the whole pool of puzzles.
func writeLevels(folder string) {
	var levels, puzzles, deals []object
	for line := range bytes.Lines(run(nil, "puzzles")) {
		var level journey.Level
		check(json.Unmarshal(line, &level))
		levels = append(levels, object{"name": level.ID, "level": json.RawMessage(line)})
	}
	days := []journey.Day{0, must(journey.ParseDay("2028-02-29")), must(journey.ParseDay("2099-12-31"))}
	for i := range journey.Day(30) {
		days = append(days, must(journey.ParseDay("2030-01-01"))+47*i)
	}
	for _, day := range days {
		puzzle := json.RawMessage(run(nil, "puzzles", "--date", day.String()))
		puzzles = append(puzzles, object{"name": day.String(), "level": puzzle})
		deals = append(deals, object{"name": day.String(), "deal": dailyDeal(day)})
	}
	writeLines(filepath.Join(folder, "levels.jsonl"), levels)
	writeLines(filepath.Join(folder, "puzzles.jsonl"), puzzles)
	writeLines(filepath.Join(folder, "daily.jsonl"), deals)
}
