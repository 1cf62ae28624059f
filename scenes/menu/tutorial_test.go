package menu_test

import (
	"slices"
	"strings"
	"testing"

	"pyramids/internal/journey"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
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
				onwards := p.Await("Next", "Finish")
				unsaid := func(words string) bool { return !p.HasHeard(words) }
				if !l.Learnt(p.Stage.Settings) || slices.ContainsFunc(l.Words, unsaid) || unsaid(l.Closing) {
					t.Errorf("%s was not taught in full", l.Title)
				}
				p.Tap(onwards)
			}
			p.Tap("Play a whole game", "Menu", "Main menu")
		}
	}
}

func TestTheLastLessonLeadsIntoTheFirstStretch(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	last := lessons.Solitaire[len(lessons.Solitaire)-1]
	p.Tap("Tutorial", last.Title)
	p.PlayCards(strings.Join(last.Game().Record().Moves[last.Skip:], " "))
	p.Tap("Finish", "On to the journey")
	p.Await("Hint")
	if got, want := p.Cards().Journey, journey.Bank(1, rules.Solitaire)[0].ID; got != string(want) {
		t.Errorf("it led to %q, not %q", got, want)
	}
}

func TestTheMapBeneathALevelShowsItsStarsAtOnce(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	last := lessons.Solitaire[len(lessons.Solitaire)-1]
	p.Tap("Tutorial", last.Title)
	p.PlayCards(strings.Join(last.Game().Record().Moves[last.Skip:], " "))
	p.Tap("Finish", "On to the journey")
	level := journey.Bank(1, rules.Solitaire)[0]
	p.Solve(level)
	p.Tap("Map")
	if got := p.Find("Card challenge 1: " + level.Title()).Value(); !strings.HasPrefix(got, "3 stars of 3.") {
		t.Errorf("the solved level's marker says %q", got)
	}
}

func TestALessonTakesOnlyItsOwnMoveAndCanBeResumed(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Menu.Welcome()
	p.Tap("Learn Flaming Pyramids")
	p.PlayTiles("y120@1,1")
	if len(p.Tiles().Played()) != 0 || !strings.HasPrefix(p.Heard[len(p.Heard)-1], "That would go wrong. Yellow stone 120 shares no colour") {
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

func TestASolitaireLessonNeverOverlooksAPairThatFitsItsWords(t *testing.T) {
	for _, l := range lessons.Solitaire {
		game := l.Game().(*solitaire.Game)
		for i, taught := range game.Played()[l.Skip:] {
			for _, other := range game.After(l.Skip + i).Moves() {
				if other != taught && other.Action == solitaire.Remove && (taught.Action != solitaire.Remove || other.High.Rank() == taught.High.Rank()) {
					t.Errorf("%s refuses %v for %v", l.Title, other, taught)
				}
			}
		}
	}
}

func TestALessonThatSaysEitherTakesEither(t *testing.T) {
	for _, side := range [][2]string{{"b120@0,-2", "left"}, {"b120@0,4", "right"}} {
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.Tap("Tutorial", "The ground row")
		p.PlayTiles(side[0])
		p.Tap("Next")
		p.PlayTiles("g40@1,1 " + side[1])
		if p.Await("Next"); !lessons.Flaming[1].Learnt(p.Stage.Settings) || !lessons.Flaming[2].Learnt(p.Stage.Settings) {
			t.Error(side, "did not finish the lessons")
		}
	}
}

func TestTheExplosionLessonTakesEitherSpotThatTouchesTheCoal(t *testing.T) {
	lesson := lessons.Flaming[5]
	game := lesson.Game().(*flaming.Game)
	start, taught, tried := game.After(lesson.Skip), game.Played()[lesson.Skip], 0
	for _, move := range start.Moves() {
		view := start.View(start.Actor())
		events, _ := view.Preview(move)
		if move.Tile != taught.Tile || !slices.ContainsFunc(events, func(e flaming.Event) bool { return e.Kind == flaming.Exploded }) {
			continue
		}
		tried++
		p := playtest.New(playtest.Sizes[0], playtest.Mouse)
		p.Tap("Tutorial", lesson.Title)
		if p.PlayTile(move); p.HasHeard("That would") || !slices.Contains(p.Tiles().Played(), move) {
			t.Errorf("%v was refused: %v", move, p.Heard)
		}
	}
	if tried < 2 {
		t.Errorf("only %d spots explode", tried)
	}
}
