package cli

import (
	"fmt"
	"io"
	"iter"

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
	return p.read(files, func(r io.Reader) error {
		return answerEach(p, records(r), "record", func(game match.Game) (string, error) {
			if g, ok := game.(*solitaire.Game); ok {
				return string(rules.Encode(g.Now())), nil
			}
			return string(rules.Encode(game.(*flaming.Game).Now())), nil
		})
	})
}

// records opens each record in turn, and numbers a bad one.
func records(r io.Reader) iter.Seq2[match.Game, error] {
	return func(yield func(match.Game, error) bool) {
		n := 0
		for record, err := range rules.Records(r) {
			n++
			var game match.Game
			if err == nil {
				game, err = match.Open(record)
			}
			if err != nil {
				err = fmt.Errorf("record %d: %w", n, err)
			}
			if !yield(game, err) {
				return
			}
		}
	}
}
