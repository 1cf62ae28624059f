package cli

import (
	"fmt"
	"io"
	"strings"

	"pyramids/internal/share"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/shortest"
	"pyramids/rules/solitaire/solver"
)

// search looks for a win. Each core has its own.
type search func(solitaire.State) (line []solitaire.Move, winnable bool, err error)

func anyWin() search {
	var s solver.Solver
	return func(position solitaire.State) ([]solitaire.Move, bool, error) {
		line, winnable := s.Solve(position)
		return line, winnable, nil
	}
}

func shortestWin() search { return new(shortest.Searcher).Solve }

func (p Program) solve(args []string) error {
	flags := newFlags()
	var fewestMoves bool
	switchFlag(flags, "shortest", &fewestMoves)
	o, sources, err := parseSource(flags, args)
	if err != nil {
		return err
	}
	newSearch := anyWin
	if fewestMoves {
		newSearch = shortestWin
	}
	return p.readTyped(sources, func(r io.Reader) error { return p.solveEach(r, o, newSearch) })
}

func (p Program) solveEach(r io.Reader, o solitaire.Options, newSearch func() search) error {
	newWorker := func() func(share.TypedDeck) verdict {
		find := newSearch()
		return func(typed share.TypedDeck) verdict {
			line, winnable, err := find(solitaire.Start(typed.Deck, o))
			if err != nil {
				err = fmt.Errorf("line %d: %w", typed.Line, err)
			}
			return verdict{line, winnable, err}
		}
	}
	return answerEach(p, inParallel(share.Decks(r), newWorker), "deck or deal number", verdict.words)
}

// verdict is what a search found.
type verdict struct {
	line     []solitaire.Move
	winnable bool
	err      error
}

func (v verdict) words() (string, error) {
	if !v.winnable {
		return "unwinnable", v.err
	}
	return "winnable " + strings.Join(rules.Strings(v.line), " "), v.err
}
