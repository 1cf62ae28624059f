package bot

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

var levels = rules.Computers()

func everyOption() (all []flaming.Options) {
	for players := flaming.MinPlayers; players <= flaming.MaxPlayers; players++ {
		for flags := range 4 {
			all = append(all, flaming.Options{Players: players, Curse: flags&1 != 0, FireDie: flags&2 != 0})
		}
	}
	return all
}

func actorView(s flaming.State) flaming.View { return s.View(s.Actor()) }

func apply(t testing.TB, s flaming.State, m flaming.Move) (flaming.State, []flaming.Event) {
	t.Helper()
	next, events, err := s.Apply(m)
	if err != nil {
		t.Fatalf("%v in %s: %v", m, rules.Encode(s), err)
	}
	return next, events
}

// positions is a game's first positions, between Adepts who make one move in five at random.
func positions(t testing.TB, s flaming.State, seed rules.Random, most int) (all []flaming.State) {
	for s.Winner() == rules.NoSeat && len(all) < most {
		all = append(all, s)
		moves := s.Moves()
		move := moves[seed.Below(len(moves))]
		if seed.Below(5) > 0 {
			move = Choose(actorView(s), rules.Adept)
		}
		s, _ = apply(t, s, move)
	}
	return all
}

func laidOut(t testing.TB, o flaming.Options, start string, dice ...string) flaming.State {
	t.Helper()
	game, err := flaming.Open(rules.Record{Format: rules.Format, Game: rules.Flaming, Rules: rules.Encode(o), Start: json.RawMessage(start), Dice: dice})
	if err != nil {
		t.Fatal(err)
	}
	return game.Now()
}

// oddStarts are positions that no deal leads to.
func oddStarts(t testing.TB) (all []flaming.State) {
	const hands = `},"hands":[["y120","g1","b2","y40","r7"],["b120","g4","y10"]],"piles":[["y2"],[]]}`
	var tower, islands []string
	for row, name := range strings.Fields("m200 r120 r100 r60 r40 r30 r20 r10 r6 r4 r2") {
		tower = append(tower, fmt.Sprintf(`"%d,%d":%q`, row, row+180, name))
	}
	for i, piece := range flaming.AllTiles() {
		if !strings.Contains(hands, `"`+piece.String()+`"`) {
			islands = append(islands, fmt.Sprintf(`"0,%d":"%v"`, 8*i-200, piece))
		}
	}
	for _, board := range []string{
		"", `"0,-200":"r60","0,200":"g60"`, strings.Join(tower, ","), strings.Join(islands, ","),
		strings.Join(tower, ",") + `,"0,178":"g60","1,179":"g40","0,-200":"b60"`,
	} {
		for _, die := range []bool{false, true} {
			all = append(all, laidOut(t, flaming.Options{Players: 2, Curse: true, FireDie: die}, `{"board":{`+board+hands))
		}
	}
	smouldering := strings.Join(slices.DeleteFunc(islands, func(p string) bool { return strings.Contains(p, "y1\"") }), ",") + `,"0,-198":"y1"`
	return append(all, laidOut(t, flaming.Options{Players: 2, Curse: true, FireDie: true}, `{"board":{`+smouldering+hands))
}

// manyPositions comes from some deals under every option, and from the odd starts.
func manyPositions(t testing.TB, deals int) (all []flaming.State) {
	for i, o := range everyOption() {
		for deal := range deals {
			number := 1 + i*deals + deal
			all = append(all, positions(t, flaming.NewGame(rules.Deal(number), o).Now(), rules.Random(number), 200)...)
		}
	}
	for _, s := range oddStarts(t) {
		all = append(all, positions(t, s, 1, 12)...)
	}
	return all
}

func playMove(t testing.TB, game *flaming.Game, move flaming.Move) {
	t.Helper()
	_, err := game.Play(move)
	if err != nil {
		t.Fatal(err)
	}
}

func playOn(t testing.TB, game *flaming.Game, level rules.Level) *flaming.Game {
	t.Helper()
	for game.Now().Winner() == rules.NoSeat && len(game.Played()) < 3000 {
		playMove(t, game, Choose(actorView(game.Now()), level))
	}
	return game
}
