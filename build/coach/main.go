// Coach measures the tile coach, prints the figures in docs/maintaining/measurements.md, and fails if they miss their targets.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

var measurements = map[string]func(sample) error{"calibration": calibration, "blunders": namedBlunders, "reasons": reasons}

// sample is the games to measure on.
type sample struct {
	games, firstDeal int
	folder           string
}

func main() {
	log.SetFlags(0)
	var s sample
	flag.IntVar(&s.games, "games", 80, "how many games to measure on")
	flag.IntVar(&s.firstDeal, "from", 500_001, "the first deal; the coach was tuned on deals below 100,000")
	flag.StringVar(&s.folder, "keep", "", "a folder that keeps the played games for the next run")
	flag.Parse()
	measure := measurements[flag.Arg(0)]
	if measure == nil || flag.NArg() != 1 || s.games < 1 || s.firstDeal < 1 {
		log.Fatal("usage: coach [-games N] [-from DEAL] [-keep FOLDER] calibration|blunders|reasons")
	}
	check(measure(s))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

const longestMeasured = 3000 // moves

// measuredTable makes half of the games duels, and gives one in five the die.
func measuredTable(deal int) flaming.Options {
	return flaming.Options{Players: []int{2, 3, 2, 4, 2, 4, 2, 6}[deal%8], Curse: true, FireDie: deal%5 == 0}
}

func actorView(s flaming.State) flaming.View { return s.View(s.Actor()) }

func playMove(game *flaming.Game, move flaming.Move) {
	_, err := game.Play(move)
	check(err)
}

func playOn(game *flaming.Game, level rules.Level) *flaming.Game {
	for game.Now().Winner() == rules.NoSeat && len(game.Played()) < longestMeasured {
		playMove(game, bot.Choose(actorView(game.Now()), level))
	}
	return game
}

// kept plays a game only if an earlier run has not.
func (s sample) kept(name string, play func() *flaming.Game) *flaming.Game {
	if s.folder == "" {
		return play()
	}
	check(os.MkdirAll(s.folder, 0o755))
	path := filepath.Join(s.folder, name+".json")
	data, err := os.ReadFile(path)
	if err != nil {
		data = rules.Encode(play().Record())
		check(os.WriteFile(path, data, 0o644))
	}
	record, err := rules.ParseRecord(data)
	check(err)
	game, err := flaming.Open(record)
	check(err)
	return game
}
