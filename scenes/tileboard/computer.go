package tileboard

import (
	"fmt"

	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes"
	"pyramids/scenes/ui"
)

// ponderSeconds lets a person see whose move it is before a computer makes it.
const ponderSeconds = 0.55

// thought is a computer's search for its own move, or Master's for a hint.
type thought struct {
	search *bot.Search
	move   *flaming.Move
	ponder float64
}

func (b *Board) startThinking() {
	b.thought = thought{ponder: ponderSeconds}
	if b.lesson != nil {
		b.thought.move = &b.game.Undone()[0]
	} else {
		b.thought.search = bot.NewSearch(b.view, b.seats[b.view.Actor()].Level)
	}
}

// think gives any search its share of the frame.
func (b *Board) think(dt float64) {
	t := &b.thought
	if t.search != nil && t.move == nil {
		b.Stage.Work(func() bool {
			move, done := t.search.Step()
			if done {
				t.move = &move
			}
			return done
		})
		if t.move != nil && b.phase != thinking {
			b.showHint()
		}
	}
	if t.ponder -= dt * b.Root.Pace; b.phase == thinking && t.move != nil && t.ponder <= 0 {
		b.play(*t.move)
	}
}

func (b *Board) canHint() bool { return b.phase == placing || b.phase == falling }

func (b *Board) askHint() {
	if b.canHint() {
		b.game.Helped = true
		b.save()
		b.thought = thought{search: bot.NewSearch(b.view, rules.Master)}
		b.say("Master is thinking…")
	}
}

var reasons = map[bot.Motive]string{
	bot.Wins:      "it wins the game",
	bot.Curses:    "the Curse hands the tiles to another player",
	bot.Traps:     "it is safe, and the next player may well have no safe move",
	bot.Sheds:     "it costs nothing now, and would be hard to place later",
	bot.Stands:    "it is safe, and keeps your best tiles",
	bot.LeastHarm: "it looks the least costly",
	bot.Sacrifice: "it risks tiles now, but wins more often",
}

func (b *Board) showHint() {
	m := *b.thought.move
	if b.hint = &m; !b.Carrying() {
		b.hand.chosen = flaming.NoTile
		b.weighSpots()
		b.focusChoice()
	}
	b.Stage.Play(audio.Hint)
	if reason := reasons[b.thought.search.Motive()]; m.Fall != 0 {
		b.say(fmt.Sprintf("Master would let it fall %v: %s.", m.Fall, reason))
	} else {
		b.say(fmt.Sprintf("Master would put %s %s: %s.", m.Tile.Name(), b.describeSpot(m.Cell), reason))
	}
}

// showSeats lets a player who is leaving hand their seat to a computer.
func (b *Board) showSeats() {
	page := scenes.NewDialog(b.Stage, "Leave a seat", func(f *ui.Form) {
		f.Aside("A computer plays the seat from now on, in any rematch too.")
		for i, s := range b.seats {
			if s.Level != rules.Human {
				continue
			}
			f.Styled(s.Name, ui.Strong.In(s.colour()))
			var buttons []ui.Button
			for _, level := range []rules.Level{rules.Novice, rules.Adept, rules.Master} {
				label := match.LevelName(level)
				buttons = append(buttons, ui.Button{Label: label, Name: label + " for " + s.Name, Do: func() { b.handSeat(i, level) }})
			}
			f.Buttons(buttons...)
		}
	})
	b.Stage.Push(page)
}

func (b *Board) handSeat(i int, level rules.Level) {
	b.leaverPresent = b.secret()
	b.seats[i].Level, b.game.Seats = level, nil
	for _, s := range b.seats {
		b.game.Seats = append(b.game.Seats, s.Player)
	}
	b.save()
	b.Stage.Return(b)
	b.say(match.LevelName(level) + " now plays for " + b.seats[i].Name + ".")
	b.hideHand()
	b.buildControls()
	b.jump()
}
