package sprites

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"pyramids/internal/settings"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

var cardLetters = map[solitaire.Rank]string{solitaire.Ace: "A", solitaire.Jack: "J", solitaire.Queen: "Q", solitaire.King: "K"}

func everyCardPicture(width int, fourColour bool) map[string]*image.RGBA {
	pictures := map[string]*image.RGBA{"card back": CardBack(settings.Scarab, width)}
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		pictures[c.Name()] = Card(c, cardLetters[c.Rank()], width, fourColour)
	}
	return pictures
}

func everySquarePicture(width int) map[string]*image.RGBA {
	pictures := map[string]*image.RGBA{"tile back": TileBack(width)}
	for _, t := range flaming.AllTiles() {
		pictures[t.Name()] = Tile(t, width)
	}
	for _, f := range flaming.Die {
		pictures[f.String()] = DieFace(f, width)
	}
	return pictures
}

func pieceOpaqueBounds(img *image.RGBA) (bounds image.Rectangle) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).A > 240 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestPiecesAreCentredInTheirMargin(t *testing.T) {
	for _, width := range []int{31, 50, 97} {
		margin := int(math.Round(float64(width) * Margin))
		for aspect, pictures := range map[float64]map[string]*image.RGBA{CardAspect: everyCardPicture(width, false), 1: everySquarePicture(width)} {
			piece := image.Rect(0, 0, width, int(math.Round(float64(width)*aspect))).Add(image.Pt(margin, margin))
			for name, img := range pictures {
				if got := pieceOpaqueBounds(img); got != piece || img.Rect != piece.Inset(-margin) {
					t.Errorf("%s covers %v of %v, want %v", name, got, img.Rect, piece)
				}
			}
		}
	}
}

func TestSlotAndCracksAreTranslucentAndFitTheirPieces(t *testing.T) {
	slot, cracks := CardSlot(100), Cracks(100)
	if slot.Rect != CardBack(settings.Scarab, 100).Rect || cracks.Rect != TileBack(100).Rect {
		t.Errorf("the slot is %v and the cracks are %v", slot.Rect, cracks.Rect)
	}
	if !pieceOpaqueBounds(slot).Empty() || pieceOpaqueBounds(cracks).Empty() || cracks.RGBAAt(3, 58).A != 0 {
		t.Error("the slot must be translucent, and the cracks solid but within the tile")
	}
}

// requireDistinctInGrey fails when two pictures differ clearly in under six pixels of their top share.
func requireDistinctInGrey(t *testing.T, pictures map[string]*image.RGBA, share float64) {
	t.Helper()
	seen := map[string][]int{}
	for name, img := range pictures {
		var greys []int
		for y := range int(float64(img.Rect.Dy()) * share) {
			for x := range img.Rect.Dx() {
				greys = append(greys, int(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y))
			}
		}
		for other, theirs := range seen {
			differing := 0
			for i, grey := range greys {
				if max(grey-theirs[i], theirs[i]-grey) > 48 {
					differing++
				}
			}
			if differing < 6 {
				t.Errorf("%s looks like %s", name, other)
			}
		}
		seen[name] = greys
	}
}

func TestCardsDifferInTheBandThatThePyramidShows(t *testing.T) {
	for _, fourColour := range []bool{false, true} {
		requireDistinctInGrey(t, everyCardPicture(50, fourColour), 0.45)
	}
}

func TestSmallTilesAndDieFacesDifferInGreyscale(t *testing.T) {
	requireDistinctInGrey(t, everySquarePicture(30), 1)
}

func TestPiecesAreRepeatableAndPremultipliedAtAnySize(t *testing.T) {
	for _, width := range []int{-1, 0, 1, 2, 7, 70} {
		for _, draw := range []func(int) map[string]*image.RGBA{
			everySquarePicture,
			func(w int) map[string]*image.RGBA { return everyCardPicture(w, true) },
			func(w int) map[string]*image.RGBA {
				return map[string]*image.RGBA{"slot": CardSlot(w), "cracks": Cracks(w)}
			},
		} {
			again := draw(width)
			for name, img := range draw(width) {
				if !bytes.Equal(img.Pix, again[name].Pix) {
					t.Errorf("%s at %d px changes between calls", name, width)
				}
				for p := img.Pix; len(p) > 0; p = p[4:] {
					if max(p[0], p[1], p[2]) > p[3] {
						t.Fatalf("%s at %d px has the pixel %v", name, width, p[:4])
					}
				}
			}
		}
	}
}

func BenchmarkCard(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		c := solitaire.Card(i%solitaire.DeckSize + 1)
		Card(c, cardLetters[c.Rank()], 120, false)
	}
}

func BenchmarkTile(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Tile(flaming.Tile(i%flaming.TileCount+1), 96)
	}
}
