package dynasty

import (
	"slices"

	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// FirstPurse is how many redeals a run starts with.
const FirstPurse = 3

// Phase is what a run is waiting for.
type Phase uint8

const (
	Dealing  Phase = iota // the deal that a Dealer finds
	Playing               // a move or an undo
	DeadEnd               // an undo, since no card can be removed again
	Choosing              // a gift, since the pyramid is cleared
	Over
)

// Run is a position in a run. It is a value, which only Apply should change.
type Run struct {
	Number Number
	Phase  Phase
	// Pyramid counts from 1, and multiplies the points. It moves on when a gift is chosen.
	Pyramid int
	Cleared int
	// Deal, Options and Table are of the last pyramid that was laid out. Options is its rules as it began.
	Deal    rules.Deal
	Options solitaire.Options
	Table   solitaire.State

	// Purse is all the redeals in hand. The Table knows how many of them this pyramid may still have.
	Purse, Undos int
	// Gift is the one that was chosen before this pyramid, if any.
	Gift Gift

	Score int
	// Chain is the removals since the last draw or redeal.
	Chain, LongestChain int
	// Earned is what the last step scored. It is zero unless that was a removal.
	Earned Earning

	last *played
}

// played is a move of this pyramid, and the run before it.
type played struct {
	move   solitaire.Move
	before Run
}

var _ rules.State[Run, Step, solitaire.Event] = Run{}

// Start is a run that waits for its first deal.
func Start(n Number) Run { return Run{Number: n, Pyramid: 1, Purse: FirstPurse} }

// CanUndo reports whether there is a move to take back, and an undo to pay for it.
func (r Run) CanUndo() bool {
	return (r.Phase == Playing || r.Phase == DeadEnd) && r.Undos > 0 && r.last != nil
}

// Offer is the two gifts for clearing this pyramid.
func (r Run) Offer() [2]Gift { return r.Number.Offer(r.Pyramid) }

// FaceUp is the stock from its top if the gift shows it, and otherwise nothing.
func (r Run) FaceUp() []solitaire.Card {
	if r.Gift != FaceUpStock || r.Phase == Dealing {
		return nil
	}
	return r.Table.Stock()
}

// Moves lists the steps that the player may choose, with giving up last. A deal is not the player's choice.
func (r Run) Moves() (steps []Step) {
	switch r.Phase {
	case Over:
		return nil
	case Playing:
		for _, move := range r.Table.Moves() {
			steps = append(steps, Step{Move: move})
		}
	case Choosing:
		for _, gift := range r.Offer() {
			steps = append(steps, Step{Kind: Choose, Gift: gift})
		}
	}
	if r.CanUndo() {
		steps = append(steps, Step{Kind: Undo})
	}
	return append(steps, Step{Kind: GiveUp})
}

// Apply takes a step. Only a move has events. A deal is taken on trust, so that a stored run opens without a search.
func (r Run) Apply(s Step) (Run, []solitaire.Event, error) {
	switch offer := r.Offer(); {
	case s.Kind == Play && r.Phase == Playing:
		return r.play(s.Move)
	case s.Kind == Undo && r.CanUndo():
		undos := r.Undos - 1
		r = r.last.before
		r.Undos = undos
	case s.Kind == Choose && r.Phase == Choosing && slices.Contains(offer[:], s.Gift):
		r.accept(s.Gift)
	case s.Kind == Lay && r.Phase == Dealing && s.Deal > 0:
		r.lay(s.Deal)
	case s.Kind == GiveUp && r.Phase != Over:
		r.Phase = Over
	default:
		return r, nil, solitaire.Objection{Reason: solitaire.NotAMove}.Err()
	}
	r.Earned = Earning{}
	return r, nil, nil
}

func (r Run) play(move solitaire.Move) (Run, []solitaire.Event, error) {
	table, events, err := r.Table.Apply(move)
	if err != nil {
		return r, nil, err
	}
	r.last = &played{move, r}
	r.Table = table
	if move.Action == solitaire.Remove {
		r.earn(events[0].Rows)
	} else {
		r.Chain, r.Earned = 0, Earning{}
	}
	if move.Action == solitaire.Redeal {
		r.Purse--
	}
	switch stuck := solver.Stuck(table); {
	case table.PyramidCleared():
		r.Phase = Choosing
		r.Cleared++
		r.Purse++
	case stuck && r.Undos > 0:
		r.Phase = DeadEnd
	case stuck:
		r.Phase = Over
	}
	return r, events, nil
}

func (r *Run) accept(gift Gift) {
	r.Phase, r.Gift, r.Chain = Dealing, gift, 0
	r.Pyramid++
	switch gift {
	case ExtraRedeal:
		r.Purse++
	case ThreeUndos:
		r.Undos += GiftUndos
	}
}

func (r *Run) lay(deal rules.Deal) {
	r.Options = solitaire.Arcade.Options()
	r.Options.Redeals = min(r.Purse, solitaire.MaxRedeals)
	r.Options.Cover = r.Gift == CoverRule
	r.Phase, r.Deal, r.last = Playing, deal, nil
	r.Table = solitaire.Start(solitaire.Shuffle(deal), r.Options)
}

// Game is the last pyramid that was laid out, as an ordinary game with the moves that stand.
func (r Run) Game() *solitaire.Game {
	if r.last == nil {
		return solitaire.NewGame(r.Deal, r.Options)
	}
	game := r.last.before.Game()
	_, _ = game.Play(r.last.move) // it was legal when it was played
	return game
}
