package cli

import (
	"io"
	"strings"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

func (p Program) solve(args []string) error {
	o, files, err := parseSolitaire(newFlags(), args, 1)
	if err != nil {
		return err
	}
	newWorker := func() func(solitaire.Deck) string {
		var s solver.Solver
		return func(deck solitaire.Deck) string {
			if line, ok := s.Solve(solitaire.Start(deck, o)); ok {
				return "winnable " + strings.Join(rules.Strings(line), " ")
			}
			return "unwinnable"
		}
	}
	return p.read(files, func(r io.Reader) error {
		for verdict, err := range inParallel(decks(r), newWorker) {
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
