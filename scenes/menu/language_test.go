package menu_test

import (
	"slices"
	"testing"

	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
)

func TestEveryMeansChoosesALanguageThatIsKept(t *testing.T) {
	for _, means := range []playtest.Means{playtest.Mouse, playtest.Touch, playtest.Keyboard, playtest.Gamepad} {
		disk := new(store.Memory)
		p := playtest.Return(disk, playtest.Sizes[4], means)
		p.Tap("Settings", "Language", "Deutsch", "Schließen")
		p.Await("Optionen")
		p.Stage.Close()
		text.Use(text.English)
		p = playtest.Return(disk, playtest.Sizes[4], means)
		p.Tap("Optionen", "Sprache", text.T("Automatic: {language}", "English"))
		if p.Wait(0.5); p.Stage.Settings.Language != "" || text.Current() != text.English {
			t.Errorf("%s: the setting is %q, and the language %q", means, p.Stage.Settings.Language, text.Current())
		}
	}
}

func TestALanguageThatThisReleaseLacksFollowsTheSystem(t *testing.T) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.System = "fr"
	p.Speak("tlh")
	if text.Current() != "fr" || p.Stage.Settings.Language != "tlh" {
		t.Errorf("the setting is %q, and the language %q", p.Stage.Settings.Language, text.Current())
	}
}

// storedNames plays a game with no names given, and starts its rematch.
func storedNames(language text.Language) (result []stats.Seat, rematch []rules.Player, heard []string) {
	p := playtest.New(playtest.Sizes[0], playtest.Mouse)
	p.Speak(language)
	p.Open(`{"format":1,"game":"flaming","seats":[{},{"colour":1,"level":"master"}],"start":{"board":{"0,0":"r20"},"hands":[["r2"],["b6"]]}}`)
	p.FinishTiles()
	p.Tap("Rematch")
	p.Wait(1)
	return p.Stage.Store.Results()[0].Seats, p.Tiles().Seats, p.Heard
}

func TestWhatIsStoredIsTheSameInEveryLanguage(t *testing.T) {
	result, rematch, _ := storedNames(text.English)
	for _, language := range playtest.Languages() {
		gotResult, gotRematch, heard := storedNames(language)
		if !slices.Equal(gotResult, result) || !slices.Equal(gotRematch, rematch) || result[0].Name != "Player 1" {
			t.Errorf("%s stored %v and %v", language, gotResult, gotRematch)
		}
		if host := (playtest.Host{Heard: heard}); host.HasHeard("Player 1") || !host.HasHeard(text.T("Player {number}", "1")) {
			t.Errorf("%s said %q", language, heard)
		}
	}
}
