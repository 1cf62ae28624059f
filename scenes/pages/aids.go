package pages

import (
	"slices"

	"pyramids/internal/text"
	"pyramids/rules"
)

// AidChoice is a level of aids, with words for text.T.
type AidChoice struct {
	Aids           rules.Aids
	Label, Meaning string
}

// AidChoices is every level, from the most help.
var AidChoices = []AidChoice{
	{rules.AllAids, text.Later("aids|All"), text.Later("Safe marks, previews and costs")},
	{rules.MarksOnly, text.Later("aids|Marks"), text.Later("Only the marks on tiles that have a safe spot")},
	{rules.NoAids, text.Later("aids|None"), text.Later("No marks, previews or costs")},
}

// AidIndex is a level's place among the AidChoices.
func AidIndex(aids rules.Aids) int {
	return max(0, slices.IndexFunc(AidChoices, func(c AidChoice) bool { return c.Aids == aids }))
}
