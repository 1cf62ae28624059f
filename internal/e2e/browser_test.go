package e2e

import (
	"image"
	"os/exec"
	"strings"
	"testing"

	"pyramids/internal/playtest"
	"pyramids/scenes/lessons"
)

var (
	laptop = image.Pt(800, 600)
	phone  = image.Pt(390, 844)
)

func serve(t *testing.T) string {
	need(t, "chromium", "chromium-browser", "google-chrome")
	server := exec.Command(compile(t, "./build"), "serve", "0")
	server.Dir = projectRoot
	words := strings.Fields(launchServer(t, server))
	return words[len(words)-1]
}

func TestBrowser(t *testing.T) {
	url := serve(t)

	t.Run("a solitaire is won with the mouse", func(t *testing.T) {
		b := newTab(t, laptop, playtest.Mouse)
		b.visit(url)
		b.Tap("Not now", "Play solitaire")
		b.Type("Deal number", "897,712,762")
		b.Tap("Deal")
		b.PlayCards(playtest.WinningLine)
		b.hears("Moves: 55.", 1)
	})

	t.Run("the solver deals, hints, reviews and finishes", func(t *testing.T) {
		b := newTab(t, laptop, playtest.Mouse)
		b.visit(url)
		b.Tap("Not now", "Daily deal", "Hint")
		b.Await("Show me")
		b.catchUp()
		b.photograph("hint")
		b.Tap("Menu", "Main menu", "Play solitaire", "Redeals: 0")
		b.Type("Deal number", "2")
		b.Tap("Deal")
		b.PlayCards(strings.Repeat("draw ", 10))
		b.Tap("Hint", "Go back", "Show me")
		b.Await("Main menu")
		b.hears("Won, with help", 1)
	})

	t.Run("a lesson is taken", func(t *testing.T) {
		b := newTab(t, phone, playtest.Touch)
		b.visit(url)
		b.Tap("Learn Flaming Pyramids")
		b.PlayTiles("g20@1,1 b30@1,3")
		b.hears(lessons.Flaming[0].Closing, 1)
	})

	t.Run("a tile game is played by touch", func(t *testing.T) {
		b := newTab(t, phone, playtest.Touch)
		b.visit(url)
		b.Tap("Not now", "Play Flaming Pyramids", "Seat 2 player", "Seat 2 player", "Seat 2 player")
		b.Type("Seat 1 name", "Zoë <b>")
		b.Type("Deal number", "19")
		b.Tap("Start")
		b.PlayTiles("y60@0,2 r6@1,1 left m200@0,2 b7@1,1")
		for _, caption := range []string{"Zoë <b> plays", "shares no colour", " falls ", "sets fire"} {
			b.hears(caption, 1)
		}
	})
}
