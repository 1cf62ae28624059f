package scenes

import "pyramids/internal/geom"

// PlaceNews is where a toast or a ribbon goes that would like to be in a box.
func (s *Stage) PlaceNews(box geom.Rect) geom.Rect { return s.placeNews(box) }
