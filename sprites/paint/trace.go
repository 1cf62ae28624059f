package paint

import (
	"strconv"
	"strings"
)

// Trace reads a path that is written as in SVG, with M, L, Q, C and Z, and O for an ellipse's centre and radii.
// It is for art in the program's own source, and panics at a mistake.
func Trace(written string) *Path {
	p := new(Path)
	for written != "" {
		end := strings.IndexAny(written[1:]+"M", "MLQCZO") + 1
		var n []float64
		for word := range strings.FieldsSeq(written[1:end]) {
			number, err := strconv.ParseFloat(word, 64)
			if err != nil {
				panic(err)
			}
			n = append(n, number)
		}
		switch written[0] {
		case 'M':
			p.Move(n[0], n[1])
		case 'L':
			p.Line(n[0], n[1])
		case 'Q':
			p.Quad(n[0], n[1], n[2], n[3])
		case 'C':
			p.Cubic(n[0], n[1], n[2], n[3], n[4], n[5])
		case 'O':
			p.Add(Ellipse(n[0], n[1], n[2], n[3]))
		default:
			p.Close()
		}
		written = written[end:]
	}
	return p
}
