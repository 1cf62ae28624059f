package tiles

import (
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// reason words what the coach has to say for a move.
func (p players) reason(r bot.Reason) string {
	tile, player := p.subjects(r)
	switch r.Kind {
	case bot.ReasonWins:
		return text.T("It wins the game.")
	case bot.ReasonCurses:
		return text.N(r.Count, "The Curse hands {player} at least {n} tile.", "The Curse hands {player} at least {n} tiles.", player)
	case bot.ReasonTraps:
		return text.T("It costs nothing, and probably leaves {player} no safe move.", player)
	case bot.ReasonSheds:
		return text.T("It costs nothing, and that tile would be hard to place later.")
	case bot.ReasonKeepsSpot:
		return text.T("It costs nothing, and leaves a safe spot for your {tile}.", tile)
	case bot.ReasonFree:
		return text.T("It costs nothing.")
	case bot.ReasonCheapest:
		return text.N(r.Count, "It can cost as little as {n} tile, and nothing is cheaper.", "It can cost as few as {n} tiles, and nothing is cheaper.")
	case bot.ReasonUnsettles:
		return text.N(r.Count, "It shakes up the board while {player} has only {n} tile left.", "It shakes up the board while {player} has only {n} tiles left.", player)
	default:
		return text.T("It wins more often when the game is played out.")
	}
}

// fault words what was wrong with a move, or the bad luck that followed it.
func (p players) fault(r bot.Reason) string {
	tile, player := p.subjects(r)
	switch r.Kind {
	case bot.ReasonMissesWin:
		return text.T("This missed a win on the spot.")
	case bot.ReasonLetsOut:
		return text.T("This probably left {player} a safe spot for their last tile.", player)
	case bot.ReasonTakesMore:
		return text.N(r.Count, "This cost at least {n} tile more than it had to.", "This cost at least {n} tiles more than it had to.")
	case bot.ReasonRisksRoll:
		return text.T("This left it to the die, when there was no need.")
	case bot.ReasonNoSpot:
		return text.T("This left no safe spot for your {tile}.", tile)
	case bot.ReasonKeptHard:
		return text.T("This kept the {tile}, which is hard to place, when it could go for nothing.", tile)
	case bot.ReasonLetsOff:
		return text.T("This probably left {player} a safe move.", player)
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

func (p players) subjects(r bot.Reason) (tile, player string) {
	if r.Tile != flaming.NoTile {
		tile = text.Tile(r.Tile)
	}
	if r.Seat != rules.NoSeat {
		player = p[r.Seat].Name
	}
	return tile, player
}
