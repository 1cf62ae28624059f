package scenes

import "pyramids/fonts"

// followFonts lays the scenes out again when a font arrives, as the words that waited for it have new widths.
func (s *Stage) followFonts() {
	if fonts.Searching() {
		s.still = 0 // a resting game would be slow to notice
	}
	if fonts.Arrivals() != s.fontArrivals && !s.Top().Core().Pressing() {
		s.layOut()
	}
}
