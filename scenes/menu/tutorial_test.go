package menu_test

import (
	"slices"
	"strings"
	"testing"

	"pyramids/internal/playtest"
	"pyramids/rules"
	"pyramids/scenes/lessons"
)

func TestEveryLessonCanBeCompleted(t *testing.T) {
	for i, means := range []playtest.Means{playtest.Mouse, playtest.Keyboard, playtest.Touch} {
		p := playtest.New(playtest.Sizes[3+i], means)
		for _, course := range [][]lessons.Lesson{lessons.Flaming, lessons.Solitaire} {
			p.Tap("Tutorial", course[0].Title)
			for _, l := range course {
				record := l.Game().Record()
				if len(record.Moves) != l.Skip+len(l.Words) {
					t.Fatalf("%s has %d moves", l.Title, len(record.Moves))
				}
				for step, words := range l.Words {
					if move := record.Moves[l.Skip+step]; record.Game == rules.Solitaire {
						p.PlayCards(move)
					} else if words != "" {
						p.PlayTiles(move)
					}
				}
				onwards := p.Await("Next", "Play")
				unsaid := func(words string) bool { return !p.HasHeard(words) }
				if !l.Learnt(p.Stage.Settings) || slices.ContainsFunc(l.Words, unsaid) || unsaid(l.Closing) {
					t.Errorf("%s was not taught in full", l.Title)
				}
				p.Tap(onwards)
			}
			p.Tap("Close")
		}
	}
}

func TestALessonTakesOnlyItsOwnMoveAndCanBeResumed(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Menu.Welcome()
	p.Tap("Learn Flaming Pyramids")
	p.PlayTiles("y120@1,1")
	if len(p.Tiles().Played()) != 0 || !strings.HasPrefix(p.Heard[len(p.Heard)-1], "Not this time") {
		t.Fatal(p.Heard)
	}
	p.PlayTiles("g20@1,1 b30@1,3")
	p.Tap("Next", "Menu", "Main menu")
	if p.Menu.Welcome(); p.Stage.Top() != p.Menu {
		t.Error("the tutorial was offered twice")
	}
	if p.Tap("Tutorial"); p.Find("Matching and weight, learnt") == nil || p.Find("The ground row") == nil {
		t.Error("progress is not shown")
	}
}
