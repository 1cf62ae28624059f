package stats

// Medal is the reward for a solitaire.
type Medal string

const (
	NoMedal Medal = ""
	Bronze  Medal = "bronze" // the pyramid was cleared, in a game that asks for more
	Silver  Medal = "silver" // the game was won
	Gold    Medal = "gold"   // it was won on par
)

// Medals lists them from the least to the best.
var Medals = [...]Medal{Bronze, Silver, Gold}

// Earned is the result's medal. A win that was stored before there were medals has silver.
func (c Cards) Earned() Medal {
	switch {
	case c.Won && c.Medal == Gold:
		return Gold
	case c.Won:
		return Silver
	case c.Medal == Bronze:
		return Bronze
	default:
		return NoMedal
	}
}

// rank orders results: by whether they were won, then by whether they were helped, and then by their medals.
func (c Cards) rank(helped bool) (rank int) {
	medal := c.Earned()
	if medal == NoMedal {
		return 0
	}
	for _, better := range []bool{c.Won, !helped, medal == Gold} {
		rank *= 2
		if better {
			rank++
		}
	}
	return 1 + rank
}
