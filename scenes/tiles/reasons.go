package tiles

import (
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// reason words what the coach has to say for a move, which may be nothing.
func (p players) reason(r bot.Reason) string {
	tile, player := p.subjects(r)
	switch r.Kind {
	case bot.ReasonWins:
		return text.T("It wins the game.")
	case bot.ReasonCurses:
		return text.N(r.Count, "The Curse hands {player} at least {n} tile.", "The Curse hands {player} at least {n} tiles.", player)
	case bot.ReasonTraps:
		return text.T("It probably leaves {player} no safe move.", player)
	case bot.ReasonSheds:
		return text.T("That tile would be hard to place later.")
	case bot.ReasonKeepsSpot:
		return text.T("It leaves a safe spot for your {tile}.", tile)
	case bot.ReasonCheapest:
		return text.T("Every other move costs more tiles.")
	case bot.ReasonUnsettles:
		return text.N(r.Count, "It shakes up the board while {player} has only {n} tile left.", "It shakes up the board while {player} has only {n} tiles left.", player)
	default:
		return ""
	}
}

// fault words how a played move differs from a better one, or the bad luck that followed it. It may be nothing.
func (p players) fault(r bot.Reason) string {
	tile, player := p.subjects(r)
	switch r.Kind {
	case bot.ReasonMissesWin:
		return text.T("Your move let the game go on; the other wins it at once.")
	case bot.ReasonTakesMore, bot.ReasonBurnsMore:
		return takings(r)
	case bot.ReasonPaysUp:
		return text.N(r.Count, "Your move was sure to cost {n} tile; the other costs {other} and a roll of the die, which may spare you.", "Your move was sure to cost {n} tiles; the other costs {other} and a roll of the die, which may spare you.", text.Number(r.Other))
	case bot.ReasonRisksRoll:
		return text.T("Your move left it to the fire die; the other needs no roll.")
	case bot.ReasonMissesCurse:
		return text.N(r.Count, "Your move brought no Curse; the other hands {player} at least {n} tile.", "Your move brought no Curse; the other hands {player} at least {n} tiles.", player)
	case bot.ReasonOpensSpot:
		return text.T("Your move left {player} a safe spot {where}; the other leaves none.", player, where(r))
	case bot.ReasonFitsKnown:
		return text.T("You had seen {player} take the {tile}. Your move left it a safe spot {where}; the other leaves it none.", player, tile, where(r))
	case bot.ReasonLetsOff:
		return text.T("Your move left a spot {where}, so the chance that {player} had a safe move was {played}; after the other it is {other}.", where(r), player, percent(r.Played), percent(r.Better))
	case bot.ReasonLetsOut, bot.ReasonDelaysWin, bot.ReasonSpares, bot.ReasonStoresTrouble:
		return forecast(r, player)
	case bot.ReasonLastOfColour:
		return text.T("Your move used the {tile}, the last of its colour in your hand; the other keeps that colour.", tile)
	case bot.ReasonKeptFire:
		return text.T("Your move kept the {tile}, which can start a fire later; the other plays it now.", tile)
	case bot.ReasonTookHard:
		return text.T("Your move took the {tile}, which is hard to place again; the other does not.", tile)
	case bot.ReasonKeptHard:
		return text.T("Your move kept the {tile}, which is hard to place; the other gets rid of it.", tile)
	case bot.ReasonNoSpot:
		return text.T("Your move left no safe spot for your {tile}; the other leaves one.", tile)
	case bot.ReasonKeptHeavy:
		return text.T("Your move kept the {tile}; the other plays it, and keeps a lighter tile that stands in more places.", tile)
	case bot.ReasonBadRoll:
		return text.N(r.Count, "The die was rolled for the {tile}, and you took {n} tile.", "The die was rolled for the {tile}, and you took {n} tiles.", tile)
	case bot.ReasonDrew:
		return text.T("You drew the {tile}, and then had no safe move.", tile)
	case bot.ReasonRivalHeld:
		return text.T("{player} held the {tile}, which you could not have known.", player, tile)
	default:
		return ""
	}
}

func percent(chance int) string { return text.Percent(float64(chance) / 100) }

// howOften words a share of some guesses, which can never show that a thing is certain.
func howOften(chance int) string {
	const slight = 2
	switch {
	case chance >= 100-slight:
		return text.T("almost always")
	case chance <= slight:
		return text.T("almost never")
	default:
		return text.T("about {percent} of the time", percent(chance))
	}
}

// forecast begins with the move after which the thing is likelier.
func forecast(r bot.Reason, player string) string {
	played, other := howOften(r.Played), howOften(r.Better)
	switch soon := r.Turns == 1; {
	case r.Kind == bot.ReasonLetsOut && soon:
		return text.T("Your move lets {player} go out next turn {played}; the other, {other}.", player, played, other)
	case r.Kind == bot.ReasonLetsOut:
		return text.N(r.Turns, "Your move lets {player} go out within {n} turn {played}; the other, {other}.", "Your move lets {player} go out within {n} turns {played}; the other, {other}.", player, played, other)
	case r.Kind == bot.ReasonDelaysWin && soon:
		return text.T("The other move lets you go out next turn {other}; yours, {played}.", other, played)
	case r.Kind == bot.ReasonDelaysWin:
		return text.N(r.Turns, "The other move lets you go out within {n} turn {other}; yours, {played}.", "The other move lets you go out within {n} turns {other}; yours, {played}.", other, played)
	case r.Kind == bot.ReasonSpares && soon:
		return text.N(r.Count, "The other move makes {player} take at least {n} tile {other}; yours, {played}.", "The other move makes {player} take at least {n} tiles {other}; yours, {played}.", player, other, played)
	case r.Kind == bot.ReasonSpares:
		return text.N(r.Count, "Over three turns, the other move makes {player} take at least {n} tile {other}; yours, {played}.", "Over three turns, the other move makes {player} take at least {n} tiles {other}; yours, {played}.", player, other, played)
	case soon:
		return text.N(r.Count, "After your move, your next turn costs at least {n} tile {played}; after the other, {other}.", "After your move, your next turn costs at least {n} tiles {played}; after the other, {other}.", played, other)
	default:
		return text.N(r.Count, "After your move, your next three turns cost at least {n} tile {played}; after the other, {other}.", "After your move, your next three turns cost at least {n} tiles {played}; after the other, {other}.", played, other)
	}
}

func takings(r bot.Reason) string {
	switch burns, other := r.Kind == bot.ReasonBurnsMore, text.Number(r.Other); {
	case burns && r.Other == 0:
		return text.N(r.Count, "Your move started a fire and cost {n} tile; the other costs none.", "Your move started a fire and cost {n} tiles; the other costs none.")
	case burns:
		return text.N(r.Count, "Your move started a fire and cost {n} tile; the other costs only {other}.", "Your move started a fire and cost {n} tiles; the other costs only {other}.", other)
	case r.Other == 0:
		return text.N(r.Count, "Your move cost {n} tile; the other costs none.", "Your move cost {n} tiles; the other costs none.")
	default:
		return text.N(r.Count, "Your move cost {n} tile; the other costs only {other}.", "Your move cost {n} tiles; the other costs only {other}.", other)
	}
}

// where names a reason's spot.
func where(r bot.Reason) string {
	if r.Under[0] == flaming.NoTile {
		return text.T("on the ground")
	}
	return text.T("on {left} and {right}", text.Tile(r.Under[0]), text.Tile(r.Under[1]))
}

func (p players) subjects(r bot.Reason) (tile, player string) {
	if r.Tile != flaming.NoTile {
		tile = text.Tile(r.Tile)
	}
	if r.Seat != rules.NoSeat {
		player = p[r.Seat].Name
	}
	return tile, player
}
