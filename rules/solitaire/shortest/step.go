package shortest

import "pyramids/rules/solitaire"

// step is some turns of the talon, then a removal, then the kings that it frees.
type step struct {
	left  places // afterwards
	taken places
	moment
	turns uint8
	moves uint8
}

// after is the position that a step leads to.
func (b *board) after(from *node, left places, now moment) position {
	survived := from.survived
	if b.stock == solitaire.Spread && now.redeals < from.redeals {
		survived += uint64(from.redeals-now.redeals) * oneRedeal(from.left)
	}
	return position{left, survived, now}
}

// steps appends each removal that turns alone can bring into play, at the first moment that it can be made.
// A removal that could have come before the last turn reaches nothing new by waiting.
func (b *board) steps(list []step, p *position) []step {
	exposed := b.exposed(p.left)
	list = b.appendTableSteps(list, p, exposed)
	if b.stock == solitaire.OpenStock {
		return b.appendOpenSteps(list, p, exposed)
	}
	return b.appendTalonSteps(list, *p, exposed)
}

// appendTalonSteps appends the removals that need a card of the talon, by turning it one move at a time.
func (b *board) appendTalonSteps(list []step, p position, exposed places) []step {
	var held, offered places
	redealt := false
	for turns := uint8(0); ; turns++ {
		hand := b.hand(&p)
		for fresh := hand &^ held; fresh != 0; fresh &= fresh - 1 {
			card := fresh.lowest()
			partners := b.partners[card.first()]
			playable := hand &^ fresh
			if card&offered == 0 {
				playable |= exposed
			}
			for partners &= playable; partners != 0; partners &= partners - 1 {
				pair := card | partners.lowest()
				list = b.appendStep(list, p.left, pair, b.momentWithout(&p, pair), turns)
			}
			if card&b.kings&^offered != 0 && card != b.passingKing(&p) {
				list = b.appendStep(list, p.left, card, b.momentWithout(&p, card), turns)
			}
		}
		held = hand
		if b.stock.HasDrawnCard() {
			// These stocks turn up every card in every pass, so nothing is gained by leaving one for the next.
			offered |= hand
		}

		switch b.turn(&p) {
		case noTurn:
			return list
		case takeKing:
			if p.left&b.goal == 0 {
				return append(list, step{left: p.left, moment: p.moment, turns: turns + 1, moves: turns + 1})
			}
		case redeal:
			// Only a spread stock has anything new to show after one whole pass.
			if redealt && b.stock != solitaire.Spread {
				return list
			}
			redealt = true
		}
	}
}

// appendTableSteps appends the removals that need no card of the talon.
func (b *board) appendTableSteps(list []step, p *position, exposed places) []step {
	for rest := exposed; rest != 0; rest &= rest - 1 {
		card := rest.lowest()
		if card&b.kings != 0 {
			list = b.appendStep(list, p.left, card, p.moment, 0)
		}
		playable := rest
		if b.cover {
			playable |= b.exposed(p.left&^card) &^ exposed & b.pyramid
		}
		for partners := playable & b.partners[card.first()]; partners != 0; partners &= partners - 1 {
			list = b.appendStep(list, p.left, card|partners.lowest(), p.moment, 0)
		}
	}
	return list
}

// appendStep appends the step that takes cards from those that are left after its turns, and ends at the given moment.
func (b *board) appendStep(list []step, left, taken places, now moment, turns uint8) []step {
	left &^= taken
	moves := turns + 1
	if taken&b.overKings != 0 {
		withKings := left
		left = b.withoutFreeKings(left)
		moves += uint8((withKings &^ left).count())
	}
	// The fields are set in place, since copying a step that has just been built stalls the processor.
	list = append(list, step{})
	made := &list[len(list)-1]
	made.left = left
	made.taken = taken
	made.moment = now
	made.turns = turns
	made.moves = moves
	return list
}
