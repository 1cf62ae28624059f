package lobby_test

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/seat"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles/tileboard"
)

// entrant plays by touch, and keeps their own score.
type entrant struct {
	*device
	name string
	// won is by each game that they saw to its end.
	won map[seat.Seat]bool
}

func (e *entrant) play() {
	for _, scene := range e.Stage.Scenes() { // its ending may be over it already
		if screen, is := scene.(*play.Screen); is && screen.Seat().View().Won() {
			view := screen.Seat().View()
			e.won[screen.Seat()] = view.Tiles.Winner() == view.Seat()
		}
	}
	screen, playing := e.Stage.Top().(*play.Screen)
	if !playing || !screen.Choosing() || !screen.Arrived() {
		return
	}
	move := bot.Choose(screen.Seat().View().Tiles.View, rules.Adept)
	if move.Fall != 0 {
		e.tap("Fall " + move.Fall.String())
	} else {
		e.Wait(0.6) // for the view to stop moving
		e.Drag(text.Tile(move.Tile), tileboard.SpotName(move.Cell))
	}
}

// standings is the lines on the screen, best first.
func (d *device) standings() (lines []string) {
	for n := range d.Stage.Top().Core().Root.Visible {
		if strings.HasPrefix(string(n.ID), "line ") {
			lines = append(lines, n.Name)
		}
	}
	return lines
}

func TestATournamentOfEightIsPlayedToItsPodium(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const rounds = 4
		e := newEvening(t)
		e.pace = 250 * time.Millisecond
		e.machine.Config.Listen = func(uint16) (net.Listener, error) { return make(deaf), nil }
		tv, link := e.hosts("This computer: Big screen", "Format: Tournament", "Options", "Short game", "OK")
		e.dial = func(string) client.Socket { return tv.Net.Night.Dial() }
		var people []*entrant
		for _, name := range []string{"Ana", "Ben", "Cy"} {
			people = append(people, &entrant{e.scans(link, name), name, map[seat.Seat]bool{}})
			tv.hears(name + ": Here.")
		}
		tv.tap("Seat 4: Seat a computer", "How many: 5", text.RivalInFull(rules.Novice))
		tv.hears("Room for 24 more")
		tv.tap("Start")

		playUntil := func(words string) { // a long game outlasts one await
			for start := time.Now(); !tv.HasHeard(words); {
				if time.Since(start) > 30*time.Minute {
					t.Fatalf("no %q after %q", words, tv.Heard)
				}
				frame := time.Now()
				tv.await("a frame", func() bool { return time.Now().After(frame) })
				for _, p := range people {
					p.play()
				}
			}
		}
		for round := range rounds {
			playUntil(fmt.Sprintf("Round %d of %d.", round+1, rounds))
		}
		playUntil("Final standings.")

		final, total := tv.standings(), 0
		for _, line := range final {
			var points int
			_, figures, _ := strings.Cut(line, "Points:")
			if _, err := fmt.Sscanf(figures, " %d.", &points); err != nil {
				t.Fatal(line, err)
			}
			total += points
		}
		if len(final) != 8 || total != 4*rounds {
			t.Errorf("the big screen ends with %q", final)
		}
		for _, p := range people {
			p.await("the podium", func() bool { return p.HasHeard("Final standings.") && p.Ready("Rematch") })
			wins := 0
			for _, won := range p.won {
				if won {
					wins++
				}
			}
			own := func(line string) bool { return strings.Contains(line, fmt.Sprintf("%s. Points: %d.", p.name, wins)) }
			if len(p.won) != rounds || !slices.ContainsFunc(final, own) || !slices.Equal(p.standings(), final) {
				t.Errorf("%s won %d of %d, and sees %q beside the big screen's %q", p.name, wins, len(p.won), p.standings(), final)
			}
		}
		for _, p := range people {
			p.Heard = nil
			p.tap("Rematch")
		}
		people[0].hears("Round 1 of 4.")
	})
}
