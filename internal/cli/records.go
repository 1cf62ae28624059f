package cli

import (
	"fmt"
	"io"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func (p Program) deal(args []string) error {
	if len(args) != 1 {
		return wrongCallf("deal needs one deal number")
	}
	deal, err := rules.ParseDeal(args[0])
	if err != nil {
		return err
	}
	return p.answer(solitaire.Shuffle(deal).String())
}

func (p Program) replay(args []string) error {
	files, err := parse(newFlags(), args, 1)
	if err != nil {
		return err
	}
	return p.answerRecords(files,
		func(g *solitaire.Game) string { return string(rules.Encode(g.Now())) },
		func(g *flaming.Game) string { return string(rules.Encode(g.Now())) })
}

// answerRecords prints a line for each record. It stops at a bad one, so that line n always answers record n.
func (p Program) answerRecords(files []string, cards func(*solitaire.Game) string, tiles func(*flaming.Game) string) error {
	return p.read(files, func(r io.Reader) error {
		n := 0
		for record, err := range rules.Records(r) {
			n++
			var game match.Game
			if err == nil {
				game, err = match.Open(record)
			}
			switch g := game.(type) {
			case *solitaire.Game:
				err = p.answer(cards(g))
			case *flaming.Game:
				err = p.answer(tiles(g))
			}
			if err != nil {
				return fmt.Errorf("record %d: %w", n, err)
			}
		}
		return nil
	})
}
