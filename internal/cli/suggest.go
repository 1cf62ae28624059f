package cli

import (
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
	files, err := parse(flags, args, 1)
	if err != nil {
		return err
	}
	level, err := rules.ParseLevel(*name)
	if err != nil || level == rules.Human {
		return wrongCallf("--level: %.24q is not novice, adept or master", *name)
	}
	var cards solver.Solver
	return p.answerRecords(files,
		func(g *solitaire.Game) string {
			if line, _ := cards.Solve(g.Now()); len(line) > 0 {
				return line[0].String()
			}
			return noMove
		},
		func(g *flaming.Game) string {
			if now := g.Now(); now.Winner() == rules.NoSeat {
				return bot.Choose(now.View(now.Actor()), level).String()
			}
			return noMove
		})
}
