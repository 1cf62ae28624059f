package tileboard

import (
	"slices"

	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// Recap tells what struck a viewer since their own turn, and then the last turn of some events.
// It gives several wordings, each shorter than the one before. All of them have the totals and every roll.
func Recap(players []rules.Player, events []flaming.Event, viewer rules.Seat) []string {
	n, turns := narrator(players), splitTurns(events)
	if len(turns) == 0 {
		return nil
	}
	last := turns[len(turns)-1]
	struck, played := n.struck(turns, viewer), n.narrate(last[0])
	outcome := text.Join(rolls(last), n.totals(last))
	var causes []string
	for _, e := range last {
		if len(e.Taken)+len(e.Gone) > 0 {
			causes = append(causes, cause(e))
		}
	}
	wordings := []string{text.Join(struck, played, text.Join(causes...), outcome)}
	if len(causes) > 1 {
		wordings = append(wordings, text.Join(struck, played, causes[0], text.T("More follows."), outcome))
	}
	wordings = append(wordings, text.Join(struck, played, outcome))
	if essence := text.Join(struck, outcome); essence != "" {
		wordings = append(wordings, essence)
	}
	return slices.Compact(wordings)
}

// splitTurns starts a turn at each placement, and drops what comes before the first.
func splitTurns(events []flaming.Event) (turns [][]flaming.Event) {
	for _, e := range events {
		if e.Kind == flaming.Played {
			turns = append(turns, nil)
		}
		if last := len(turns) - 1; last >= 0 {
			turns[last] = append(turns[last], e)
		}
	}
	return turns
}

// struck tells of the turns between the viewer's and the last. Only the Curse costs a player in another's turn.
func (n narrator) struck(turns [][]flaming.Event, viewer rules.Seat) string {
	var said []string
	for i := len(turns) - 1; i >= 0 && turns[i][0].Seat != viewer; i-- {
		if count := flaming.TakenBy(viewer, turns[i]); count > 0 && i < len(turns)-1 {
			curse := text.T("Earlier, {player} brought the Curse.", n[turns[i][0].Seat].Name)
			said = slices.Insert(said, 0, curse, n.takesCount(viewer, count))
		}
	}
	return text.Join(said...)
}

func (n narrator) totals(turn []flaming.Event) string {
	var said []string
	for seat := range rules.Seat(len(n)) {
		said = append(said, n.takesCount(seat, flaming.TakenBy(seat, turn)))
	}
	return text.Join(said...)
}

func rolls(turn []flaming.Event) string {
	var names []string
	for _, e := range turn {
		if e.Kind == flaming.Rolled {
			names = append(names, text.T(faces[e.Face].name))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return text.T("Die: {faces}.", text.Series(names))
}

// cause is why an event took tiles off the board.
func cause(e flaming.Event) string {
	switch e.Kind {
	case flaming.Collapsed:
		return footingWords(e.Subject.Tile, e.Footing, e.Taken)
	case flaming.Exploded:
		return explosionWords(e)
	case flaming.Burnt:
		return fireWords(e)
	default:
		return text.T("Three tiles of {weight} bring the Curse.", text.Number(e.Subject.Tile.Weight()))
	}
}
