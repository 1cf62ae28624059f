package cli

import (
	"io"

	"pyramids/internal/match"
	"pyramids/internal/share"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

const noMove = "none"

func (p Program) suggest(args []string) error {
	flags := newFlags()
	name := flags.String("level", string(rules.Master), "")
	o, sources, err := parseSource(flags, args)
	if err != nil {
		return err
	}
	level, err := rules.ParseLevel(*name)
	if err != nil || level == rules.Human {
		return wrongCallf("--level: %.24q is not one of %s", *name, joinLevels(rules.Computers(), ", "))
	}
	var cards solver.Solver
	return p.readTyped(sources, func(r io.Reader) error {
		return answerEach(p, share.Games(r, o), "record, deck or deal number", func(game match.Game) (string, error) {
			if g, ok := game.(*solitaire.Game); ok {
				return suggestCards(&cards, g.Now()), nil
			}
			return suggestTile(game.(*flaming.Game).Now(), level), nil
		})
	})
}

func suggestCards(s *solver.Solver, now solitaire.State) string {
	line, _ := s.Solve(now)
	if len(line) == 0 {
		return noMove
	}
	return line[0].String()
}

func suggestTile(now flaming.State, level rules.Level) string {
	if now.Winner() != rules.NoSeat {
		return noMove
	}
	return bot.Choose(now.View(now.Actor()), level).String()
}
