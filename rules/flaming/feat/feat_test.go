package feat

import (
	"flag"
	"slices"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

var duels = flag.Int("duels", 90, "how many games to go over")

func duel(t *testing.T, deal rules.Deal, level rules.Level) *flaming.Game {
	game := flaming.NewGame(deal, flaming.Options{Players: 2, Curse: true})
	for now := game.Now(); now.Winner() == rules.NoSeat; now = game.Now() {
		search := bot.NewSearch(now.View(now.Actor()), level)
		move, chosen := search.Step()
		for !chosen {
			move, chosen = search.Step()
		}
		if _, err := game.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func count(s flaming.State, seat rules.Seat) int {
	view := s.View(seat)
	return view.Count(seat)
}

// costsAtLeast tries every way to end the turn.
func costsAtLeast(s flaming.State, fall flaming.Move, seat rules.Seat, tiles int) bool {
	next, _, _ := s.Apply(fall)
	tiles -= count(next, seat) - count(s, seat)
	if _, falling := next.Falling(); !falling || tiles <= 0 {
		return tiles <= 0
	}
	return costsAtLeast(next, next.Moves()[0], seat, tiles) && costsAtLeast(next, next.Moves()[1], seat, tiles)
}

// plainDeeds works from the positions of a duel, where the search works from events and the computers' fast rules.
func plainDeeds(game *flaming.Game) map[Deed]bool {
	winner, deeds := game.Now().Winner(), map[Deed]bool{}
	clean, cursed := true, false
	for i, move := range game.Played() {
		before, after := game.After(i), game.After(i+1)
		_, falling := before.Falling()
		_, goesOn := after.Falling()
		kept, seat := count(before, winner), before.Actor()
		if !falling && seat == winner {
			kept--
		}
		clean = clean && count(after, winner) == kept
		cursed = cursed && falling || count(after, 1-winner) > count(before, 1-winner)
		if !goesOn && count(after, winner) >= count(after, 1-winner)+Behind {
			deeds[Deed{winner, Comeback}] = true
		}
		if !falling {
			continue
		}
		end := i + 1
		for end < len(game.Played()) && game.After(end).Turn() == before.Turn() {
			end++
		}
		other := slices.DeleteFunc(before.Moves(), func(m flaming.Move) bool { return m == move })[0]
		if costsAtLeast(before, other, seat, Saved+count(game.After(end), seat)-count(before, seat)) {
			deeds[Deed{seat, WiseFall}] = true
		}
	}
	deeds[Deed{winner, CleanWin}], deeds[Deed{winner, CursedWin}] = clean, cursed
	return deeds
}

func TestTheSearchAgreesWithAPlainCount(t *testing.T) {
	seen := map[Feat]int{}
	for deal := rules.Deal(1); deal <= rules.Deal(*duels); deal++ {
		game := duel(t, deal, rules.Adept)
		search, want := NewSearch(game), plainDeeds(game)
		for !search.Step() {
		}
		for seat := range rules.Seat(2) {
			for f := CursedWin; f <= WiseFall; f++ {
				found := slices.Contains(search.Deeds, Deed{seat, f})
				if found != want[Deed{seat, f}] {
					t.Errorf("deal %d, seat %d, feat %d: found is %v", deal, seat, f, found)
				}
				if found {
					seen[f]++
				}
			}
		}
	}
	t.Logf("in %d duels: %d wins by the Curse, %d clean wins, %d comebacks, %d falls", *duels, seen[CursedWin], seen[CleanWin], seen[Comeback], seen[WiseFall])
	if len(seen) != int(WiseFall) {
		t.Error("a feat never came up")
	}
}
