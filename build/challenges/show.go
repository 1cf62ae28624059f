package main

import (
	"fmt"
	"strings"

	"pyramids/rules"
)

// figures is a level's row in the table that the command prints.
func (c *candidate) figures() string {
	met, onPar := c.odds(careful, carefulTries)
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %d | %d | %d%% | %d%% | %d%% |",
		strings.TrimPrefix(string(idOf(c.index)), "cards-"), c.level().Title(), c.rulesText(), c.goalText(), c.idea.name,
		len(c.solution), c.par(), c.hastyOdds(), met, onPar)
}

func (c *candidate) rulesText() string {
	usual, text := c.options.Variant.Options(), c.options.Variant.String()
	if c.options.Win != usual.Win {
		text += ", " + string(c.options.Win)
	}
	if c.options.Redeals != usual.Redeals {
		text += fmt.Sprintf(", redeals %d", c.options.Redeals)
	}
	if c.options.Cover {
		text += ", cover"
	}
	return text
}

func (c *candidate) goalText() string {
	text := "win"
	switch c.goal.Kind {
	case rules.GoalScore:
		text = fmt.Sprintf("score %d", c.goal.Count)
	case rules.GoalCards:
		text = fmt.Sprintf("%d × %s", c.goal.Count, c.goal.Rank)
	}
	if c.goal.Moves > 0 {
		text += fmt.Sprintf(" in %d", c.goal.Moves)
	}
	return text
}

// String draws the deal with every card face up, and the solution with the removals that would lose in brackets.
func (c *candidate) String() string {
	deck, _, _ := c.start.Cards()
	places := c.start.Layout().Places
	text := fmt.Appendf(nil, "deal %d %s", c.deal, c.figures())
	for place, p := range places {
		switch {
		case p.InReserve && p.Group == 0:
			text = append(text, "\n"...)
		case !p.InReserve && p.Column == 0:
			text = fmt.Appendf(text, "\n%*s", 2*(7-p.Width), "")
		}
		text = fmt.Appendf(text, "%v  ", deck[place])
	}
	if len(places) < len(deck) {
		text = fmt.Appendf(text, "\nstock: %s", strings.Join(rules.Strings(deck[len(places):]), " "))
	}
	text = append(text, "\nline:"...)
	for at, m := range c.solution {
		text = fmt.Appendf(text, " %v", m)
		traps := c.traps(at)
		if len(traps) > 0 {
			text = fmt.Appendf(text, "%v", traps)
		}
	}
	return string(text)
}
