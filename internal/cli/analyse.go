package cli

import (
	"errors"
	"fmt"
	"io"
	"math"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

type analysis struct {
	Moves []judgedMove `json:"moves"`
}

type judgedMove struct {
	Move    string  `json:"move"`
	Cost    int     `json:"cost"`
	AtLeast bool    `json:"atLeast,omitempty"`
	Roll    bool    `json:"roll,omitempty"`
	Chance  float64 `json:"chance"`
}

var errNotTiles = errors.New("analyse is for the tile game, and this is a solitaire")

func (p Program) analyse(args []string) error {
	files, err := parse(newFlags(), args, 1)
	if err != nil {
		return err
	}
	return p.read(files, func(r io.Reader) error {
		n := 0
		return answerEach(p, records(r), "record", func(game match.Game) (string, error) {
			n++
			tiles, ok := game.(*flaming.Game)
			if !ok {
				return "", fmt.Errorf("record %d: %w", n, errNotTiles)
			}
			now := tiles.Now()
			return string(rules.Encode(analysisOf(bot.Analyse(now.View(now.Actor()))))), nil
		})
	})
}

func analysisOf(judged []bot.Judgement) analysis {
	a := analysis{Moves: []judgedMove{}}
	for _, j := range judged {
		a.Moves = append(a.Moves, judgedMove{
			Move:    j.Move.String(),
			Cost:    j.Cost.Tiles,
			AtLeast: j.AtLeast,
			Roll:    j.Cost.Roll,
			Chance:  math.Round(j.Chance*1000) / 1000,
		})
	}
	return a
}
