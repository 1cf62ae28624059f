package cli

import (
	"io"
	"strings"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func (p Program) solve(args []string) error {
	o, files, err := parseSolitaire(newFlags(), args, 1)
	if err != nil {
		return err
	}
	newWorker := func() func(match.TypedDeck) string {
		var s solver.Solver
		return func(typed match.TypedDeck) string {
			if line, ok := s.Solve(solitaire.Start(typed.Deck, o)); ok {
				return "winnable " + strings.Join(rules.Strings(line), " ")
			}
			return "unwinnable"
		}
	}
	return p.read(files, func(r io.Reader) error {
		for verdict, err := range inParallel(match.Decks(r), newWorker) {
			if err == nil {
				err = p.answer(verdict)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
