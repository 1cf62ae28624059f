package menu

import (
	"pyramids/internal/geom"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/scenes"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// chooseWho offers a person or any of the rivals for a seat, with the record against each.
func (s *flamingSetup) chooseWho(seat int) {
	stage, rivalries, suggested := s.menu.Stage, stats.Rivalries(s.results), stats.NextRival(s.results)
	page := scenes.NewDialog(stage, text.T("Who takes seat {number}?", text.Number(seat+1)), func(f *ui.Form) {
		for _, level := range append([]rules.Level{rules.Human}, rules.Computers()...) {
			card := whoCard{player: rules.Player{Colour: s.settings.Seats[seat].Colour, Level: level}, name: text.T("A person"), about: text.T("Plays on this screen")}
			if level != rules.Human {
				card.name, card.about = text.RivalInFull(level), text.RivalManner(level)
			}
			if rivalries[level].Played > 0 {
				card.record = ui.Capital(tiles.RivalRecord(rivalries[level]))
			}
			if level == suggested {
				card.record = text.Facts(text.T("Suggested"), card.record)
			}
			n := f.Add(card.node(f.Row(card.height(f.Width)), level == s.settings.Seats[seat].Level))
			n.Tap = func() {
				s.settings.Seats[seat].Level = level
				s.resetName(seat)
				stage.Pop()
			}
			f.Height -= 3
		}
		f.Height += 3
	})
	page.Width, page.First = 520, whoID(s.settings.Seats[seat].Level)
	stage.Push(page)
}

func whoID(level rules.Level) graph.ID { return graph.ID("who " + level) }

type whoCard struct {
	player              rules.Player
	name, about, record string
}

const whoFace = 62

func (w whoCard) height(width float64) float64 {
	width -= whoFace + 22
	return max(72, 10+ui.Strong.Height(w.name, width)+ui.Snug(ui.Small, w.about, width).Height(w.about, width)+whoRecord.Height(w.record, width))
}

var whoRecord = ui.Tiny.Sized(13).In(sprites.Gold)

func (w whoCard) node(r geom.Rect, chosen bool) *graph.Node {
	n := graph.New(r)
	n.ID, n.Name = whoID(w.player.Level), w.name
	n.Value = func() string { return text.Series([]string{w.about, w.record}) }
	n.Paint = func(c *graph.Canvas) {
		box, mood := ui.PaintButton(c, n, sprites.Well), sprites.Calm
		if chosen {
			c.Frame(sprites.Ring, box, sprites.Gold)
		}
		if n.Hovered || n.Focused {
			mood = sprites.Pleased
		}
		box = box.Inset(6, 5)
		award.PaintFace(c, w.player, mood, box.CutLeft(whoFace, 10).Centre(), whoFace)
		if w.record == "" {
			box = box.Inset(0, 9)
		}
		c.Text(w.name, box.CutTop(ui.Strong.Height(w.name, box.W), 0), ui.Strong)
		about := ui.Snug(ui.Small, w.about, box.W)
		c.Text(w.about, box.CutTop(about.Height(w.about, box.W), 0), about)
		c.Text(w.record, box, whoRecord)
	}
	return n
}
