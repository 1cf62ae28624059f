package fonts

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"pyramids/internal/letters"
)

// piece is a cluster in a built-in typeface, or a run of clusters in borrowed fonts.
type piece struct {
	run
	start    int // in the line's bytes
	x, width float64

	glyphs   []*glyph // a letter and its marks
	borrowed *shaped
}

// Plain reports whether a line is only built-in letters, one after another.
func (f Face) Plain(line string) bool {
	cache.Lock()
	defer cache.Unlock()
	return f.plain(line)
}

func (f Face) plain(line string) bool {
	for _, r := range line {
		ascii := r >= ' ' && r <= '~'
		if !ascii && !f.glyph(r).plain {
			return false
		}
	}
	return true
}

// layOut places a line that is not plain, from left to right.
func (f Face) layOut(line string) (pieces []piece, width float64) {
	for _, c := range letters.Order(line) {
		p := piece{run: run{f, c.Text, c.RightToLeft(), letters.Emoji(c.Text)}, start: c.Start, glyphs: f.builtIn(c.Text)}
		if len(pieces) == 0 || !pieces[len(pieces)-1].absorb(p) {
			pieces = append(pieces, p)
		}
	}
	var previous *glyph
	for i := range pieces {
		p := &pieces[i]
		if p.glyphs == nil {
			p.borrowed = borrow(p.run)
			p.width = p.borrowed.width
			previous = nil
		} else {
			width += kern(previous, p.glyphs[0])
			p.width = p.glyphs[0].advance
			previous = p.glyphs[0]
		}
		p.x = width
		width += p.width
	}
	return pieces, width
}

// absorb takes in the cluster to the right of a piece, if they must be shaped together.
func (p *piece) absorb(next piece) bool {
	if p.glyphs != nil || next.glyphs != nil || p.rightToLeft != next.rightToLeft || p.emoji || next.emoji {
		return false
	}
	if p.rightToLeft {
		p.text = next.text + p.text
	} else {
		p.text += next.text
	}
	p.start = min(p.start, next.start)
	return true
}

// builtIn is a cluster's letter and marks, or nil if it needs a borrowed font.
func (f Face) builtIn(cluster string) (glyphs []*glyph) {
	if strings.ContainsRune(cluster, '\ufe0f') && letters.Emoji(cluster) && !strings.ContainsFunc(cluster, unicode.IsLetter) {
		return nil
	}
	for _, r := range norm.NFC.String(cluster) {
		if letters.Invisible(r) {
			continue
		}
		g := f.glyph(r)
		if g.index == 0 {
			return nil
		}
		glyphs = append(glyphs, g)
	}
	return glyphs
}

func (p piece) outlines(visit func(x float64, outline sfnt.Segments)) {
	if p.borrowed != nil {
		for _, g := range p.borrowed.glyphs {
			visit(p.x+g.x, g.outline)
		}
		return
	}
	letter := p.glyphs[0].outline
	visit(p.x, letter)
	taken := letter.Bounds()
	for _, mark := range p.glyphs[1:] {
		outline := stacked(mark.outline, taken)
		taken = taken.Union(outline.Bounds())
		visit(p.x, outline)
	}
}

// stacked centres a mark on a letter, clear of it and of the marks that it already has.
func stacked(mark sfnt.Segments, letter fixed.Rectangle26_6) sfnt.Segments {
	const gap = Em / 20
	bounds := mark.Bounds()
	shift := fixed.Point26_6{X: (letter.Min.X + letter.Max.X - bounds.Min.X - bounds.Max.X) / 2}
	switch {
	case bounds.Max.Y < -Em/3:
		shift.Y = min(0, letter.Min.Y-gap-bounds.Max.Y)
	case bounds.Min.Y > 0:
		shift.Y = max(0, letter.Max.Y+gap-bounds.Min.Y)
	}
	moved := slices.Clone(mark)
	for i := range moved {
		for j, point := range moved[i].Args {
			moved[i].Args[j] = point.Add(shift)
		}
	}
	return moved
}

// Caret is how far from the left of a line the caret stands, after so many of its bytes.
func (f Face) Caret(line string, offset int, size float64) float64 {
	if f.Plain(line) {
		return f.Width(line[:offset], size)
	}
	cache.Lock()
	defer cache.Unlock()
	pieces, _ := f.layOut(line)
	if len(pieces) == 0 {
		return 0
	}
	slices.SortFunc(pieces, func(a, b piece) int { return a.start - b.start })
	holder := pieces[0]
	for _, p := range pieces {
		if p.start < offset {
			holder = p
		}
	}
	passed := holder.widthOfFirst(offset - holder.start)
	if holder.rightToLeft {
		passed = holder.width - passed
	}
	return (holder.x + passed) * size
}

// widthOfFirst is the room that the first bytes of a piece take.
func (p piece) widthOfFirst(bytes int) float64 {
	if bytes <= 0 {
		return 0
	}
	if bytes >= len(p.text) || p.borrowed == nil {
		return p.width
	}
	head := p.run
	head.text = p.text[:bytes]
	if p.rightToLeft {
		head.text += "\u200d" // or an Arabic letter would take its final form
	}
	return min(p.width, borrow(head).width)
}
