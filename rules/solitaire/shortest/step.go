package shortest

import "pyramids/rules/solitaire"

// step is some turns of the talon, then a removal, then the kings that it frees.
type step struct {
	position // afterwards
	taken    places
	turns    uint8
	moves    uint8
}

// steps appends each removal that turns alone can bring into play, at the first moment that it can be made.
// A removal that could have come before the last turn reaches nothing new by waiting.
func (b *board) steps(list []step, p position) []step {
	exposed := b.exposed(p.left, p.left)
	list = b.appendTableSteps(list, &p, exposed)
	wanted := b.kings
	for rest := exposed; rest != 0; rest &= rest - 1 {
		wanted |= b.partners[rest.first()]
	}

	var held, offered places
	redealt := false
	for turns := uint8(0); ; turns++ {
		hand := b.hand(&p)
		for fresh := hand &^ held; fresh != 0; fresh &= fresh - 1 {
			card := fresh.lowest()
			partners := b.partners[card.first()]
			if card&wanted&^offered == 0 {
				partners &= hand &^ fresh
			} else {
				partners &= hand&^fresh | exposed
			}
			for ; partners != 0; partners &= partners - 1 {
				list = b.appendStep(list, &p, card|partners.lowest(), turns)
			}
			if card&b.kings&^offered != 0 && card != b.passingKing(&p) {
				list = b.appendStep(list, &p, card, turns)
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
				return append(list, step{position: p, turns: turns + 1, moves: turns + 1})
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
			list = b.appendStep(list, p, card, 0)
		}
		playable := rest
		if b.cover {
			playable |= b.exposed(b.covers[card.first()]&b.pyramid, p.left&^card)
		}
		for partners := playable & b.partners[card.first()]; partners != 0; partners &= partners - 1 {
			list = b.appendStep(list, p, card|partners.lowest(), 0)
		}
	}
	return list
}

func (b *board) appendStep(list []step, from *position, taken places, turns uint8) []step {
	p := *from
	b.remove(&p, taken)
	left := b.withoutFreeKings(p.left)
	kings := uint8((p.left &^ left).count())
	p.left = left
	return append(list, step{position: p, taken: taken, turns: turns, moves: turns + 1 + kings})
}
