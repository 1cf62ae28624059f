package cli

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

var arenaLine = regexp.MustCompile(`(?m)^(\w+) +won (\d+) of 30: [\d.]+% \(95% interval [\d.]+% to [\d.]+%\); [\d.]+ ms a move at the median, [\d.]+ ms at worst$`)

func TestArenaPrintsALineForEachLevel(t *testing.T) {
	args := strings.Fields("arena --seats adept,novice,adept --games 30 --deal 2147483640 --fire-die --curse=false")
	var wins [2][]int
	for i := range wins {
		got := run("", args...)
		lines := arenaLine.FindAllStringSubmatch(got.out, -1)
		if got.status != 0 || strings.Count(got.out, "\n") != 2 || len(lines) != 2 || lines[0][1] != "adept" || lines[1][1] != "novice" {
			t.Fatalf("%+v", got)
		}
		for _, line := range lines {
			n, _ := strconv.Atoi(line[2])
			wins[i] = append(wins[i], n)
		}
	}
	if !slices.Equal(wins[0], wins[1]) || wins[0][0]+wins[0][1] != 30 {
		t.Error(wins)
	}
}

func TestArenaNamesALongestGameThatCanBePlayedAgain(t *testing.T) {
	got := run("", strings.Fields("arena --seats Builder,novice,architect --games 30 --longest")...)
	last := regexp.MustCompile(`\nlongest game: \d+ moves in \d+ turns, on deal (\d+) with seats (\S+)\n$`).FindStringSubmatch(got.out)
	if last == nil || len(arenaLine.FindAllString(got.out, -1)) != 3 {
		t.Fatalf("%+v", got)
	}
	again := run("", "arena", "--games", "1", "--longest", "--deal", last[1], "--seats", last[2])
	if !strings.HasSuffix(again.out, last[0]) {
		t.Errorf("%+v, want %s", again, last[0])
	}
}

func TestArenaKeepsTheLongestGame(t *testing.T) {
	table := newStandings([]rules.Level{rules.Adept})
	for i, moves := range []int{5, 9, 9, 2} {
		table.add(bout{deal: rules.Deal(i + 1), moves: moves})
	}
	if table.longest.deal != 2 {
		t.Error(table.longestLine())
	}
}

func TestArenaRefusesWrongCalls(t *testing.T) {
	for args, want := range map[string]string{
		"--games 5":                               "computers only",
		"--seats master,human --games 5":          "computers only",
		"--seats master --games 5":                "2 to 6 players",
		"--seats adept,adept":                     "--games",
		"--seats adept,adept --games -1":          "--games",
		"--seats adept,adept --games many":        "-games",
		"--seats adept,adept --games 99999999999": "-games",
		"--seats adept,adept --games 1 --deal 0":  "no deal 0",
	} {
		if got := run("", strings.Fields("arena "+args)...); got.status != 2 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: %+v", args, got)
		}
	}
}

func TestArenaRotatesSeatsAndWrapsDeals(t *testing.T) {
	a := arena{levels: []rules.Level{rules.Master, rules.Adept, rules.Novice}, firstDeal: rules.MaxDeal - 1}
	for game, deal := range []rules.Deal{rules.MaxDeal - 1, rules.MaxDeal, 1, 2} {
		if a.deal(game) != deal || a.level(game, rules.Seat(game%3)) != rules.Master {
			t.Errorf("game %d is deal %v", game, a.deal(game))
		}
	}
}

func TestArenaReportsStoppedGames(t *testing.T) {
	a := arena{options: flaming.DefaultOptions(), levels: []rules.Level{rules.Adept, rules.Adept}, firstDeal: 1, moveLimit: 10}
	if lines := a.run(3).lines(); len(lines) != 2 || !strings.Contains(lines[0], "won 0 of 3") || !strings.HasPrefix(lines[1], "stopped 3 of 3") {
		t.Error(lines)
	}
}

func TestArenaStatistics(t *testing.T) {
	for _, c := range []struct {
		wins      int
		low, high float64
	}{{0, 0, 0.0370}, {50, 0.4038, 0.5962}, {100, 0.9630, 1}} {
		if low, high := wilson(c.wins, 100); math.Abs(low-c.low) > 1e-4 || math.Abs(high-c.high) > 1e-4 {
			t.Errorf("%d of 100: %v to %v", c.wins, low, high)
		}
	}
	if median, worst := (timings{1: 2, 5: 1, 7: 1, 90: 1}).medianAndWorst(); median != 5 || worst != 90 {
		t.Error(median, worst)
	}
}
