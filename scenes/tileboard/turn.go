package tileboard

import (
	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/input"
)

// secret reports whether several people share the screen and hide their hands.
func (b *Board) secret() bool { return !b.game.OpenHands && b.humans() > 1 }

// ask sets the phase from the position, and prompts for it.
func (b *Board) ask() {
	actor := b.seats[b.view.Actor()]
	tile, isFalling := b.view.Falling()
	switch {
	case b.view.Winner() != rules.NoSeat:
		b.phase = finished
		b.say(actor.Name+" has won.", b.resultsButton())
		b.celebrate()
	case b.secret() && b.hand.seat != b.view.Actor():
		b.phase = handingOver
		b.hideHand()
		b.say(b.handOverReason())
	case isFalling:
		b.phase = falling
		b.showHand(b.view.Actor())
		b.say(b.fallPrompt(tile))
	default:
		b.phase = placing
		b.showHand(b.view.Actor())
		b.say(actor.Name + ", place a tile.")
	}
	b.buildChoices()
	b.focusFirstChoice()
}

// play is the one path for a move, wherever it comes from.
func (b *Board) play(m flaming.Move) {
	events, err := b.game.Play(m)
	if err != nil {
		b.refuse(err.Error())
		return
	}
	b.show(events)
}

func (b *Board) show(events []flaming.Event) {
	b.Cancel()
	b.phase, b.previewing, b.hand.chosen = animating, nil, flaming.NoTile
	for _, e := range events {
		b.timeline.Add(b.present(e)...)
	}
	b.buildChoices()
}

func (b *Board) refuse(reason string) {
	b.Stage.Play(audio.Refuse)
	b.say(reason)
}

// clickGuard outlasts the gap between impatient clicks, so that the one after the chain's end picks nothing.
const clickGuard = 0.4

func (b *Board) hurry() { b.hurried, b.guard = b.phase == animating, clickGuard }

func (b *Board) canUndo() bool { return !b.secret() && len(b.game.Played()) > 0 }
func (b *Board) canRedo() bool {
	return !b.secret() && len(b.game.Undone()) > 0 && b.phase != animating
}

func (b *Board) undo() {
	if b.canUndo() {
		b.game.Undo()
		b.Stage.Play(audio.Undo)
		b.jump()
	}
}

func (b *Board) redo() {
	if b.canRedo() {
		events, _ := b.game.Redo()
		b.show(events)
	}
}

// Key handles the board's shortcuts.
func (b *Board) Key(k input.Key) bool {
	switch digit := int(k.Code - ebiten.KeyDigit1); {
	case k.Undoes() && b.secret():
		b.refuse("With hidden hands there is no undo: it would give tiles away.")
	case k.Undoes():
		b.undo()
	case k.Redoes():
		b.redo()
	case k.Confirms() && (b.phase == animating || b.guard > 0):
		b.hurry()
	case digit >= 0 && digit < len(b.hand.tiles) && b.phase == placing && k.Is(k.Code):
		b.Keyboard = true
		b.tapHand(b.hand.tiles[digit].tile)
	case k.Is(ebiten.KeyR):
		b.showReference()
	case k.Is(ebiten.KeyT):
		b.Stage.Host.Announce(b.describe())
	case k.Is(ebiten.KeyEscape) && b.hand.chosen != flaming.NoTile:
		b.tapHand(b.hand.chosen)
	case k.Is(ebiten.KeyEscape):
		b.pause()
	default:
		return false
	}
	return true
}
