package dynasty

import (
	"slices"
	"strconv"
	"strings"

	"pyramids/rules"
	"pyramids/rules/solitaire"
)

// Kind is a kind of step.
type Kind uint8

const (
	Play   Kind = iota // make the Move
	Undo               // take back the last move, for one undo
	Choose             // take the Gift
	Lay                // lay out the Deal that a Dealer found
	GiveUp             // end the run, and keep its score
)

// Step is one thing that happens in a run. Only the field that its Kind names is set.
type Step struct {
	Kind Kind
	Move solitaire.Move
	Gift Gift
	Deal rules.Deal
}

// String is the step as it is stored, such as "6d+7c", "undo", "gift cover", "deal 12" or "end".
func (s Step) String() string {
	switch s.Kind {
	case Undo:
		return "undo"
	case Choose:
		return "gift " + string(s.Gift)
	case Lay:
		return "deal " + strconv.Itoa(int(s.Deal))
	case GiveUp:
		return "end"
	default:
		return s.Move.String()
	}
}

// ParseStep reads what String wrote.
func ParseStep(text string) (Step, error) {
	switch word, rest, _ := strings.Cut(text, " "); {
	case text == "undo":
		return Step{Kind: Undo}, nil
	case text == "end":
		return Step{Kind: GiveUp}, nil
	case word == "gift" && slices.Contains(Gifts(), Gift(rest)):
		return Step{Kind: Choose, Gift: Gift(rest)}, nil
	case word == "deal":
		deal, err := rules.ParseDeal(rest)
		return Step{Kind: Lay, Deal: deal}, err
	default:
		move, err := solitaire.ParseMove(text)
		return Step{Move: move}, err
	}
}
