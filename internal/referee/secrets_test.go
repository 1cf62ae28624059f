package referee

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pyramids/internal/match"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sent is all that a seat can get out of a referee: its news, afresh and since a move, and the answer to every move.
func sent(r Referee, seat rules.Seat, probes []match.Move) []byte {
	all := slices.Concat(rules.Encode(r.Tell(seat, Untold)), rules.Encode(r.Tell(seat, r.Played()-1)), rules.Encode(r.Recent()))
	for _, move := range probes {
		all = append(all, rules.Encode([]error{r.Check(seat, r.Played(), move), r.Check(seat, r.Played()+1, move)})...)
	}
	return all
}

type tileStart struct {
	Hands [][]flaming.Tile `json:"hands"`
	Piles [][]flaming.Tile `json:"piles"`
}

func dealTiles(tiles []flaming.Tile, o flaming.Options, dice, moves []string) match.Tiles {
	var start tileStart
	for own := range slices.Chunk(tiles[:len(tiles)/o.Players*o.Players], len(tiles)/o.Players) {
		start.Hands, start.Piles = append(start.Hands, own[:flaming.HandSize]), append(start.Piles, own[flaming.HandSize:])
	}
	record := rules.Record{Format: 1, Game: rules.Flaming, Rules: rules.Encode(o), Start: rules.Encode(start), Dice: dice, Moves: moves}
	return match.Tiles{Game: must(flaming.Open(record))}
}

func rolls(random *rules.Random, count int) (faces []string) {
	for range count {
		faces = append(faces, flaming.Die[random.Below(len(flaming.Die))].String())
	}
	return faces
}

// reshuffled moves about the items that are hidden, and leaves the others where they are.
func reshuffled[T comparable](random *rules.Random, items []T, hidden func(T) bool) []T {
	unknown := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !hidden(item) })
	rules.Shuffle(random, unknown)
	items = slices.Clone(items)
	for i, item := range items {
		if hidden(item) {
			items[i], unknown = unknown[0], unknown[1:]
		}
	}
	return items
}

func TestTileGamesThatDifferOnlyInSecretsSendASeatTheSameBytes(t *testing.T) {
	differed := 0
	for seed := range 150 {
		random := rules.Random(seed)
		options := flaming.Options{Players: 2 + random.Below(5), Curse: seed%2 == 0, FireDie: seed%3 > 0}
		seat := rules.Seat(random.Below(options.Players+1) - 1)
		tiles, dice := flaming.AllTiles(), rolls(&random, 100)
		rules.Shuffle(&random, tiles)
		game := dealTiles(tiles, options, dice, nil)
		var known flaming.TileSet
		rolled := 0
		for left := random.Below(40); left > 0; left-- {
			moves := game.Now().Moves()
			for _, e := range must(game.Play(moves[random.Below(len(moves))])) {
				if e.Kind == flaming.Played {
					known.Add(e.Subject.Tile)
				}
				if e.Kind == flaming.Rolled {
					rolled++
				}
			}
		}
		if game.Won() {
			continue
		}
		if view := game.Now().View(seat); seat != rules.NoSeat {
			for _, tile := range view.Hand(seat) {
				known.Add(tile)
			}
		}
		others := reshuffled(&random, tiles, func(t flaming.Tile) bool { return !known.Has(t) })
		twin := dealTiles(others, options, slices.Concat(dice[:rolled], rolls(&random, 50)), game.Record().Moves)
		probes := []match.Move{flaming.Move{Fall: flaming.Left}}
		view := game.Now().View(seat)
		for _, tile := range flaming.AllTiles() {
			probes = append(probes, flaming.Move{Tile: tile, Cell: view.Board().Spots()[0]}, flaming.Move{Tile: tile, Cell: flaming.Cell{Row: 9, X: 1}})
		}
		if !bytes.Equal(sent(New(game), seat, probes), sent(New(twin), seat, probes)) {
			t.Fatalf("seed %d: seat %d can tell the games apart", seed, seat)
		}
		if !bytes.Equal(rules.Encode(game.Now()), rules.Encode(twin.Now())) {
			differed++
		}
	}
	if differed < 100 {
		t.Errorf("only %d pairs of games differed at all", differed)
	}
}

func TestSolitairesThatDifferOnlyInSecretsSendTheSameBytes(t *testing.T) {
	probes := []match.Move{solitaire.Move{Action: solitaire.Draw}, solitaire.Move{Action: solitaire.Redeal}}
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		probes = append(probes, solitaire.Take(c, solitaire.NoCard), solitaire.Take(c, solitaire.DeckSize-c%48))
	}
	for seed := range 80 {
		random := rules.Random(seed)
		options, deck := solitaire.Variants()[seed%8].Options(), solitaire.Shuffle(rules.Deal(seed+1))
		game := match.Of(solitaire.FromDeck(deck, options)).(match.Cards)
		var known []solitaire.Card
		for left := random.Below(12); ; left-- {
			view, moves := game.Now().View(0), game.Now().Moves()
			known = slices.Concat(known, view.Table, slices.Concat(view.Wastes...), []solitaire.Card{view.Drawn})
			if left == 0 || len(moves) == 0 {
				break
			}
			must(game.Play(moves[random.Below(len(moves))]))
		}
		record := game.Record()
		record.Deck = solitaire.Deck(reshuffled(&random, deck[:], func(c solitaire.Card) bool { return !slices.Contains(known, c) })).String()
		if twin := match.Of(must(match.Open(record))); !bytes.Equal(sent(New(game), 0, probes), sent(New(twin), 0, probes)) {
			t.Fatalf("seed %d: the player can tell two games of %v apart", seed, options.Variant)
		}
	}
}

func TestNewsOfEveryVariantReadsBackAsItWasWritten(t *testing.T) {
	for i, variant := range solitaire.Variants() {
		game := solitaire.NewGame(rules.Deal(i+1), variant.Options())
		for moves := game.Now().Moves(); len(moves) > 0 && len(game.Played()) < 60; moves = game.Now().Moves() {
			must(game.Play(moves[0]))
			var read News
			news := New(match.Of(game)).Tell(0, len(game.Played())-1)
			if err := json.Unmarshal(rules.Encode(news), &read); err != nil || !reflect.DeepEqual(read.View, news.View) {
				t.Fatal(variant, err)
			}
			if !bytes.Equal(rules.Encode(read), rules.Encode(news)) {
				t.Fatal(variant, "the events differ")
			}
		}
		view := string(rules.Encode(New(match.Of(game)).View(0)))
		for _, wrong := range [][2]string{{`"stock":`, `"stock":9`}, {`"table":[`, `"table":[null,`}, {`"layout":"`, `"layout":"x`}} {
			if json.Unmarshal(bytes.Replace([]byte(view), []byte(wrong[0]), []byte(wrong[1]), 1), new(match.View)) == nil {
				t.Errorf("%v is read with %s", variant, wrong[1])
			}
		}
	}
}

func TestRefusalsComeInOrderAndChangeNothing(t *testing.T) {
	game := match.Tiles{Game: flaming.NewGame(1, flaming.DefaultOptions())}
	r, legal, fall := New(game), game.Now().Moves()[0], flaming.Move{Fall: flaming.Left}
	for want, err := range map[Refusal]error{
		{Reason: Stale}: r.Move(1, 1, fall),
		{Reason: Turn}:  r.Move(1, 0, fall),
		{Reason: Illegal, Objection: match.Objection{Tiles: flaming.NothingFalling}}: r.Move(0, 0, fall),
	} {
		if !reflect.DeepEqual(err, want) || r.Played() != 0 {
			t.Errorf("got %#v, want %#v", err, want)
		}
	}
	if err := r.Move(0, 0, legal); err != nil || r.Played() != 1 || r.Tell(0, 0).Record != nil {
		t.Error(err, r.Played())
	}
}
