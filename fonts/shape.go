//go:build !js

package fonts

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pyramids/internal/letters"
)

// shaper is guarded by the cache's lock.
var shaper shaping.HarfbuzzShaper

// blankWidth is the room kept for a cluster while its font is looked for.
const blankWidth = 0.7

func shape(r run) *shaped {
	result := unlessDamaged(func() *shaped {
		s := new(shaped)
		parts, done := split(r)
		for _, part := range parts {
			switch {
			case !done:
				s.width += blankWidth * float64(part.clusters)
			case part.Face == nil:
				s.addBoxes(part.clusters)
			default:
				s.addGlyphs(shaper.Shape(part.Input))
			}
		}
		return s
	})
	if result == nil {
		result = new(shaped)
		result.addBoxes(1)
	}
	return result
}

// part is a stretch of a run in one font and one script.
type part struct {
	shaping.Input
	clusters int
}

// split lists a run's parts from left to right, and reports whether all their fonts have been looked for.
func split(r run) (parts []part, done bool) {
	next := shaping.Input{Text: []rune(r.text), Direction: di.DirectionLTR, Size: Em, Script: language.Common}
	if r.rightToLeft {
		next.Direction = di.DirectionRTL
	}
	done = true
	for _, cluster := range letters.Clusters(r.text) {
		next.RunStart = next.RunEnd
		next.RunEnd += utf8.RuneCountInString(cluster)
		want := wishFor(r, cluster)
		if len(want.characters) == 0 {
			continue
		}
		face, found := system.find(want)
		done = done && found
		next.Face = face
		if script := language.LookupScript(want.characters[0]); script.Strong() {
			next.Script = script
		}
		last := len(parts) - 1
		if last >= 0 && parts[last].Face == face && parts[last].Script == next.Script {
			parts[last].RunEnd = next.RunEnd
			parts[last].clusters++
		} else {
			parts = append(parts, part{next, 1})
		}
	}
	if r.rightToLeft {
		slices.Reverse(parts)
	}
	return parts, done
}

// draws reports whether a font's glyph is of a kind that we can draw. Some colour fonts have only layers of gradients.
func draws(face *font.Face, r rune) bool {
	id, _ := face.NominalGlyph(r)
	return len(outlineOf(face, id, 0)) > 0 || bitmapOf(face, id) != nil || unicode.IsSpace(r)
}

func inEms(distance fixed.Int26_6) float64 { return float64(distance) / float64(Em) }

func (s *shaped) addBoxes(count int) {
	box := Body.glyph(unicode.MaxRune)
	for range count {
		s.glyphs = append(s.glyphs, placed{s.width, box.outline})
		s.width += box.advance
	}
}

func (s *shaped) addGlyphs(out shaping.Output) {
	for _, g := range out.Glyphs {
		x := s.width + inEms(g.XOffset)
		if data := bitmapOf(out.Face, g.GlyphID); data != nil {
			s.pictures = append(s.pictures, bitmapPainter(data, x, g))
		} else {
			s.glyphs = append(s.glyphs, placed{x, outlineOf(out.Face, g.GlyphID, g.YOffset)})
		}
		s.width += inEms(g.Advance)
	}
}

var segmentOps = map[opentype.SegmentOp]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo,
	opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo,
	opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

// outlineOf is a glyph as the built-in ones are given: at the size Em, with y downwards.
func outlineOf(face *font.Face, id font.GID, raised fixed.Int26_6) (outline sfnt.Segments) {
	if id == font.EmptyGlyph {
		return nil
	}
	source, _ := face.GlyphDataOutline(id)
	scale := float32(Em) / float32(face.Upem())
	for _, segment := range source.Segments {
		converted := sfnt.Segment{Op: segmentOps[segment.Op]}
		for i, point := range segment.ArgsSlice() {
			converted.Args[i] = fixed.Point26_6{X: fixed.Int26_6(point.X * scale), Y: -fixed.Int26_6(point.Y*scale) - raised}
		}
		outline = append(outline, converted)
	}
	return outline
}

// bitmapOf is the PNG file of a colour emoji, or nil.
func bitmapOf(face *font.Face, id font.GID) []byte {
	bitmap, ok := face.GlyphDataBitmap(id)
	if !ok || bitmap.Format != font.PNG || id == font.EmptyGlyph {
		return nil
	}
	return bitmap.Data
}

func bitmapPainter(data []byte, offset float64, g shaping.Glyph) func(x, size float64) Picture {
	left := offset + inEms(g.XBearing)
	top := -inEms(g.YBearing + g.YOffset)
	return func(x, size float64) Picture {
		pixels := func(x, y float64) image.Point { return image.Pt(int(math.Round(x*size)), int(math.Round(y*size))) }
		bounds := image.Rectangle{Max: pixels(inEms(g.Width), -inEms(g.Height))}.Canon().Add(pixels(x+left, top))
		picture := Picture{image.NewRGBA(bounds), true}
		source, err := png.Decode(bytes.NewReader(data))
		if err == nil {
			draw.BiLinear.Scale(picture.RGBA, bounds, source, source.Bounds(), draw.Src, nil)
		}
		return picture
	}
}
