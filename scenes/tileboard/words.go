package tileboard

import (
	"fmt"
	"strings"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/ui"
)

// short leaves out the colour, for when it is the weight that matters.
func short(t flaming.Tile) string { return fmt.Sprint(t.Kind(), " ", t.Weight()) }

func listed(tiles []flaming.Placed) string {
	var names []string
	for _, p := range tiles {
		names = append(names, p.Tile.Name())
	}
	return strings.Join(names, " and ")
}

// footingWords says why a tile stands on those beneath it, or why it does not.
func footingWords(t flaming.Tile, footing flaming.Footing, beneath []flaming.Placed) string {
	switch footing {
	case flaming.OnGround:
		return "Any tile stands on the ground."
	case flaming.SharesColour:
		return ui.Capital(short(t)) + " stands: it shares a colour, and is not too heavy."
	case flaming.SharesWeight:
		return ui.Capital(short(t)) + " stands: it shares a weight, and is not too heavy."
	case flaming.Overhangs:
		return ui.Capital(short(t)) + " stands on one tile: the same colour, and no heavier."
	case flaming.NoMatch:
		return ui.Capital(t.Name()) + " shares no colour or weight with those beneath."
	case flaming.TooHeavy:
		return fmt.Sprintf("%s is too heavy for %d + %d.", ui.Capital(short(t)), beneath[0].Tile.Weight(), beneath[1].Tile.Weight())
	case flaming.OverhangMismatch:
		return fmt.Sprintf("%s overhangs a %v tile: the colours must match.", ui.Capital(t.Name()), beneath[0].Tile.Colour())
	case flaming.OverhangTooHeavy:
		return fmt.Sprintf("%s is too heavy to overhang a %d.", ui.Capital(short(t)), beneath[0].Tile.Weight())
	default:
		return ui.Capital(short(t)) + " has nothing beneath it."
	}
}

var faceMeanings = [...]string{
	flaming.Burnout:   "Burnout: the fire burns, and the fire tile is used up.",
	flaming.Blaze:     "Blaze: the fire burns, and the fire tile stays.",
	flaming.Explosion: "Explosion: everything that touches the fire tile goes.",
	flaming.Smoke:     "Smoke: nothing burns this turn.",
}

// narrate is an event's caption, with its cause. It never names a hidden tile.
func (b *Board) narrate(e flaming.Event) string {
	who, t := b.seats[e.Seat].Name, e.Subject.Tile
	takes := fmt.Sprintf(" %s takes %d.", who, len(e.Taken))
	if len(e.Taken) == 0 {
		takes = ""
	}
	switch e.Kind {
	case flaming.Played:
		return who + " plays " + t.Name() + "."
	case flaming.Fell:
		side := flaming.Direction(e.Subject.Cell.X - e.From.X)
		return fmt.Sprintf("%s falls %v.", ui.Capital(short(t)), side)
	case flaming.Collapsed:
		return footingWords(t, e.Footing, e.Taken) + takes
	case flaming.Exploded:
		if len(e.Gone) > 1 {
			return "Fire tiles touch, and explode!" + takes
		}
		return fmt.Sprintf("The %v explodes!%s", t.Kind(), takes)
	case flaming.Kindled:
		return fmt.Sprintf("The %v touches fuel, so the die is rolled.", t.Kind())
	case flaming.Rolled:
		return faceMeanings[e.Face]
	case flaming.Burnt:
		return fmt.Sprintf("The %v sets fire to the %s.%s", t.Kind(), fuelWords(e.Taken), takes)
	case flaming.Cursed:
		return fmt.Sprintf("Three tiles of %d bring the Curse on %s, who takes them.", t.Weight(), who)
	case flaming.Won:
		return who + " has no tiles left!"
	default:
		return ""
	}
}

func fuelWords(burnt []flaming.Placed) string {
	for _, p := range burnt {
		if p.Tile.Kind() != burnt[0].Tile.Kind() {
			return "straw and wood"
		}
	}
	return burnt[0].Tile.Kind().String()
}

// foretell is a preview's caption: the first two things that happen, and whether more follow.
func (b *Board) foretell(events []flaming.Event) string {
	if first := events[0]; len(events) == 1 {
		return footingWords(first.Subject.Tile, first.Footing, nil)
	}
	var parts []string
	for i, e := range events[1:] {
		switch {
		case e.Kind == flaming.Wobbled:
			parts = append(parts, "Then "+short(e.Subject.Tile)+" falls.")
		case i < 2:
			parts = append(parts, b.narrate(e))
		case i == 2:
			parts = append(parts, "More follows.")
		}
	}
	return strings.Join(parts, " ")
}

func (b *Board) fallPrompt() string {
	p, _ := b.view.Falling()
	return fmt.Sprintf("%s has nothing beneath it. %s, does it fall left or right?", ui.Capital(short(p.Tile)), b.seats[b.view.Actor()].Name)
}

func (b *Board) handOverReason() string {
	name := b.seats[b.view.Actor()].Name
	if b.view.Actor() != b.view.Turn() {
		return "The Curse gives " + name + " the choice of fall. Hands are hidden until they are ready."
	}
	return name + " is next. Hands are hidden until they are ready."
}

func explain(t flaming.Tile) string {
	return ui.Capital(t.Name()) + ". " + [...]string{
		flaming.Straw:     "A coal or a blowtorch lights it.",
		flaming.Wood:      "Only a blowtorch lights it.",
		flaming.Stone:     "It does not burn.",
		flaming.Millstone: "It is every colour, so anything stands on it.",
		flaming.Coal:      "It lights straw, and explodes beside another fire tile.",
		flaming.Blowtorch: "It lights straw and wood, and explodes beside another fire tile.",
	}[t.Kind()]
}

func (b *Board) explainStanding(s *standing) string {
	board := b.view.Board()
	if board.At(s.Cell) != s.Tile {
		return explain(s.Tile)
	}
	return explain(s.Tile) + " " + footingWords(s.Tile, board.Footing(s.Placed), board.Beneath(s.Cell))
}

func (b *Board) describeSpot(c flaming.Cell) string {
	if c.Row == 0 {
		return "on the ground"
	}
	return "on " + listed(b.view.Board().Beneath(c))
}

// describe is the whole table as text, with no more of the hands than is showing.
func (b *Board) describe() string {
	parts := []string{b.prompt}
	for i, s := range b.seats {
		parts = append(parts, s.Name+" has "+ui.Count(b.view.Count(rules.Seat(i)), "tile")+".")
	}
	for _, h := range b.hand.tiles {
		parts = append(parts, "In hand: "+h.tile.Name()+".")
	}
	for p := range b.view.Board().All {
		parts = append(parts, "At "+p.Cell.String()+": "+p.Tile.Name()+".")
	}
	return strings.Join(parts, " ")
}
