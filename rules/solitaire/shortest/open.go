package shortest

// appendOpenSteps gives the same removals as appendTalonSteps, faster, for an open stock.
// There each card costs one move to pass, and a king is taken as it passes.
func (b *board) appendOpenSteps(list []step, p *position, exposed places) []step {
	waste := b.waste(p)
	ahead := b.ahead(p)
	top := waste.highest()
	if top&b.kings != 0 {
		list = b.appendStep(list, p.left, top, p.moment, 0)
	}
	if top != 0 {
		for partners := b.partners[top.first()] & exposed; partners != 0; partners &= partners - 1 {
			list = b.appendStep(list, p.left, top|partners.lowest(), p.moment, 0)
		}
	}

	this := openPass{left: p.left, cards: ahead, top: top, redeals: p.redeals}
	list = b.appendPassSteps(list, &this, exposed)
	if p.redeals == 0 && !b.unlimited {
		return list
	}
	// The next pass has nothing new beyond the cards that are now in the waste.
	next := openPass{left: p.left &^ (ahead & b.kings), cards: waste, redeals: p.redeals, turns: uint8(ahead.count() + 1)}
	if !b.unlimited {
		next.redeals--
	}
	return b.appendPassSteps(list, &next, exposed)
}

// openPass is a run of cards to be turned, with the position as the first of them comes up.
type openPass struct {
	left, cards, top places
	redeals, turns   uint8
}

func (b *board) appendPassSteps(list []step, pass *openPass, exposed places) []step {
	left, top, turns := pass.left, pass.top, pass.turns
	for cards := pass.cards; cards != 0; cards &= cards - 1 {
		card := cards.lowest()
		now := moment{gap: uint8(cards.first()) + 1, redeals: pass.redeals}
		for partners := b.partners[cards.first()] & (exposed | top); partners != 0; partners &= partners - 1 {
			list = b.appendStep(list, left, card|partners.lowest(), now, turns)
		}
		turns++
		if card&b.kings == 0 {
			top = card
			continue
		}
		left &^= card
		if left&b.goal == 0 {
			return append(list, step{left: left, moment: now, turns: turns, moves: turns})
		}
	}
	return list
}
