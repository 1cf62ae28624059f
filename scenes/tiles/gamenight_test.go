package tiles_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/audio"
	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/tiles/tileboard"
	"pyramids/sprites/texture"
)

var television = image.Pt(1920, 1080)

// eye sees what the top scene would paint, without a display.
type eye struct {
	nowhere *ebiten.Image
	cache   texture.Cache
}

func newEye() *eye {
	return &eye{nowhere: ebiten.NewImage(1, 1).SubImage(image.Rectangle{}).(*ebiten.Image)}
}

// look lists every node, with all that it says and paints.
func (e *eye) look(p *playtest.Player) (seen []string) {
	e.cache.Begin(texture.Unhurried)
	for n := range p.Stage.Top().Core().Root.Visible {
		seen = append(seen, fmt.Sprintf("node %q %q at %.0f", n.ID, n.Name, n.Pos))
		for _, say := range []func() string{n.Value, n.Explain} {
			if say != nil {
				seen = append(seen, "says "+say())
			}
		}
		if n.Paint == nil {
			continue
		}
		canvas := graph.NewCanvas(e.nowhere, &e.cache, 0.1) // so that art is quick to make
		canvas.Watch(func(m graph.Mark) bool {
			if m.Text != "" {
				seen = append(seen, m.Text)
			} else {
				seen = append(seen, fmt.Sprint("art ", m.Art))
			}
			return false
		})
		n.Paint(canvas)
	}
	return seen
}

// twins plays a game to its end. It gives its start, another in which every tile that never showed is a different one, and the moves.
func twins(t *testing.T, deal rules.Deal, options flaming.Options) (starts [2]rules.Record, moves []flaming.Move) {
	game := match.DealTiles(deal, options, true)
	starts[0], starts[1] = game.Record(), game.Record()
	first := game.Now().View(rules.NoSeat)
	hidden := slices.DeleteFunc(flaming.AllTiles(), first.Gone().Has)
	show := func(tile flaming.Tile) {
		hidden = slices.DeleteFunc(hidden, func(other flaming.Tile) bool { return other == tile })
	}
	for p := range first.Board().All {
		show(p.Tile)
	}
	for game.Now().Winner() == rules.NoSeat {
		move := playtest.Careful(game.Now())
		if _, err := game.Play(move); err != nil {
			t.Fatal(err)
		}
		show(move.Tile)
		moves = append(moves, move)
	}
	var swaps []string
	for i, tile := range hidden {
		swaps = append(swaps, strconv.Quote(tile.String()), strconv.Quote(hidden[(i+1)%len(hidden)].String()))
	}
	starts[1].Start = []byte(strings.NewReplacer(swaps...).Replace(string(starts[0].Start)))
	return starts, moves
}

// witness is all that a seat's screen shows, says and sounds through a game and its ending.
func witness(t *testing.T, start rules.Record, moves []flaming.Move, own rules.Seat) (seen []string) {
	game, err := flaming.Open(start)
	if err != nil {
		t.Fatal(err)
	}
	p, e := playtest.New(television, playtest.Keyboard), newEye()
	d := p.SitAt(game, own)
	watch := func(looks int) {
		for range looks {
			p.Wait(0.25)
			seen = append(seen, e.look(p)...)
		}
		p.Press(ebiten.KeyT)
	}
	for _, move := range moves {
		watch(8)
		if err := d.Game.Make(move); err != nil {
			t.Fatal(err)
		}
		d.Tell()
	}
	watch(40)
	return slices.Concat(seen, p.Heard, []string{fmt.Sprintf("%d", p.Sounds)})
}

func TestTheBigScreenGivesAwayNoHiddenTile(t *testing.T) {
	for i, players := range []int{2, 4, 6} {
		starts, moves := twins(t, rules.Deal(i+1), flaming.Options{Players: players, Curse: true, FireDie: i == 1})
		one, other := witness(t, starts[0], moves, rules.NoSeat), witness(t, starts[1], moves, rules.NoSeat)
		if !slices.Contains(one, "Ana's turn") || !slices.Contains(one, "Winner") {
			t.Fatalf("%d players: the banner or the podium was not seen", players)
		}
		for at := range min(len(one), len(other)) {
			if one[at] != other[at] {
				t.Fatalf("%d players: one game has %q, and its twin %q", players, one[at], other[at])
			}
		}
		if len(one) != len(other) {
			t.Errorf("%d players: %d things were seen, against %d", players, len(one), len(other))
		}
		if i > 0 {
			continue
		}
		game, _ := flaming.Open(starts[0])
		for _, move := range moves {
			_, _ = game.Play(move) // twins has played them
		}
		loser := 1 - game.Now().Winner()
		if slices.Equal(witness(t, starts[0], moves, loser), witness(t, starts[1], moves, loser)) {
			t.Error("the twins look alike even to a player who holds hidden tiles")
		}
	}
}

func framesDrawn(p *playtest.Player) (frames int) {
	p.Wait(20)
	for range 300 {
		if p.Step(input.Frame{}) {
			frames++
		}
	}
	return frames
}

func TestAWaitingBigScreenOrPhoneDrawsNothing(t *testing.T) {
	for own, size := range map[rules.Seat]image.Point{rules.NoSeat: television, 0: {390, 844}, 1: {844, 390}} {
		p := playtest.New(size, playtest.Touch)
		d := p.SitOnline(1, flaming.DefaultOptions(), own)
		d.News.Series = protocol.Series{Games: 1, Wins: []int{0, 1}}
		d.Advance(func(s flaming.State) bool { view := s.View(0); return view.Turns() == 2 })
		d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Reaction: "fire"})
		if frames := framesDrawn(p); frames > 0 || p.Stage.Rest() == 0 {
			t.Errorf("seat %d: %d frames were drawn", own, frames)
		}
		d.Advance(never)
		p.Wait(10)
		if frames := framesDrawn(p); frames > 0 {
			t.Errorf("seat %d: after the end, %d frames were drawn", own, frames)
		}
	}
}

func TestOnlyAWatcherOnALargeStageHasTheBigScreen(t *testing.T) {
	p, e := playtest.New(television, playtest.Mouse), newEye()
	p.SitOnline(1, flaming.DefaultOptions(), rules.NoSeat)
	for _, size := range []image.Point{television, {390, 844}, {1024, 768}, {932, 430}, {1080, 1920}, {960, 540}} {
		p.Stage.Resize(size, 1)
		p.Wait(1)
		seen, big := e.look(p), size.X > size.Y && size.Y >= 540
		if slices.Contains(seen, "Ana's turn") != big || (p.Find("Note") == nil) != big || (p.Find("Tiles") == nil) != big {
			t.Errorf("%v: saw %q", size, seen)
		}
	}
	p.SitOnline(1, flaming.DefaultOptions(), 1)
	if p.Wait(1); slices.Contains(e.look(p), "Ana's turn") {
		t.Error("a player has the big screen")
	}
}

func TestTheBigScreenEndsOnAPodiumAndFollowsTheRematch(t *testing.T) {
	for i, means := range allMeans {
		p, e := playtest.New(television, means), newEye()
		d := p.SitOnline(1, flaming.DefaultOptions(), rules.NoSeat)
		d.News.Series = protocol.Series{Games: 20, Wins: []int{7, 13}}
		d.Advance(never)
		p.Await("Main menu")
		d.News.Seats[1].Rematch = true
		d.Tell()
		d.Say(protocol.ReactionNews{Topic: protocol.ReactionTopic, Table: d.News.Table, Reaction: "goodGame"})
		p.Wait(1)
		for _, want := range []string{"Winner", "13", "Good game!", "Ready for a rematch: Bruno."} {
			if !slices.Contains(e.look(p), want) {
				t.Errorf("%s: the podium lacks %q", means, want)
			}
		}
		if !p.HasHeard("13 wins for Bruno") || !slices.Contains(p.Sounds, audio.Fanfare) {
			t.Errorf("%s: heard %q", means, p.Heard)
		}
		p.Tap([][]string{nil, {"Close"}, {"Results"}, {"Results", "Close"}}[i]...)
		d.News.Next = "AAAABBBB"
		d.Tell()
		if p.Wait(0.2); d.Followed != "AAAABBBB" {
			t.Errorf("%s: the rematch was not followed", means)
		}
	}
}

func TestAPhonePutsTheHandFirstAndIsCalledOnceATurn(t *testing.T) {
	for size, least := range map[image.Point]float64{{390, 844}: 95, {390, 664}: 66, {360, 640}: 60, {844, 390}: 90, {667, 375}: 62} {
		p := playtest.New(size, playtest.Touch)
		d := p.SitOnline(1, flaming.Options{Players: 4, Curse: true}, 1)
		if p.Wait(2); p.Vibrations != 0 {
			t.Errorf("%v: it vibrated on another's turn", size)
		}
		for turn := 1; turn <= 3; turn++ {
			d.ToOwnTurn()
			p.Wait(15)
			m, played := playtest.Careful(d.Game.Now()), len(d.Game.Played())
			tile, spot := p.Find(text.Tile(m.Tile)).Size.X*p.Stage.Density(), p.Find(tileboard.SpotName(m.Cell)).Size.X*p.Stage.Density()
			if tile < least || spot < 36 || p.Vibrations != turn {
				t.Errorf("%v, turn %d: a tile is %.0f and a spot %.0f, after %d vibrations", size, turn, tile, spot, p.Vibrations)
			}
			p.Drag(text.Tile(m.Tile), tileboard.SpotName(m.Cell))
			p.Until("the move", func() bool { return len(d.Game.Played()) > played })
		}
	}
}
