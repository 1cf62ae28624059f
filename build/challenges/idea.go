package main

import (
	"slices"

	"pyramids/rules/solitaire"
)

// idea is what a level is about, as something that its solution must show.
type idea struct {
	name  string
	shows func(*candidate) bool
}

var (
	decoy      = idea{"decoy", (*candidate).hasDecoy}
	fork       = idea{"fork", (*candidate).hasFork}
	patience   = idea{"patience", (*candidate).needsPatience}
	wastePair  = idea{"waste pair", (*candidate).pairsWithWaste}
	dig        = idea{"dig", (*candidate).digsWaste}
	quarry     = idea{"quarry", (*candidate).digsReserve}
	cascade    = idea{"cascade", (*candidate).endsInCascade}
	secondPass = idea{"second pass", (*candidate).usesSecondPass}
	coverPair  = idea{"cover pair", (*candidate).needsCover}
)

// hasDecoy reports whether a removal on offer at the start is one that the solution never touches.
func (c *candidate) hasDecoy() bool {
	return slices.ContainsFunc(c.start.Moves(), func(offered solitaire.Move) bool {
		return isRemoval(offered) && !slices.ContainsFunc(c.solution, func(m solitaire.Move) bool { return shareCard(m, offered) })
	})
}

func shareCard(a, b solitaire.Move) bool {
	return isRemoval(a) && isRemoval(b) && (a.High == b.High || a.Low == b.Low && a.Low != solitaire.NoCard)
}

// traps is the removals that would put the goal out of reach, in place of one move of the solution.
func (c *candidate) traps(at int) (traps []solitaire.Move) {
	for _, m := range c.positions[at].Moves() {
		if isTurn(m) || m == c.solution[at] {
			continue
		}
		finding, _ := c.search(c.goal, append(slices.Clone(c.solution[:at]), m), c.solution)
		if finding.Proved {
			traps = append(traps, m)
		}
	}
	return traps
}

// hasFork reports whether, in the first half, a card has two partners and the wrong one loses.
func (c *candidate) hasFork() bool {
	for at, right := range c.solution[:len(c.solution)/2] {
		if isRemoval(right) && slices.ContainsFunc(c.traps(at), func(wrong solitaire.Move) bool { return shareCard(right, wrong) }) {
			return true
		}
	}
	return false
}

// needsPatience reports whether, in the first half, the solution draws past a pair that would lose.
func (c *candidate) needsPatience() bool {
	for at, right := range c.solution[:len(c.solution)/2] {
		if isTurn(right) && len(c.traps(at)) > 0 {
			return true
		}
	}
	return false
}

// pairsWithWaste reports whether one of the goal's cards goes in a pair that is all from the talon.
func (c *candidate) pairsWithWaste() bool {
	table, rank := c.start.View(0).Table, solitaire.RankOf(c.goal.Rank)
	return slices.ContainsFunc(c.solution, func(m solitaire.Move) bool {
		asked := slices.ContainsFunc(m.Cards(), func(card solitaire.Card) bool { return card.Rank() == rank })
		return asked && !slices.Contains(table, m.Low) && !slices.Contains(table, m.High)
	})
}

// digsWaste reports whether three moves in a row take cards that were already in the wastes.
func (c *candidate) digsWaste() bool {
	const deep = 3
	for at := range len(c.solution) - deep + 1 {
		for _, waste := range c.positions[at].View(0).Wastes {
			fromWaste := func(m solitaire.Move) bool { return slices.Contains(waste, m.Low) || slices.Contains(waste, m.High) }
			if longestRun(c.solution[at:at+deep], fromWaste) == deep {
				return true
			}
		}
	}
	return false
}

// digsReserve reports whether the solution goes to the bottom of a reserve pile.
func (c *candidate) digsReserve() bool {
	bottoms := c.start.View(0).Table[:c.start.Layout().ReservePiles]
	return slices.ContainsFunc(c.solution, func(m solitaire.Move) bool {
		return slices.Contains(bottoms, m.Low) || slices.Contains(bottoms, m.High)
	})
}

// endsInCascade reports whether the last six moves are all removals.
func (c *candidate) endsInCascade() bool {
	return !slices.ContainsFunc(c.solution[len(c.solution)-6:], isTurn)
}

// usesSecondPass reports whether four removals or more come after a redeal.
func (c *candidate) usesSecondPass() bool {
	redeal := slices.Index(c.solution, solitaire.Move{Action: solitaire.Redeal})
	return redeal >= 0 && len(slices.DeleteFunc(slices.Clone(c.solution[redeal:]), isTurn)) >= 4
}

// needsCover reports whether the goal is out of reach without the cover rule.
func (c *candidate) needsCover() bool {
	options := c.options
	options.Cover = false
	without := candidate{start: solitaire.Start(solitaire.Shuffle(c.deal), options)}
	finding, _ := without.search(c.goal, nil, nil)
	return finding.Proved
}
