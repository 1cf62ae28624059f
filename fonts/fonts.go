package fonts

import (
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"pyramids/internal/letters"
)

// Face is a typeface.
type Face uint8

const (
	Body  Face = iota // running text
	Bold              // buttons, names and numbers
	Title             // headings and card indices
)

// CapHeight is the height of capitals and digits as a fraction of the size.
const CapHeight = 0.69

// Em is the size, in 26.6 fixed point, at which outlines are given.
const Em = fixed.Int26_6(1 << 12)

type glyph struct {
	source  *sfnt.Font
	index   sfnt.GlyphIndex
	advance float64
	outline sfnt.Segments
	plain   bool // it is built in, and stands by itself
	kerning map[*glyph]float64
}

var cache = struct {
	sync.Mutex
	buffer sfnt.Buffer
	glyphs [3]map[rune]*glyph // of each face
}{glyphs: [...]map[rune]*glyph{{}, {}, {}}}

// glyph loads a character. One that no typeface has comes out as the usual box.
func (f Face) glyph(r rune) *glyph {
	if g, ok := cache.glyphs[f][r]; ok {
		return g
	}
	if r == '\u00a0' { // Latin Modern draws it wider than a space
		return f.glyph(' ')
	}
	if r == '\u202f' { // the narrow space of French, which no typeface has
		space := f.glyph(' ')
		cache.glyphs[f][r] = &glyph{source: space.source, index: space.index, advance: space.advance / 2, plain: true, kerning: space.kerning}
		return f.glyph(r)
	}
	g := &glyph{kerning: map[*glyph]float64{}}
	for _, g.source = range typefaces()[f] {
		g.index, _ = g.source.GlyphIndex(&cache.buffer, r)
		if g.index != 0 {
			break
		}
	}
	g.plain = g.index != 0 && !unicode.IsMark(r) && !letters.Invisible(r)
	advance, _ := g.source.GlyphAdvance(&cache.buffer, g.index, Em, font.HintingNone)
	g.advance = float64(advance) / float64(Em)
	outline, _ := g.source.LoadGlyph(&cache.buffer, g.index, Em, nil)
	g.outline = append(g.outline, outline...)
	cache.glyphs[f][r] = g
	return g
}

func kern(left, right *glyph) float64 {
	if left == nil || left.source != right.source {
		return 0
	}
	k, ok := left.kerning[right]
	if !ok {
		units, _ := left.source.Kern(&cache.buffer, left.index, right.index, Em, font.HintingNone)
		k = float64(units) / float64(Em)
		left.kerning[right] = k
	}
	return k
}

// Outlines calls visit, if any, with each glyph of a line and its distance from
// the start, and returns the line's width. Distances are in ems. See also Pictures.
func (f Face) Outlines(line string, visit func(x float64, outline sfnt.Segments)) float64 {
	cache.Lock()
	defer cache.Unlock()
	if f.plain(line) {
		return f.plainOutlines(line, visit)
	}
	pieces, width := f.layOut(line)
	if visit != nil {
		for _, p := range pieces {
			p.outlines(visit)
		}
	}
	return width
}

func (f Face) plainOutlines(line string, visit func(x float64, outline sfnt.Segments)) float64 {
	var x float64
	var previous *glyph
	for _, r := range line {
		g := f.glyph(r)
		x += kern(previous, g)
		if visit != nil {
			visit(x, g.outline)
		}
		x += g.advance
		previous = g
	}
	return x
}
