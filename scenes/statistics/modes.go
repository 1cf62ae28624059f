package statistics

import (
	"pyramids/internal/local"
	"pyramids/internal/text"
	"pyramids/scenes/climb"
	"pyramids/scenes/dynasty"
	"pyramids/scenes/kit/ui"
)

func (s *Scene) dynastyBests(f *ui.Form) {
	if most := local.AllRuns(s.Stage.Store).Records(); most.Score > 0 {
		f.Heading(text.T("Dynasty"))
		f.Figures(dynasty.Bests(most)...)
	}
}

// climbBests is for the owner alone, as a climb carries no name.
func (s *Scene) climbBests(f *ui.Form) {
	if best := local.BestHeights(s.Stage.Store); best.Height > 0 && s.ownerShown() {
		f.Heading(text.T("The Climb"))
		f.Figures(climb.Bests(best)...)
	}
}
