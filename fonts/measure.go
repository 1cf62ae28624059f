package fonts

import (
	"strings"

	"pyramids/internal/letters"
)

// Width is the length of a line at a size.
func (f Face) Width(line string, size float64) float64 { return f.Outlines(line, nil) * size }

// Fit makes a line fit a width: first by shrinking it, as far as smallest, then by shortening it.
func (f Face) Fit(line string, size, smallest, width float64) (string, float64) {
	ems := f.Outlines(line, nil)
	if ems*size <= width {
		return line, size
	}
	if ems*smallest <= width {
		return line, width / ems
	}
	kept := f.prefix(line, smallest, width-f.Width("…", smallest))
	return strings.TrimRight(kept, " ") + "…", smallest
}

// prefix is the longest start of a line that fits a width, and at least one cluster.
func (f Face) prefix(line string, size, width float64) string {
	fits := 0
	for end := range letters.Clusters(line) {
		if fits > 0 && f.Width(line[:end], size) > width {
			return line[:fits]
		}
		fits = end
	}
	if fits > 0 && f.Width(line, size) > width {
		return line[:fits]
	}
	return line
}

// Wrap breaks text into lines no wider than width, inside a word only if it must.
func (f Face) Wrap(text string, size, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.SplitSeq(paragraph, " ") {
			if line != "" {
				if f.Width(line+" "+word, size) <= width {
					line += " " + word
					continue
				}
				lines = append(lines, line)
			}
			for line = word; f.Width(line, size) > width; {
				head := f.prefix(line, size, width)
				if head == line {
					break
				}
				lines, line = append(lines, head), line[len(head):]
			}
		}
		lines = append(lines, line)
	}
	return lines
}
