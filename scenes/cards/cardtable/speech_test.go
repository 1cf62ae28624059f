package cardtable_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/testing/playtest"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
	"pyramids/scenes/kit/input"
)

// listener plays with keys, and knows nothing but what the live region says.
type listener struct{ p *playtest.Player }

func (l listener) hears(keys ...input.Key) string {
	from := len(l.p.Heard)
	l.p.Step(input.Frame{Keys: keys})
	l.p.Wait(0.1)
	return strings.Join(l.p.Heard[from:], " ")
}

func (l listener) press(code ebiten.Key) string { return l.hears(input.Key{Code: code}) }

func (l listener) choose(t *testing.T, c solitaire.Card) {
	for range 40 {
		if strings.HasPrefix(l.press(ebiten.KeyTab), c.Name()+",") {
			l.press(ebiten.KeyEnter)
			return
		}
	}
	t.Fatalf("never heard the %s", c.Name())
}

func named(name string) solitaire.Card {
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		if c.Name() == name {
			return c
		}
	}
	return solitaire.NoCard
}

func after(label, said string) solitaire.Card {
	if found := regexp.MustCompile(label + ` (\w+ of \w+)`).FindStringSubmatch(said); found != nil {
		return named(found[1])
	}
	return solitaire.NoCard
}

func pyramidIn(said string) (pyramid [solitaire.PyramidSize]solitaire.Card) {
	for _, row := range regexp.MustCompile(`Row (\d): ([^.]*)\.`).FindAllStringSubmatch(said, -1) {
		number := int(row[1][0] - '0')
		for column, name := range strings.Split(row[2], ", ") {
			pyramid[number*(number-1)/2+column] = named(name)
		}
	}
	return pyramid
}

func TestASolitaireIsPlannedAndWonFromTheLiveRegionAlone(t *testing.T) {
	p, _ := sitDown(playtest.WinningDeal)
	l := listener{p}
	pyramid := pyramidIn(l.press(ebiten.KeyT))
	cards := slices.Clone(pyramid[:])
	for range 24 {
		cards = append(cards, after("Drew the", l.press(ebiten.KeyD)))
	}
	for range 24 {
		l.hears(input.Key{Code: ebiten.KeyZ, Command: true})
	}
	deck, err := solitaire.NewDeck(cards)
	if err != nil {
		t.Fatal(err)
	}

	imagined := solitaire.Start(deck, solitaire.DefaultOptions())
	plan, _ := new(solver.Solver).Solve(imagined)
	for i, move := range plan {
		before := imagined.View(0)
		said := l.press(ebiten.KeyT)
		if pyramidIn(said) != [solitaire.PyramidSize]solitaire.Card(before.Table) || after("Drawn:", said) != before.Drawn || after("Waste:", said) != top(before.Wastes[0]) {
			t.Fatalf("before move %d, heard %q", i+1, said)
		}
		from := len(p.Heard)
		if move.Action != solitaire.Remove {
			l.press(ebiten.KeyD)
		}
		for _, c := range move.Cards() {
			l.choose(t, c)
		}
		imagined, _, _ = imagined.Apply(move)
		if now := top(imagined.View(0).Wastes[0]); now != top(before.Wastes[0]) && after("Waste:", strings.Join(p.Heard[from:], " ")) != now {
			t.Fatalf("move %d did not name the waste's new top", i+1)
		}
	}
	p.Until("the win", func() bool { return p.HasHeard("You won!") })
}

func top(pile []solitaire.Card) solitaire.Card {
	if len(pile) == 0 {
		return solitaire.NoCard
	}
	return pile[len(pile)-1]
}

func TestWhatIsRepeatedOrOfferedIsSpoken(t *testing.T) {
	p, _ := sitDown(dealOne)
	l := listener{p}
	for range 2 {
		if said := l.press(ebiten.KeyH); !strings.Contains(said, "Button: ") {
			t.Errorf("the hint was %q", said)
		}
		from := len(p.Heard)
		if p.Tap("jack of diamonds"); !strings.Contains(strings.Join(p.Heard[from:], " "), "still covered") {
			t.Error("the refusal was silent")
		}
	}
	p.Stage.Home()
	if p.Tap("Statistics", "Show: Daily", "Calendar", "Previous month"); !p.HasHeard("Today is 14 March:") || !p.HasHeard("February 2030:") {
		t.Error(p.Heard[len(p.Heard)-2:])
	}
}
