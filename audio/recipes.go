package audio

// recipe says how an effect is made and played.
type recipe struct {
	write       func(*score)
	decibels    float64 // the level of its loudest tenth of a second
	pitchSpread float64 // how far a repeat may stray, as a fraction of the pitch
	echo        float64 // how much of it reaches the room
}

const (
	inTune = 0.004
	loose  = 0.05

	near    = 0.05
	roomy   = 0.15
	distant = 0.35
)

// recipes holds the whole balance: the more often a sound is heard, the quieter it is.
var recipes = withLinks([soundCount]recipe{
	Click:      {click, -30, loose, near},
	Select:     {selectCard, -29, inTune, roomy},
	Refuse:     {refuse, -25, inTune, near},
	Slide:      {slide, -30, loose, near},
	Flick:      {flick, -29, loose, near},
	Riffle:     {riffle, -28, loose, near},
	Pair:       {pair, -22, inTune, distant},
	King:       {king, -21, inTune, distant},
	Undo:       {undo, -28, inTune, roomy},
	Hint:       {hint, -27, inTune, distant},
	Lift:       {lift, -30, loose, near},
	StrawKnock: {strawKnock, -25, loose, near},
	WoodKnock:  {woodKnock, -22, loose, roomy},
	StoneKnock: {stoneKnock, -22, loose, roomy},
	Rumble:     {rumble, -19, loose, roomy},
	Whoosh:     {whoosh, -26, loose, roomy},
	Crackle:    {crackle, -23, loose, roomy},
	Fuse:       {fuse, -27, inTune, near}, // a change of pitch would change its length
	Boom:       {boom, -15, loose, roomy},
	Rattle:     {rattle, -25, loose, near},
	Hiss:       {hiss, -30, loose, roomy},
	Curse:      {curse, -20, inTune, distant},
	Collect:    {collect, -29, loose, near},
	Turn:       {turn, -26, inTune, distant},
	Fanfare:    {fanfare, -17, inTune, distant},
	Loss:       {loss, -23, inTune, distant},
})

func withLinks(all [soundCount]recipe) [soundCount]recipe {
	for step := range links {
		all[firstLink+Sound(step)] = recipe{link(degree(step)), -22 + 0.2*float64(step), inTune, distant}
	}
	return all
}
