package dynasty

import "pyramids/rules/solitaire"

// removalPoints is high enough for chains, which are the skill, to weigh as much as rows.
const removalPoints = 20

// Earning is what one removal scored.
type Earning struct {
	// Chain is the removal's place in its chain, from 1.
	Chain int
	// Removal and Rows are the points for the cards and for the rows that they emptied, already multiplied.
	Removal, Rows int
}

// Points is all that the removal added to the score.
func (e Earning) Points() int { return e.Removal + e.Rows }

func (r *Run) earn(emptied []solitaire.Row) {
	r.Chain++
	r.LongestChain = max(r.LongestChain, r.Chain)
	r.Earned = Earning{Chain: r.Chain, Removal: removalPoints * r.Chain * r.Pyramid}
	for _, row := range emptied {
		r.Earned.Rows += row.Points * r.Pyramid
	}
	r.Score += r.Earned.Points()
}
