package cards

import (
	"slices"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
	"pyramids/sprites"
)

// guide words a card challenge.
type guide struct {
	level journey.Level
	view  func() match.View
	study func(onward ui.Button) scenes.Scene
}

// Goal is what a challenge asks for, in one sentence.
func Goal(level journey.Level, start match.View) string {
	return guide{level: level, view: func() match.View { return start }}.goal()
}

func (guide) EndingDelay() float64          { return 1 }
func (guide) Advice(move match.Move) string { return advice(move.(solitaire.Move)) }

func (g guide) ThirdStar() string {
	return text.N(g.level.Par, "Also within {n} move", "Also within {n} moves")
}

const firstMoves = 5

// Brief explains a variant until the first move is made, and then for a few moves what scores.
func (g guide) Brief(string) string {
	variant := g.view().Cards.Options.Variant
	switch {
	case variant != solitaire.ClassicPyramid && g.view().Played == 0:
		return text.Join(g.goal(), text.VariantPlay(variant))
	case g.level.Goal.Kind == rules.GoalScore && g.view().Played < firstMoves:
		return text.Join(g.goal(), text.T("A pair or a king scores 5, and an emptied row 25 or more."))
	default:
		return g.goal()
	}
}

func (g guide) goal() string {
	goal := g.level.Goal
	if goal.Moves > 0 {
		return g.goalWithin(goal.Moves)
	}
	switch {
	case goal.Kind == rules.GoalScore:
		return text.N(goal.Count, "Score {n} point.", "Score {n} points.")
	case goal.Kind == rules.GoalCards:
		return text.T("Remove {cards}.", g.wanted())
	case g.view().Cards.Options.ClearsEveryCard():
		return text.T("Clear every card.")
	default:
		return text.T("Clear the pyramid.")
	}
}

func (g guide) goalWithin(moves int) string {
	switch goal := g.level.Goal; {
	case goal.Kind == rules.GoalScore:
		return text.N(moves, "Score {points} points within {n} move.", "Score {points} points within {n} moves.", text.Number(goal.Count))
	case goal.Kind == rules.GoalCards:
		return text.N(moves, "Remove {cards} within {n} move.", "Remove {cards} within {n} moves.", g.wanted())
	case g.view().Cards.Options.ClearsEveryCard():
		return text.N(moves, "Clear every card within {n} move.", "Clear every card within {n} moves.")
	default:
		return text.N(moves, "Clear the pyramid within {n} move.", "Clear the pyramid within {n} moves.")
	}
}

func (g guide) wanted() string { return text.OfRank(g.level.Goal.Count, g.rank()) }

func (g guide) rank() solitaire.Rank { return solitaire.RankOf(g.level.Goal.Rank) }

func (g guide) Readings(finding match.Finding) []play.Reading {
	goal, played := g.level.Goal, g.view().Played
	progress := play.Reading{Label: g.level.Title(), Colour: sprites.Gold}
	progress.Value = text.T("{at} of {count}", text.Number(finding.Count), text.Number(goal.Count))
	if goal.Kind == rules.GoalWin {
		progress.Value = text.N(finding.Count, "{n} to clear", "{n} to clear")
	}
	moves := play.Reading{Label: text.T("Moves"), Value: text.Number(played)}
	if goal.Moves > 0 {
		moves.Value = text.T("{at} of {count}", text.Number(played), text.Number(goal.Moves))
	}
	if goal.Moves > 0 && goal.Moves-played <= 3 {
		moves.Colour = ui.Danger
	}
	par := play.Reading{Label: text.T("Par"), Value: text.Number(g.level.Par)}
	if played > g.level.Par {
		par.Colour = ui.Dim
	}
	return []play.Reading{progress, moves, par}
}

func (g guide) Miss(finding match.Finding) play.Miss {
	words, cards := g.inReach()
	words = text.Join(g.fault(finding), words, text.T("Seeing why counts as help."))
	return play.Miss{Words: words, Marks: []table.Mark{{Cards: cards}}, Study: g.study}
}

// inReach is the cards that would have counted next, of those that the player can see.
func (g guide) inReach() (words string, cards []solitaire.Card) {
	view := g.view().Cards
	switch g.level.Goal.Kind {
	case rules.GoalScore:
		if row, points := view.NextRow(); len(row) > 0 {
			return text.N(points, "Emptying the lit row was worth {n} point.", "Emptying the lit row was worth {n} points."), row
		}
	case rules.GoalCards:
		inSight := slices.Concat(view.Table, view.Playable)
		for suit := range solitaire.Spades + 1 {
			if card := solitaire.NewCard(g.rank(), suit); slices.Contains(inSight, card) {
				cards = append(cards, card)
			}
		}
		if len(cards) > 0 {
			return text.T("Still on the table: {cards}.", indexList(cards)), cards
		}
	}
	for _, move := range view.Moves {
		if move.Action == solitaire.Remove {
			return text.T("Still in reach: {cards}.", indexList(move.Cards())), move.Cards()
		}
	}
	return "", nil
}

func (g guide) fault(finding match.Finding) string {
	goal := g.level.Goal
	cause := text.T("No more cards can be cleared.")
	if g.view().Played == goal.Moves {
		cause = text.T("The moves have run out.")
	}
	switch short := goal.Count - finding.Count; goal.Kind {
	case rules.GoalScore:
		return text.Join(cause, text.N(short, "You are {n} point short.", "You are {n} points short."))
	case rules.GoalCards:
		return text.Join(cause, text.T("You removed {count} of the {wanted} that you need.", text.Number(finding.Count), text.Number(goal.Count)))
	default:
		return text.Join(cause, text.N(finding.Count, "{n} card is still to go.", "{n} cards are still to go."))
	}
}
