package play

import (
	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// Panel is something to consult during play. It stands beside the table where there is room for both, and is otherwise a dialog.
type Panel struct {
	Title func() string
	Fill  func(*ui.Form)
}

const panelWidth = 372.0

func roomForPanel(size geom.Vec) bool { return size.X >= panelWidth+680 && size.Y >= 500 }

// dock is the place of a panel beside the table.
type dock struct {
	*graph.Node
	panel    *Panel
	area     geom.Rect // empty unless a panel is showing
	scroller *graph.Node
	spoken   string
}

func (d *dock) showing() bool { return d.area.W > 0 }

// TogglePanel opens a panel, or closes the one that is beside the table.
func (s *Screen) TogglePanel(panel Panel) {
	switch size := s.Stage.Size(); {
	case s.dock.showing():
		s.closePanel()
	case roomForPanel(size):
		s.dock.panel = &panel
		s.Layout(size)
		s.Stage.Announce(s.dock.spoken)
	default:
		s.Stage.Push(scenes.NewDialog(s.Stage, panel.Title(), panel.Fill))
	}
}

func (s *Screen) closePanel() {
	s.dock.panel = nil
	s.Layout(s.Stage.Size())
}

// makeRoom gives what is left of the stage for the table.
func (d *dock) makeRoom(size geom.Vec) geom.Vec {
	d.area = geom.Rect{}
	if d.panel != nil && roomForPanel(size) {
		size.X -= panelWidth
		d.area = geom.R(size.X, ui.Gap, panelWidth-ui.Gap, size.Y-2*ui.Gap)
	}
	return size
}

// fillPanel follows every change, so that the panel keeps up with the table.
func (s *Screen) fillPanel() {
	const pad, bleed = 18.0, 8.0
	d := &s.dock
	d.Clear()
	d.spoken = ""
	s.Stage.Redraw()
	if !d.showing() {
		return
	}
	form, plate := ui.NewForm(d.area.W-2*pad), d.area
	d.panel.Fill(form)
	plate.H = min(plate.H, ui.Touch+form.Height+ui.Gap+2*pad)
	d.Add(ui.Plate(plate, sprites.Panel))
	body, title := plate.Inset(pad, pad), d.panel.Title()
	top := body.CutTop(ui.Touch, 0)
	d.Add(scenes.CloseButton(s.closePanel).Node(top.CutRight(ui.Touch, ui.Gap)))
	d.Add(ui.Label(top, title, ui.Heading))
	for n := range form.Visible {
		n.Name, n.NoFocus = "", true // the keys stay with the game, and the form is spoken whole
	}
	d.scroller = d.Add(form.Scrolling(body, geom.V(bleed, ui.Gap), d.scroller))
	d.spoken = text.T("{title} — {contents}", title, text.Join(form.Words...))
}
