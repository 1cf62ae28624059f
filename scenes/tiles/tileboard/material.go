package tileboard

import (
	"pyramids/audio"
	"pyramids/rules/flaming"
	"pyramids/sprites/paint"
)

// material is how a kind of tile falls, lands and breaks.
type material struct {
	fall   fallStyle
	knock  audio.Sound
	rubble paint.Colour
}

type fallStyle struct {
	seconds, bounce, shake float64
	dust                   int
}

var (
	lightFall    = fallStyle{seconds: 0.78, bounce: 0.16, dust: 5}
	middlingFall = fallStyle{seconds: 0.62, bounce: 0.09, shake: 0.18, dust: 12}
	heavyFall    = fallStyle{seconds: 0.52, bounce: 0.02, shake: 0.5, dust: 22}
	greyRubble   = paint.Hex(0xa5a1ab)
)

var materials = [...]material{
	flaming.Straw:     {lightFall, audio.StrawKnock, paint.Hex(0xe6c25c)},
	flaming.Wood:      {middlingFall, audio.WoodKnock, paint.Hex(0xa9662f)},
	flaming.Stone:     {heavyFall, audio.StoneKnock, greyRubble},
	flaming.Millstone: {heavyFall, audio.StoneKnock, greyRubble},
	flaming.Coal:      {middlingFall, audio.StoneKnock, greyRubble},
	flaming.Blowtorch: {middlingFall, audio.StoneKnock, greyRubble},
}

func materialOf(t flaming.Tile) material { return materials[t.Kind()] }
