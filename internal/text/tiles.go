package text

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
)

var tileNames = [...]struct{ full, short string }{
	flaming.Straw:     {Later("{colour} straw {weight}"), Later("straw {weight}")},
	flaming.Wood:      {Later("{colour} wood {weight}"), Later("wood {weight}")},
	flaming.Stone:     {Later("{colour} stone {weight}"), Later("stone {weight}")},
	flaming.Millstone: {"", Later("millstone {weight}")},
	flaming.Coal:      {Later("{colour} coal {weight}"), Later("coal {weight}")},
	flaming.Blowtorch: {Later("{colour} blowtorch {weight}"), Later("blowtorch {weight}")},
}

// Tile is a tile as a player says it.
func Tile(t flaming.Tile) string {
	c := current.Load()
	return c.say(c.tile(t))
}

func (c *catalogue) tile(t flaming.Tile) (message string, values []string) {
	if t.Kind() == flaming.Millstone {
		return shortTile(t)
	}
	return tileNames[t.Kind()].full, []string{c.phrase(colourName(t.Colour())).plain, Number(t.Weight())}
}

// ShortTile leaves out the colour, for when it is the weight that matters.
func ShortTile(t flaming.Tile) string { return current.Load().say(shortTile(t)) }

func shortTile(t flaming.Tile) (message string, values []string) {
	return tileNames[t.Kind()].short, []string{Number(t.Weight())}
}

// Colour is a tile's colour.
func Colour(c flaming.Colour) string { return T(colourName(c)) }

func colourName(c flaming.Colour) string {
	switch c {
	case flaming.Red:
		return Later("red")
	case flaming.Green:
		return Later("green")
	case flaming.Yellow:
		return Later("yellow")
	case flaming.Blue:
		return Later("blue")
	default:
		return Later("every colour")
	}
}

// Level is what the menus call a person, or a computer of some strength.
func Level(level rules.Level) string { return T(levelName(level)) }

func levelName(level rules.Level) string {
	switch level {
	case rules.Novice:
		return Later("Novice")
	case rules.Adept:
		return Later("Adept")
	case rules.Builder:
		return Later("Builder")
	case rules.Architect:
		return Later("Architect")
	case rules.Vizier:
		return Later("Vizier")
	case rules.Master:
		return Later("Master")
	default:
		return Later("Person")
	}
}

var rivals = map[rules.Level]struct{ name, inFull, manner string }{
	rules.Novice:    {Later("Tiy"), Later("Tiy the Novice"), Later("Eager, and sometimes careless")},
	rules.Adept:     {Later("Bek"), Later("Bek the Adept"), Later("Careful, but never plans ahead")},
	rules.Builder:   {Later("Paneb"), Later("Paneb the Builder"), Later("Sound, but has eyes only for heavy tiles")},
	rules.Architect: {Later("Merit"), Later("Merit the Architect"), Later("Has an eye for a position")},
	rules.Vizier:    {Later("Rekhmire"), Later("Rekhmire the Vizier"), Later("Weighs every move, and forgets nothing")},
	rules.Master:    {Later("Imhotep"), Later("Imhotep the Master"), Later("Thinks ahead, and lays traps")},
}

// Rival is the name of the character who plays at a computer's level.
func Rival(level rules.Level) string { return T(rivals[level].name) }

// RivalInFull is that name with its level.
func RivalInFull(level rules.Level) string { return T(rivals[level].inFull) }

// RivalManner is how the character plays.
func RivalManner(level rules.Level) string { return T(rivals[level].manner) }

// TileObjection says why a move of the tile game is not allowed.
func TileObjection(o flaming.Objection) string {
	switch o.Reason {
	case flaming.GameOver:
		return T("The game is over.")
	case flaming.FallPending:
		return T("A tile is falling: choose left or right first.")
	case flaming.NothingFalling:
		return T("No tile is falling.")
	case flaming.NotInHand:
		return T("The {tile} is not in the hand of the player to move.", Tile(o.Move.Tile))
	case flaming.CellTaken:
		return T("There is a tile there already.")
	case flaming.NeedsTwoBeneath:
		return T("Above the ground, a tile must be placed on two tiles.")
	case flaming.NotTheFirstSpot:
		return T("The first tile goes on the marked spot, 0,0.")
	case flaming.GroundCannotGrow:
		return T("The ground row grows one tile at a time, and only when no other spot is open.")
	default:
		return T("That is not a tile.")
	}
}
