package tileboard

import (
	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/graph"
	"pyramids/scenes/ui"
)

func (b *Board) teach() {
	words, buttons := b.lesson.Say(len(b.game.Played()), b.Stage.Settings)
	b.say(words, buttons...)
	if b.phase == finished {
		b.Stage.Play(audio.King)
		b.Focus(b.Root.Find(buttons[0].Label))
	} else {
		b.hint = &b.game.Undone()[0]
	}
}

// advises reports whether a move is what the hint or the lesson asks for.
func (b *Board) advises(m flaming.Move) bool {
	if b.hint == nil {
		return false
	}
	free := b.lesson != nil && b.lesson.FreeEnd && len(b.game.Undone()) == 1
	return m == *b.hint || free && m.Tile == b.hint.Tile
}

// offLesson refuses a move that is not the lesson's, and says what would have come of it.
func (b *Board) offLesson(m flaming.Move) error {
	if b.lesson == nil || b.phase == thinking || b.advises(m) {
		return nil
	}
	switch events, err := b.view.Preview(m); {
	case err != nil:
		return err
	case len(events) == 1:
		return rules.Refusal("That would stand too, but this lesson needs the glowing tile on the glowing spot.")
	default:
		return rules.Refuse("That would go wrong. %s Try the glowing tile on the glowing spot.", b.foretell(events))
	}
}

func (b *Board) paintLessonTitle(c *graph.Canvas, box geom.Rect) {
	box = box.Inset(0, box.H/2-20)
	c.Text("Lesson "+b.lesson.Place, box.CutTop(16, 0), ui.Tiny)
	c.Text(b.lesson.Title, box, ui.Heading)
}
