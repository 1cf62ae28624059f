// Train makes the networks' weights for Master or for the coach. Package bot describes them.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"pyramids/rules/flaming/bot"
)

const (
	shippedFolder = "rules/flaming/bot"
	// leastWon is the share of its last games that a network for Master must win to be kept.
	leastWon = 0.33
	// fewestGames leaves a last tenth to judge a network by.
	fewestGames = 10
)

type network struct {
	name   string
	course bot.Course
	train  func(bot.Course) ([]byte, error)
}

var networks = map[string][]network{
	"master": {
		{"duel", bot.Course{Games: 400_000, Players: []int{2}}, trainMaster},
		{"crowd", bot.Course{Games: 1_200_000, Players: []int{3, 4, 4, 4, 4, 5, 6}}, trainMaster},
	},
	"coach": {
		{"coach-duel", bot.Course{Games: 50_000, Players: []int{2}}, trainCoach},
		{"coach-crowd", bot.Course{Games: 60_000, Players: []int{3, 3, 4, 4, 5, 6}}, trainCoach},
	},
}

func main() {
	log.SetFlags(0)
	folder := flag.String("out", shippedFolder, "the folder for the .weights files")
	games := flag.Int("games", 0, "try a course of this many games; it needs -out")
	flag.Parse()
	chosen := networks[flag.Arg(0)]
	switch {
	case chosen == nil || flag.NArg() != 1:
		log.Fatal("usage: train [-out FOLDER [-games N]] master|coach")
	case *games != 0 && (*games < fewestGames || *folder == shippedFolder):
		log.Fatalf("-games needs at least %d, and -out so that the game's own weights are kept", fewestGames)
	}
	if err := os.MkdirAll(*folder, 0o755); err != nil {
		log.Fatal(err)
	}
	for _, n := range chosen {
		n.course.Games = cmp.Or(*games, n.course.Games)
		if err := n.write(*folder); err != nil {
			log.Fatalf("%s: %v", n.name, err)
		}
	}
}

func (n network) write(folder string) error {
	fmt.Printf("%s: training on %d games\n", n.name, n.course.Games)
	weights, err := n.train(n.course)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, n.name+".weights"), weights, 0o644)
}

func trainMaster(c bot.Course) ([]byte, error) {
	weights, won := bot.TrainMaster(c)
	fmt.Printf("won %.1f%% of its last games, without search\n", 100*won)
	if won < leastWon {
		return nil, fmt.Errorf("too weak to keep: it must win %.0f%%", 100*leastWon)
	}
	return weights, nil
}

func trainCoach(c bot.Course) ([]byte, error) { return bot.TrainCoach(c), nil }
