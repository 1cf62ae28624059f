package tileboard

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/input"
)

// secret reports whether several people share the screen and hide their hands.
func (b *Board) secret() bool {
	return !b.game.OpenHands && b.replay == nil && (b.humans() > 1 || b.humans() == 1 && b.leaverPresent)
}

// traySeat is whose hand belongs in the tray when hands are no secret: the only person's, or else the actor's.
func (b *Board) traySeat() rules.Seat {
	switch {
	case b.humans() == 0 || b.replay != nil || b.seats[b.view.Actor()].Level == rules.Human:
		return b.view.Actor()
	case b.hand.seat != rules.NoSeat:
		return b.hand.seat
	default:
		return rules.Seat(slices.IndexFunc(b.seats, func(s *seat) bool { return s.Level == rules.Human }))
	}
}

func (b *Board) nextPhase() phase {
	_, isFalling := b.view.Falling()
	switch {
	case b.replay != nil || b.view.Winner() != rules.NoSeat || b.lesson != nil && len(b.game.Undone()) == 0:
		return finished
	case b.seats[b.view.Actor()].Level != rules.Human:
		return thinking
	case b.secret() && b.hand.seat != b.view.Actor():
		return handingOver
	case isFalling:
		return falling
	default:
		return placing
	}
}

// ask sets the phase from the position, and prompts for it.
func (b *Board) ask() {
	if b.phase = b.nextPhase(); !b.secret() {
		b.showHand(b.traySeat())
	} else if b.hand.seat != b.view.Actor() {
		b.hideHand()
	}
	name := b.seats[b.view.Actor()].Name
	switch {
	case b.phase == thinking:
		b.startThinking() // the last caption stays up, to be read
	case b.replay != nil:
		b.say(b.replayCaption())
	case b.lesson != nil:
		b.teach()
	case b.phase == finished:
		b.say(name+" has won.", b.resultsButton())
		b.celebrate()
	case b.phase == handingOver:
		b.say(b.handOverReason())
	case b.phase == falling:
		b.say(b.fallPrompt())
	default:
		b.say(name + ", place a tile.")
	}
	b.buildChoices()
	b.focusChoice()
}

// play is the one path for a move, wherever it comes from.
func (b *Board) play(m flaming.Move) {
	var events []flaming.Event
	err := b.offLesson(m)
	if err == nil {
		events, err = b.game.Play(m)
	}
	if err != nil {
		b.thought = thought{}
		b.refuse(err.Error())
		return
	}
	b.save()
	b.show(events)
}

func (b *Board) save() {
	if b.lesson == nil && b.replay == nil {
		b.Stage.Store.Save(b.game)
	}
}

func (b *Board) show(events []flaming.Event) {
	b.Cancel()
	b.phase, b.previewing, b.hand.chosen, b.thought, b.hint = animating, nil, flaming.NoTile, thought{}, nil
	for _, e := range events {
		b.timeline.Add(b.present(e)...)
	}
	b.buildChoices()
}

func (b *Board) refuse(reason string) {
	b.Stage.Play(audio.Refuse)
	b.say(reason)
}

// waiting reports whether the players can only watch.
func (b *Board) waiting() bool { return b.phase == animating || b.phase == thinking }

// hurry also sees to it that the next impatient click, after the chain's end, picks nothing.
// Where that would only be a tile from the hand, further clicks do not keep the player waiting.
func (b *Board) hurry() {
	if b.phase != placing {
		b.hurried, b.guard = b.waiting(), scenes.ImpatientGap
	}
}

// undoable is false where undo would give hidden tiles away, or has nobody to serve.
func (b *Board) undoable() bool { return !b.secret() && b.humans() > 0 && b.lesson == nil }

// lastChoice is the index of the last move that a person made, or -1.
func (b *Board) lastChoice() int {
	i := len(b.game.Played()) - 1
	for i >= 0 && b.seats[b.game.After(i).Actor()].Level != rules.Human {
		i--
	}
	return i
}

func (b *Board) canUndo() bool { return b.undoable() && b.lastChoice() >= 0 }
func (b *Board) canRedo() bool { return b.undoable() && len(b.game.Undone()) > 0 && b.canHint() }

func (b *Board) undo() {
	if b.canUndo() {
		b.game.Seek(b.lastChoice())
		b.game.Helped = true
		b.save()
		b.Stage.Play(audio.Undo)
		b.jump()
	}
}

func (b *Board) redo() {
	if b.canRedo() {
		b.play(b.game.Undone()[0])
	}
}

// Key handles the board's shortcuts.
func (b *Board) Key(k input.Key) bool {
	if b.replay != nil {
		return b.replay.Key(b.Stage, k)
	}
	switch digit := int(k.Code - ebiten.KeyDigit1); {
	case k.Undoes() && b.secret() && b.canHint():
		b.refuse("With hidden hands there is no undo: it would give tiles away.")
	case k.Undoes():
		b.undo()
	case k.Redoes():
		b.redo()
	case k.Confirms() && (b.waiting() || b.guard > 0) && !b.toolHasFocus():
		b.hurry()
	case digit >= 0 && digit < len(b.hand.tiles) && b.phase == placing && k.Is(k.Code):
		b.Cancel()
		b.Keyboard = true
		b.tapHand(b.hand.tiles[digit].tile)
	case k.Is(ebiten.KeyH) && b.lesson == nil:
		b.askHint()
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
