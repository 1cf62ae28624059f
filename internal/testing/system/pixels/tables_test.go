package pixels

import (
	_ "embed"
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"pyramids/internal/geom"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites"
)

//go:embed testdata/late-board.json
var lateBoard string

const kingTut = `{"format":2,"game":"solitaire","rules":{"variant":"tut"},"deal":3}`

// seat is a screen, with or without Larger text.
type seat struct {
	screen
	large bool
}

var seats = []seat{{screen{360, 640, 1}, true}, {screen{360, 640, 1}, false}, {screen{390, 664, 1}, false}, {screen{1280, 800, 1}, false}}

func (s seat) String() string { return fmt.Sprint(s.screen, " large=", s.large) }

func (s seat) player() *playtest.Player {
	p := s.screen.player()
	p.Stage.Settings.LargeText = s.large
	p.Stage.Resize(image.Pt(s.width, s.height), s.scale)
	return p
}

func isTile(n *graph.Node) bool  { return strings.HasPrefix(string(n.ID), "board ") }
func isArrow(n *graph.Node) bool { return strings.HasPrefix(string(n.ID), "fall ") }

// legends is where a tile shows its weight and its colour.
func legends(p *playtest.Player, tile *graph.Node) map[string]geom.Rect {
	box := scaled(tile.Bounds(), p.Stage.Density())
	part := func(x, y, w, h float64) geom.Rect { return geom.R(box.X+x*box.W, box.Y+y*box.H, w*box.W, h*box.H) }
	return map[string]geom.Rect{"weight": part(0.15, 0.18, 0.7, 0.45), "colour": part(0.35, 0.77, 0.3, 0.15)}
}

// hiddenLegends compares the table with a picture of its tiles alone.
func hiddenLegends(studio *playtest.Studio, p *playtest.Player) (faults []string) {
	const smallestTile = 20 // pixels
	whole := shoot(studio, p, func(graph.Mark) bool { return true })
	var tiles []*graph.Node
	for n := range p.Stage.Top().Core().Root.Visible {
		if paint := n.Paint; isTile(n) {
			tiles = append(tiles, n)
		} else {
			n.Paint = nil
			defer func() { n.Paint = paint }()
		}
	}
	bare := shot{RGBA: studio.Reshoot(p)}
	if len(tiles) < 25 {
		faults = append(faults, fmt.Sprint("a late board has only ", len(tiles), " tiles"))
	}
	for _, tile := range tiles {
		if side := tile.Size.X * p.Stage.Density(); side < smallestTile {
			faults = append(faults, fmt.Sprintf("%s is %.0f pixels wide", tile.Name, side))
		}
		for legend, box := range legends(p, tile) {
			changed := 0.0
			for y := int(box.Y + 0.5); y < int(box.Bottom()); y++ {
				for x := int(box.X + 0.5); x < int(box.Right()); x++ {
					if differ(whole, bare, image.Pt(x, y)) {
						changed++
					}
				}
			}
			if changed > 0.05*box.W*box.H {
				faults = append(faults, fmt.Sprintf("the %s of %s is hidden", legend, tile.Name))
			}
		}
	}
	return faults
}

func TestEveryTileOfALateBoardCanBeRead(t *testing.T) {
	for _, on := range seats {
		film(t, func(studio *playtest.Studio) {
			p := on.player()
			p.Open(lateBoard)
			p.Wait(0.3)
			for _, fault := range hiddenLegends(studio, p) {
				t.Errorf("%v: %s", on, fault)
			}
		})
	}
}

// covered lists what the die, the eye, the signs and the arrows hide of each other, and of the tiles that are at rest.
func (s *surveyor) covered(p *playtest.Player, before map[*graph.Node]geom.Vec) (faults []string, signs int) {
	marks := slices.DeleteFunc(s.survey(p), func(d due) bool {
		return d.Alpha < solid || d.node.ID != "signs" && d.node.ID != "effects" && !isArrow(d.node)
	})
	for i, d := range marks {
		for _, other := range marks[:i] {
			if other.node != d.node && d.Bounds.Inset(3, 3).Overlaps(other.Bounds.Inset(3, 3)) {
				faults = append(faults, fmt.Sprintf("%s and %s overlap", d.node.ID, other.node.ID))
			}
		}
	}
	for n := range p.Stage.Top().Core().Root.Visible {
		if isTile(n) && before[n] == n.Pos {
			weight := legends(p, n)["weight"]
			if i := slices.IndexFunc(marks, func(d due) bool { return d.Bounds.Overlaps(weight) }); i >= 0 {
				faults = append(faults, fmt.Sprintf("%s cover %s", marks[i].node.ID, n.Name))
			}
		}
		before[n] = n.Pos
	}
	return faults, len(marks)
}

var chains = map[string]func(*playtest.Player){
	"the die's lesson": func(p *playtest.Player) { p.Tap("Tutorial", "The fire die"); p.PlayTiles("g1@1,1") },
	"a low roll": func(p *playtest.Player) {
		p.Open(`{"format":1,"game":"flaming","rules":{"fireDie":true},"dice":["smoke"],"start":{
			"board":{"0,0":"g6","0,2":"g60"},"hands":[["g1","r10"],["y120","r4"]]}}`)
		p.PlayTiles("g1@1,1")
	},
	"the Curse":  func(p *playtest.Player) { p.Open(playtest.Omen); p.PlayTiles("y20@1,1") },
	"a fall":     func(p *playtest.Player) { p.Open(playtest.Inferno); p.PlayTiles("r7@7,7") },
	"a low fall": func(p *playtest.Player) { p.Tap("Tutorial", "Collapse and fall"); p.PlayTiles("g40@1,1") },
}

func TestNothingCoversWhatItExplains(t *testing.T) {
	var s surveyor
	for _, on := range seats {
		for name, begin := range chains {
			film(t, func(studio *playtest.Studio) {
				p := on.player()
				begin(p)
				before, found, seen := map[*graph.Node]geom.Vec{}, map[string]bool{}, 0
				for range 20 {
					p.Wait(0.2)
					faults, signs := s.covered(p, before)
					seen += signs
					for _, fault := range faults {
						found[fault] = true
					}
				}
				if len(found) > 0 || seen == 0 {
					t.Errorf("%v, %s: among %d marks, %v", on, name, seen, found)
				}
				studio.EndFrame()
			})
		}
	}
}

func TestTheTablesAreLetteredAtElevenPointsOrMore(t *testing.T) {
	var s surveyor
	lastTile := `{"format":1,"game":"flaming","rules":{"players":3},"start":{"board":{"0,0":"g6","0,2":"g60"},"hands":[["r10"],["y120"],["r4"]]}}`
	for _, language := range playtest.Languages() {
		if language == text.MadeUp() {
			continue
		}
		for i, record := range []string{lateBoard, lastTile, kingTut, playtest.WinningDeal, lateBoard} {
			film(t, func(studio *playtest.Studio) {
				p := seats[i/4].player() // the last without Larger text
				p.Open(record)
				chrome := p.Find("Menu") // the screen's own layer, around the table
				for chrome.Parent() != p.Stage.Top().Core().Root {
					chrome = chrome.Parent()
				}
				p.Speak(language)
				p.Wait(0.3)
				for _, d := range s.survey(p) {
					if !isLabel(d.Mark) || d.node.Inside(chrome) {
						continue
					}
					if size := d.Bounds.H / p.Stage.Density(); size < 10.99 || d.Spill != "" || losesNumber(d.Text, d.Shown) {
						t.Errorf("%v: %q is shown as %q, at %.1f points", language, d.Text, d.Shown, size)
					}
				}
				studio.EndFrame()
			})
		}
	}
}

func TestAPlantedCoverOnATileIsFound(t *testing.T) {
	film(t, func(studio *playtest.Studio) {
		p := seats[1].player()
		p.Open(lateBoard)
		p.Wait(0.3)
		root := p.Stage.Top().Core().Root
		cover := root.Add(graph.New(root.WithID("board r10").Bounds()))
		cover.Paint = func(c *graph.Canvas) { c.Box(cover.Box(), 2, sprites.Night.Fade(0.5)) }
		if faults := hiddenLegends(studio, p); len(faults) != 2 {
			t.Errorf("want its colour and its weight, got %q", faults)
		}
	})
}
