package journey_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"testing"
	"unicode/utf8"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

const poolSize = 371

func tileLevels() (levels []journey.Level) {
	for stretch := 1; stretch <= journey.Stretches; stretch++ {
		levels = append(levels, journey.Bank(stretch, rules.Flaming)...)
	}
	return levels
}

// dailyPuzzles is those of more than a year, which is the whole pool.
func dailyPuzzles() (levels []journey.Level) {
	const first = journey.Day(20_800)
	for day := range journey.Day(poolSize) {
		levels = append(levels, journey.Daily(first+day))
	}
	return levels
}

// proveTiles checks all that is asked of any tile puzzle, and gives its tree.
func proveTiles(t *testing.T, l journey.Level, s standard) *tileTree {
	t.Helper()
	record, err := rules.ParseRecord(rules.Encode(l.Record))
	if err != nil {
		t.Fatalf("%s: %v", l.ID, err)
	}
	start := startOf(t, record)
	options := new(start.View(0)).Options()
	if record.Format != 1 || record.Start == nil || !record.OpenHands || len(record.Moves)+len(record.Seats) > 0 ||
		start.Turn() != 0 || options.FireDie || options.Players > 3 || l.Goal.Kind == rules.GoalWin && options.Players != 2 {
		t.Fatalf("%s is not laid out as a puzzle: %s", l.ID, rules.Encode(record))
	}
	root := growTiles(start, l.Goal)
	for _, f := range flawsOf(root, l.Solution, s) {
		t.Errorf("%s: %s", l.ID, f)
	}
	compareSearch(t, l, root)
	return root
}

var deciders = map[string]func(flaming.Event) bool{
	"fire":         func(e flaming.Event) bool { return e.Kind == flaming.Burnt },
	"an explosion": func(e flaming.Event) bool { return e.Kind == flaming.Exploded },
	"an overhang":  func(e flaming.Event) bool { return e.Kind == flaming.Fell && e.Footing == flaming.Overhangs },
	"the millstone": func(e flaming.Event) bool {
		return e.Kind != flaming.Drew && e.Subject.Tile.Kind() == flaming.Millstone
	},
}

func TestEveryTileLevelIsProved(t *testing.T) {
	levels := tileLevels()
	if len(levels) != journey.Stretches*journey.BankSize {
		t.Fatalf("there are %d levels", len(levels))
	}
	kinds, decided, titles := map[rules.GoalKind]int{}, map[string][]journey.ID{}, map[string]bool{"": true}
	for i, l := range levels {
		title := l.Title()
		if l.ID != journey.ID(fmt.Sprintf("tiles-%d-%d", l.Stretch, i%journey.BankSize+1)) || titles[title] || utf8.RuneCountInString(title) > 22 {
			t.Errorf("level %d is %s, %q", i+1, l.ID, title)
		}
		titles[title] = true
		kinds[l.Goal.Kind]++
		s := easyStandard
		if l.Stretch >= 3 {
			s = hardStandard
		}
		root := proveTiles(t, l, s)
		for name, such := range deciders {
			if root.needs(such) {
				decided[name] = append(decided[name], l.ID)
			}
		}
	}
	for _, kind := range []rules.GoalKind{rules.GoalEscape, rules.GoalDemolish, rules.GoalCurse, rules.GoalTrap, rules.GoalWin} {
		t.Logf("%s: %d", kind, kinds[kind])
		if kinds[kind] < 4 {
			t.Errorf("%s comes only %d times", kind, kinds[kind])
		}
	}
	for name := range deciders {
		t.Logf("%s decides %v", name, decided[name])
		if len(decided[name]) < 2 {
			t.Errorf("%s decides only %v", name, decided[name])
		}
	}
}

func TestAYearOfDailyPuzzlesIsProved(t *testing.T) {
	for _, l := range dailyPuzzles() {
		s := hardStandard
		if l.Goal.Kind == rules.GoalWin {
			s = standard{luck: 1.0 / 6}
		}
		proveTiles(t, l, s)
	}
}

func TestNoTwoTilePuzzlesShareABoard(t *testing.T) {
	seen := map[flaming.Board]journey.ID{}
	for _, l := range slices.Concat(tileLevels(), dailyPuzzles()) {
		board := *new(startOf(t, l.Record).View(0)).Board()
		if other, repeated := seen[board]; repeated {
			t.Errorf("%s repeats %s", l.ID, other)
		}
		seen[board] = l.ID
	}
}

// Progress is stored by id, and a date's puzzle is the same for everyone, so these files may never change.
func TestReleasedTilePuzzlesStayAsTheyAre(t *testing.T) {
	for name, want := range map[string]string{
		"levels/tiles.jsonl": "55a82ebd7de95db3f750198570653e1dfc7ff0720e0a001c26f85b327456d223",
		"levels/daily.jsonl": "85669b020ba21a910d0a3be852b7e6d5317c0fc16751420572bfeaa49a5ec9b0",
	} {
		data, err := os.ReadFile(name)
		if got := fmt.Sprintf("%x", sha256.Sum256(data)); err != nil || got != want {
			t.Errorf("%s has the digest %s (%v)", name, got, err)
		}
	}
}

func TestTheProofFindsEachFlaw(t *testing.T) {
	const (
		twoSpots = `"board":{"0,0":"r60","0,2":"b60","0,4":"g100"},`
		oneSpot  = `"board":{"0,0":"r60","0,2":"b60"},`
	)
	for want, c := range map[flaw]struct {
		start    string
		kind     rules.GoalKind
		count    int
		solution string
	}{
		notTheBest:   {twoSpots + `"hands":[["r10","y2"],["y4"]]`, rules.GoalEscape, 2, "r10@1,1"},
		tooLucky:     {oneSpot + `"hands":[["r10","b2"],["y4"]]`, rules.GoalEscape, 0, "r10@1,1"},
		greedWorks:   {twoSpots + `"hands":[["r10","y2"],["y4"]]`, rules.GoalEscape, 0, "r10@1,1"},
		noDecoy:      {twoSpots + `"hands":[["r10","y2"],["y4"]]`, rules.GoalTrap, 2, "r10@1,1"},
		winsOutright: {twoSpots + `"hands":[["r10"],["y4"]]`, rules.GoalTrap, 2, "r10@1,1"},
		blindDraw:    {oneSpot + `"hands":[["y60","y2"],["y4"]],"piles":[[],["g2","g4"]]`, rules.GoalTrap, 1, "y60@1,1"},
		badSolution:  {twoSpots + `"hands":[["r10","y2"],["y4"]]`, rules.GoalEscape, 0, "r10@1,3"},
	} {
		start := startOf(t, rules.Record{Format: 1, Game: rules.Flaming, Start: []byte("{" + c.start + "}")})
		flaws := flawsOf(growTiles(start, rules.Goal{Kind: c.kind, Count: c.count}), []string{c.solution}, hardStandard)
		if !slices.Contains(flaws, want) {
			t.Errorf("missed that %s, and found only %q", want, flaws)
		}
	}
}
