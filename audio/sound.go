// Package audio synthesises the game's sounds and music and plays them.
package audio

// Sound names one effect.
type Sound uint8

// The effects, and the moments they belong to.
const (
	Click      Sound = iota // a button
	Select                  // a card is chosen
	Refuse                  // an illegal move
	Slide                   // a card slides
	Flick                   // a card turns over
	Riffle                  // a deal or redeal
	Pair                    // two cards are cleared
	King                    // a king is cleared
	Undo                    // a move is taken back
	Hint                    // a move is suggested
	Lift                    // a tile is picked up
	StrawKnock              // straw lands
	WoodKnock               // wood lands
	StoneKnock              // stone lands
	Rumble                  // a collapse
	Whoosh                  // a tile starts to fall
	Crackle                 // fire, for 1.2 s
	Fuse                    // the 0.5 s before Boom
	Boom                    // an explosion
	Rattle                  // the die, for 0.8 s
	Hiss                    // smoke
	Curse                   // a curse strikes
	Collect                 // a tile lands in a pile
	Turn                    // the next player
	Fanfare                 // a win
	Loss                    // a lost game
	firstLink               // a chain's second removal; see Link

)

// links is how many steps of the scale a chain climbs.
const links = 10

const soundCount = firstLink + links

// Link is the sound of a chain's nth removal, from the second. Each is a step higher than the last.
func Link(nth int) Sound { return firstLink + Sound(min(max(nth-2, 0), links-1)) }
