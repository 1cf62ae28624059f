package journeymap

import (
	"math"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/journey"
	"pyramids/scenes/kit/action"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
	"pyramids/scenes/kit/tween"
)

// pager is which stretch is showing, and the slide from one to another.
type pager struct {
	stretch int
	offset  float64 // the stretch that is on the screen, with a fraction while it slides
	held    bool
	pulled  float64 // points, in this drag
	spun    float64 // notches, since the wheel was last still
	spinFor float64 // seconds until it counts as still
	spent   bool    // this spin has turned a page
}

const (
	swipe     = 48.0 // points of drag that turn a page
	spinPause = 0.15
	// longSpin is the notches for each page after a spin's first, so that one flick on a trackpad does not run to the end.
	longSpin = 12
)

func (m *riverMap) inView(stretch int) bool { return math.Abs(m.offset-float64(stretch)) < 1 }

// turnTo goes to a stretch, if there is one, and says so.
func (m *riverMap) turnTo(stretch int) {
	if stretch < 1 || stretch > journey.Stretches || stretch == m.stretch {
		return
	}
	_, onMarker := m.stopAt(m.Focused())
	m.stretch, m.chosen = stretch, m.suggestion(stretch)
	// Passing every stretch on the way would bake them all.
	m.offset = geom.Clamp(m.offset, float64(stretch-1), float64(stretch+1))
	m.slide()
	if onMarker {
		m.focusOn(m.chosen)
	}
	m.Stage.Play(audio.Click)
	m.Stage.Announce(m.describe(stretch))
}

// Pull drags the river.
func (m *riverMap) Pull(by float64) {
	m.held = true
	m.pulled += by
	m.offset = geom.Clamp(m.offset-by/m.layout.Size.X, 1, journey.Stretches)
	m.slide()
}

// LetGo turns the page if the drag was long enough.
func (m *riverMap) LetGo() {
	if math.Abs(m.pulled) >= swipe {
		m.turnTo(m.stretch - int(math.Copysign(1, m.pulled)))
	}
	m.held, m.pulled = false, 0
}

// Spin turns a page for a turn of the wheel.
func (m *riverMap) Spin(notches float64) {
	if m.spinFor <= 0 {
		m.spun, m.spent = 0, false
	}
	m.spun += notches
	m.spinFor = spinPause
	if far := math.Abs(m.spun); far >= longSpin || far >= 0.5 && !m.spent {
		m.turnTo(m.stretch + int(math.Copysign(1, m.spun)))
		m.spun, m.spent = 0, true
	}
}

func (m *riverMap) glide(seconds float64) {
	m.spinFor -= seconds
	target := float64(m.stretch)
	if m.held || m.offset == target {
		return
	}
	m.offset = geom.Lerp(m.offset, target, tween.Chase(10, seconds))
	if math.Abs(m.offset-target)*m.layout.Size.X < 1 || m.Stage.Settings.ReducedMotion {
		m.offset = target
	}
	m.slide()
}

// slide puts the river at its offset, on a whole pixel so that its patches join. Only the stretch that is showing takes the keyboard.
func (m *riverMap) slide() {
	l := m.layout
	m.river.Pos.X = -math.Round((m.offset-1)*l.Size.X*l.density) / l.density
	for i, page := range m.pages {
		page.Hidden = !m.inView(i+1) && i+1 != m.stretch
		for n := range page.Visible {
			n.NoFocus = i+1 != m.stretch
		}
	}
	m.Stage.Redraw()
}

// Key goes back, turns pages, and walks the banks in order.
func (m *riverMap) Key(k input.Key) bool {
	switch a := k.Action(); {
	case a == action.Back:
		m.Stage.Pop()
	case a == action.PageUp || a == action.Undo && k.Pad:
		m.turnTo(m.stretch - 1)
	case a == action.PageDown || a == action.Redo && k.Pad:
		m.turnTo(m.stretch + 1)
	default:
		return m.Keyboard && m.walk(m.Focused(), a)
	}
	return true
}

// walk moves the focus from a marker along the river or across it, and reports whether it did.
func (m *riverMap) walk(from *graph.Node, a action.Action) bool {
	s, ok := m.stopAt(from)
	if !ok {
		return false
	}
	onBank := s.bank != midstream
	switch {
	case a == action.Right && onBank:
		m.focusOn(m.stopOn(s.stretch, s.bank, s.number+1))
	case a == action.Right:
		m.turnTo(s.stretch + 1)
	case a == action.Left && !onBank:
		m.focusOn(m.stopOn(s.stretch, cardBank, journey.BankSize))
	case a == action.Left && s.number > 1:
		m.focusOn(m.stopOn(s.stretch, s.bank, s.number-1))
	case a == action.Left && s.stretch > 1:
		m.turnTo(s.stretch - 1)
		m.focusOn(m.stopOn(m.stretch, midstream, 1))
	case a == action.Down && s.bank == cardBank:
		m.focusOn(m.stopOn(s.stretch, tileBank, s.number))
	case a == action.Up && s.bank == tileBank:
		m.focusOn(m.stopOn(s.stretch, cardBank, s.number))
	case a == action.Down && s.bank == tileBank:
		m.Focus(m.Root.WithID(stretchID(s.stretch)))
	case a == action.Up && s.bank == cardBank:
		m.Focus(m.Root.WithID(backID))
	default:
		return false
	}
	return true
}
