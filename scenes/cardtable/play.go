package cardtable

import (
	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/rules/solitaire"
	"pyramids/scenes/graph"
	"pyramids/scenes/input"
)

// play makes the player's move, however it was asked for.
func (t *Table) play(m solitaire.Move) {
	if t.takeOver(); t.lesson != nil && t.allows(m) && m != t.game.Undone()[0] {
		t.refuse("That is a fair move, but for this lesson, follow the green glow.")
		return
	}
	events, err := t.game.Play(m)
	if err != nil {
		t.refuse(err.Error())
		return
	}
	t.show(events)
}

func (t *Table) show(events []solitaire.Event) {
	t.Cancel()
	for _, e := range events {
		t.present(e)
		t.Stage.Host.Announce(narrate(e))
	}
	t.changed()
}

func (t *Table) refuse(reason string) {
	t.selected = solitaire.NoCard
	t.Stage.Play(audio.Refuse)
	t.say(reason)
	t.noteLeft = 3.5
}

// choose selects a card, or says why it cannot be played.
func (t *Table) choose(c solitaire.Card) bool {
	t.takeOver()
	if err := t.game.Now().CanPlay(c); err != nil {
		t.refuse(err.Error())
		return false
	}
	t.selected = c
	t.Stage.Play(audio.Select)
	return true
}

func (t *Table) allows(m solitaire.Move) bool {
	_, _, err := t.game.Now().Apply(m)
	return err == nil
}

func (t *Table) tapCard(c solitaire.Card) {
	alone, first := solitaire.Take(c, solitaire.NoCard), t.selected
	switch pair := solitaire.Take(first, c); {
	case t.allows(alone):
		t.play(alone)
	case first == c:
		t.selected = solitaire.NoCard
		t.Stage.Play(audio.Slide)
	case first == solitaire.NoCard:
		t.choose(c)
	case t.allows(pair) || t.game.Now().CanPlay(c) != nil:
		t.play(pair)
	default: // the player may only have changed their mind, so the second card takes over
		t.play(pair)
		t.selected = c
	}
}

func (t *Table) dropCard(c solitaire.Card, target *graph.Node, at geom.Vec) {
	home := t.cards[c].handle
	if target == nil {
		target = t.Root.HitTest(at, home)
	}
	switch other, alone := t.cardAt(target), solitaire.Take(c, solitaire.NoCard); {
	case t.allows(alone):
		t.play(alone)
	case t.allows(solitaire.Take(c, other)):
		t.play(solitaire.Take(c, other))
	case at.Dist(home.Pos) < home.Size.X/3: // a shaky click
	case other != solitaire.NoCard:
		t.play(solitaire.Take(c, other))
	default:
		t.refuse("Drop a card on another that makes 13 with it.")
	}
}

func (t *Table) turnStock() { t.play(t.game.Now().StockMove()) }

func (t *Table) undo() {
	if t.game.Undo() {
		t.rewound("Undone.")
	}
}

func (t *Table) rewound(how string) {
	t.takeOver()
	t.Stage.Play(audio.Undo)
	t.changed()
	t.Stage.Host.Announce(how + " " + t.describePlayable())
}

func (t *Table) redo() {
	t.takeOver()
	if events, ok := t.game.Redo(); ok {
		t.show(events)
	}
}

// restart keeps the moves for Redo, so a slip of the finger costs nothing.
func (t *Table) restart() {
	t.game.Restart()
	t.rewound("Back at the start.")
}

// Key handles the table's shortcuts.
func (t *Table) Key(k input.Key) bool {
	switch {
	case t.replay != nil:
		return t.replay.Key(t.Stage, k)
	case k.Is(ebiten.KeyT):
		t.Stage.Host.Announce(t.describe())
	case k.Is(ebiten.KeyEscape) && t.selected != solitaire.NoCard:
		t.selected = solitaire.NoCard
	case k.Is(ebiten.KeyEscape) && t.showing > 0:
		t.takeOver()
	case k.Is(ebiten.KeyEscape):
		t.pause()
	case k.Is(ebiten.KeyD) && !t.handles.Hidden:
		t.turnStock()
	case t.lesson != nil:
		return false
	case k.Undoes():
		t.undo()
	case k.Redoes():
		t.redo()
	case k.Is(ebiten.KeyH):
		t.askHint()
	case k.Is(ebiten.KeyN):
		t.askNewDeal()
	default:
		return false
	}
	return true
}
