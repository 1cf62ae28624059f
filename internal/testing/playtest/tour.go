package playtest

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/letters"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles/tileboard"
)

// Tour visits every scene by pointer, and calls look at each once it has come to rest.
func (p *Player) Tour(look func(name string)) {
	see := func(name string) {
		p.Wait(0.7)
		look(name)
	}
	visit := func(name, button string) {
		p.Tap(button)
		see(name)
		p.Press(ebiten.KeyEscape)
	}
	p.Menu.Layout(p.Stage.Size())
	see("menu")
	p.Tap("Settings")
	for _, section := range []string{"Sound", "Picture", "Comfort", "Aids"} {
		p.Tap(option("Show", section))
		see("settings-" + strings.ToLower(section))
	}
	p.Tap(option("Show", "settings|General"))
	see("settings")
	visit("language", "Language")
	visit("controls", "Controls")
	p.Press(ebiten.KeyEscape)
	p.Tap("Tutorial")
	visit("solitaire-rules", "Solitaire rules")
	visit("flaming-rules", "Flaming Pyramids rules")
	p.Press(ebiten.KeyEscape)
	p.SetUpCards()
	see("solitaire-options")
	p.Tap("Fewer options")
	see("solitaire-setup")
	p.Press(ebiten.KeyEscape)
	p.SetUpTiles("Fire die")
	see("flaming-options")
	p.Tap("Fire die", "Fewer options", option("Players", "6"))
	see("flaming-setup")
	visit("rivals", text.T("Seat {number} player", "2"))

	p.Open(WinningDeal)
	won, line := p.Cards(), strings.Fields(WinningLine)
	p.PlayCards(strings.Join(line[:9], " "))
	p.Tap(card("7s"))
	p.Wait(1)
	see("solitaire")
	p.Tap(card("7s"))
	visit("pause", "Menu")
	visit("count", "Count the cards")
	p.Press(ebiten.KeyTab, ebiten.KeyArrowUp)
	see("focus")
	p.PlayCards(strings.Join(line[9:], " "))
	p.Wait(2.5)
	see("celebration")
	p.Await("Main menu")
	see("solitaire-won")
	p.Open(WinningDeal) // after the win, as help sticks to the deck
	p.PlayCards(strings.Join(line[:9], " "))
	p.Stage.Settings.Outlook = true
	p.Tap("Hint")
	p.Await("Show me the win")
	see("hint")
	p.Stage.Settings.Outlook = false
	p.Tap("Show me the win")
	p.Await("Main menu")
	see("solitaire-watched")
	p.Menu.Open(Lost())
	p.Await("Review")
	see("solitaire-lost")
	p.Tap("Review")
	p.Until("the losing move", func() bool { return p.Ready("Try again from here") })
	p.Wait(1)
	see("solitaire-review")

	p.tourSolitaires(see)
	p.tourDynasty(see)

	p.Menu.Open(Crowded(true))
	see("open-hands")
	p.Menu.Open(Crowded(false))
	see("hand-over")
	p.Tap(ready)
	visit("reference", "Tiles")
	visit("log", "Log")
	visit("flaming-pause", "Menu")
	moves := p.Tiles().Now().Moves()
	p.Carry(p.Where(text.Tile(moves[0].Tile)), p.Where(tileboard.SpotName(moves[0].Cell)))
	see("preview")
	p.Point(input.Release, p.Where(tileboard.SpotName(moves[0].Cell)))
	p.Open(Inferno)
	p.PlayTiles(strings.Fields(InfernoLine)[0])
	p.Point(input.Move, p.Where("Fall left"))
	see("fall")
	p.Menu.Open(Crowded(true))
	p.FinishTiles()
	p.Await("Rematch")
	p.Wait(5) // for the fireworks
	see("flaming-won")
	p.Tap("Results")
	see("flaming-results")
	p.Tap("Replay")
	p.Await("replay|Next")
	p.Press(ebiten.KeyEnd, ebiten.KeyArrowLeft, ebiten.KeyArrowLeft)
	see("replay")
	p.Menu.Open(LostDuel())
	p.Await("Rematch")
	see("flaming-lost")
	p.Tap("Review with the coach")
	p.Until("the review", func() bool { return !p.Stage.Top().Core().Root.WithID("line").Disabled })
	see("flaming-review")

	p.Open(WinningDeal)
	p.PlayCards("draw")
	p.Tap("Menu", "Share or save", "Copy the whole game")
	see("share")
	p.Stage.Home()
	see("continue")
	visit("unfinished", "Continue Flaming Pyramids")
	p.SetUpCards()
	visit("open", "Open a game")
	p.Tap("Deal")
	see("give-up")
	p.Tap("Give it up", "Stock", "New deal", "New deal", "Menu", "Main menu", "Statistics")
	for _, tab := range []string{"Solitaire", "Daily", "Flaming", "Recent"} {
		p.Tap(option("Show", tab))
		see("statistics-" + strings.ToLower(tab))
	}
	p.Tap("Whose statistics?")
	see("statistics-people")
	p.Tap(letters.Shown("Nefertiti"), option("Show", "Flaming"))
	see("statistics-guest")
	p.Tap("Close", "Statistics", option("Show", "Recent"))
	p.Tap(text.T("Replay {number}: {outcome}", "1", text.T("Won in {time}", ui.Clock(won.Seconds))), "replay|Next", "replay|Next")
	see("solitaire-replay")

	p.Stage.Home()
	pages.OfferRestore(p.Stage, p.Menu.Welcome)
	see("installed")
	p.Tap("Not now")
	see("welcome")
	p.Tap("Learn Flaming Pyramids")
	see("lesson")
	p.PlayTiles("g20@1,1 b30@1,3")
	p.Await("Next")
	see("lesson-end")
	p.Tap("Next")
	p.PlayTiles("b120@0,4")
	p.Tap("Next")
	p.PlayTiles("g40@1,1")
	p.Await("Fall left")
	see("lesson-fall")
	p.Tap("Menu", "Main menu", "Tutorial")
	see("lessons")
	p.Tap("The stock")
	p.PlayCards("draw draw")
	p.Wait(1)
	see("solitaire-lesson")
	p.tourJourney(see)
	p.tourClimb(see)
	p.tourLooks(see)
	p.tourHonours(see)
	p.tourDailies(see)
	p.tourFriends(see)
	p.tourNight(see)
	p.tourOnline(see)
	p.tourTournament(see)
	p.tourRace(see)
	p.tourPeople(see)
}

// option is the name of one of a row of choices.
func option(label, value string) string {
	return text.Labelled(text.T(label), text.T(value))
}

func card(written string) string { return text.Card(must(solitaire.ParseCards(written))[0]) }

func (p *Player) tourSolitaires(see func(name string)) {
	for _, variant := range solitaire.Variants()[1:] {
		game := solitaire.NewGame(5, variant.Options())
		for len(game.Played()) < 5 && !solver.Stuck(game.Now()) {
			must(game.Play(game.Now().Moves()[0]))
		}
		if solver.Stuck(game.Now()) {
			game.Undo()
		}
		p.Menu.Open(game)
		p.Wait(0.6)
		see("variant-" + variant.String())
	}
	bronze := BronzeDeal()
	for !bronze.Now().PyramidCleared() {
		must(bronze.Play(bronze.Now().Moves()[0]))
	}
	p.Menu.Open(bronze)
	see("bronze")
	for !solver.Stuck(bronze.Now()) {
		must(bronze.Play(bronze.Now().Moves()[0]))
	}
	bronze.Cleared = true
	p.Menu.Open(bronze)
	p.Await("Review")
	see("bronze-dead-end")

	p.Stage.Home()
	p.Stage.Settings.OwnDeck = "Jd 2d 9h Jc 5d 7h 7c 5h Kd Kc 9s 5s"
	p.SetUpCards("Your own deck")
	see("own-deck")
}
