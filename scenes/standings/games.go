package standings

import (
	"fmt"
	"slices"

	"pyramids/internal/geom"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

const cardPad = 4.0

func running(game protocol.Meeting) bool { return game.Table != "" && game.Places == nil }

// isBye is for the cards of a round, where a bye is a meeting of one.
func isBye(card protocol.Meeting) bool { return len(card.Seats) == 1 }

// cards is a round's games and then its byes, but the player's own first.
func (s *screen) cards(round protocol.Round) []protocol.Meeting {
	cards := slices.Clone(round.Games)
	for _, seat := range round.Byes {
		cards = append(cards, protocol.Meeting{Seats: []rules.Seat{seat}})
	}
	if i := slices.IndexFunc(cards, s.isOwn); i > 0 {
		cards = slices.Concat(cards[i:i+1], cards[:i], cards[i+1:])
	}
	return cards
}

func (s *screen) isOwn(card protocol.Meeting) bool { return slices.Contains(card.Seats, s.own) }

// listGames has this round, and then the earlier ones.
func (s *screen) listGames(list *ui.Form) {
	rounds := s.progress().Rounds
	for number, round := range slices.Backward(rounds) {
		if number < len(rounds)-1 || s.over() {
			list.Add(ui.Label(strip(list, 32, 0).Inset(ui.Gap, 0), text.T("Round {number}", text.Number(number+1)), ui.Heading.Sized(18).Shadowed()))
		}
		for _, card := range s.cards(round) {
			list.Add(s.card(strip(list, lineHeight*float64(len(card.Seats))+2*cardPad, ui.Gap), number, card))
		}
	}
}

// spreadGames fills an area with this round.
func (s *screen) spreadGames(area geom.Rect) {
	cards, lines := s.cards(s.round()), s.news.Tournament.TableSize
	columns, line := grid(area, len(cards), lines)
	height := line*float64(lines) + 2*cardPad
	for i, card := range cards {
		r := area.Cell(i%columns, columns, 1, ui.Gap)
		r.Y, r.H = r.Y+float64(i/columns)*(height+ui.Gap), line*float64(len(card.Seats))+2*cardPad
		s.Root.Add(s.card(r, len(s.progress().Rounds)-1, card))
	}
}

// card leads to its game while that is on.
func (s *screen) card(r geom.Rect, round int, card protocol.Meeting) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name = graph.ID(fmt.Sprint("game ", round, " ", card.Seats[0])), s.cardWords(card)
	if running(card) {
		n.Tap = func() { s.company.Follow(card.Table) }
	} else {
		n.Explain = func() string { return n.Name }
	}
	n.Paint = func(c *graph.Canvas) {
		box := n.Box()
		if running(card) {
			box = ui.PaintButton(c, n, sprites.Button)
		} else {
			paintSlab(c, box, s.isOwn(card))
			ui.PaintFocus(c, n)
		}
		s.paintCard(c, box.Inset(ui.Gap, cardPad), card)
	}
	return n
}

// paintSlab is the ground of a card or of a line of the standings.
func paintSlab(c *graph.Canvas, box geom.Rect, own bool) {
	c.Box(box, 10, sprites.Night.Fade(0.86))
	if own {
		c.Outline(box, 10, 2, sprites.Gold)
	} else {
		c.Outline(box, 10, 1, sprites.Gold.Fade(0.22))
	}
}

// nameStyle is for a line of a height. It is Strong in a list that scrolls.
func nameStyle(line float64) graph.Style {
	if line <= lineHeight {
		return ui.Strong
	}
	return ui.Strong.Sized(line * 0.6)
}

func (s *screen) paintCard(c *graph.Canvas, box geom.Rect, card protocol.Meeting) {
	line := box.H / float64(len(card.Seats))
	style := nameStyle(line - 0.5)
	switch {
	case running(card):
		at := box.CutRight(line*0.8, 4).Centre()
		c.Disc(at, line*0.38, sprites.Night.Fade(0.6))
		c.Glyph(sprites.Play, at, line*0.5, sprites.Turquoise)
	case isBye(card):
		words, quiet := text.T("tournament|Bye"), style.In(sprites.Turquoise).At(graph.Right)
		c.Text(words, box.CutRight(min(quiet.Width(words)+2, box.W*0.42), 4), quiet)
	}
	for i, seat := range card.Seats {
		row, mood, style := box.CutTop(line, 0), sprites.Calm, style
		switch {
		case running(card):
			mood = sprites.Thinking
		case card.Places == nil:
		case card.Places[i] == 1:
			mood, style = sprites.Triumphant, style.In(sprites.Gold)
			c.Glyph(sprites.Crown, row.CutRight(line*0.8, 4).Centre(), line*0.65, sprites.Gold)
		default:
			mood, style = sprites.Dismayed, style.In(ui.Dim)
			if len(card.Seats) > 2 { // a duel's crown says it all
				badge := row.CutRight(line*0.8, 4)
				c.Disc(badge.Centre(), line*0.34, sprites.Indigo)
				c.Text(text.Number(card.Places[i]), badge, style.At(graph.Centre))
			}
		}
		s.paintEntrant(c, row, seat, mood, style)
	}
}

// paintEntrant puts a portrait and a name on one line.
func (s *screen) paintEntrant(c *graph.Canvas, row geom.Rect, seat rules.Seat, mood sprites.Mood, style graph.Style) {
	face := row.H * 0.86
	award.PaintFace(c, s.players[seat], mood, row.CutLeft(face, row.H*0.18).Centre(), face)
	c.Text(s.players[seat].Name, row.Inset(0, max(0, row.H-style.Leading())/2), style)
}
