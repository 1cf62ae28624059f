package graph

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/scenes/kit/tween"
)

// Pose is where and how a piece lies.
type Pose struct {
	At           geom.Vec
	Width        float64
	Angle, Alpha float64
	Face         float64 // 1 is face up, and 0 face down
}

// FaceUp is the plain pose of a piece at rest.
func FaceUp(at geom.Vec, width float64) Pose { return Pose{At: at, Width: width, Alpha: 1, Face: 1} }

func (p Pose) lerp(q Pose, t float64) Pose {
	within := geom.Clamp(t, 0, 1)
	return Pose{
		p.At.Lerp(q.At, t), geom.Lerp(p.Width, q.Width, within), geom.Lerp(p.Angle, q.Angle, t),
		geom.Lerp(p.Alpha, q.Alpha, within), geom.Lerp(p.Face, q.Face, within),
	}
}

// Leg is one stretch of a piece's journey.
type Leg struct {
	To             Pose
	Delay, Seconds float64
	Ease           tween.Ease // tween.Out if nil
	Arc            float64    // how far above the straight line it flies
	Arrive         func()
}

// Piece is a card or a tile that travels. Whatever interrupts it, it always
// has a home to end at, so that none can be lost on the way.
type Piece struct {
	*Node
	// Layer is its Z at rest. In the air it is above all that rests.
	Layer int
	// Lift is 1 while it is held, and 0 on the table.
	Lift float64

	aspect          float64
	now, from, home Pose
	legs            []Leg
	elapsed         float64
	held            *Pose
}

const airborne = 1000

// NewPiece makes a piece whose height is aspect times its width.
func NewPiece(aspect float64, at Pose) *Piece {
	p := &Piece{Node: Group(), aspect: aspect}
	p.Tick = p.tick
	p.Jump(at)
	return p
}

// Home is where the piece will come to rest.
func (p *Piece) Home() Pose { return p.home }

// Now is where it is at this moment.
func (p *Piece) Now() Pose { return p.now }

// Moving reports whether it is held or on its way.
func (p *Piece) Moving() bool { return len(p.legs) > 0 || p.held != nil }

// ShowsFace is false while its back is uppermost.
func (p *Piece) ShowsFace() bool { return p.now.Face > 0.5 }

// Jump puts it at rest at once.
func (p *Piece) Jump(to Pose) {
	p.now, p.home, p.legs = to, to, nil
	p.apply()
}

// Travel replaces its journey, starting from wherever it is.
func (p *Piece) Travel(legs ...Leg) {
	p.from, p.home, p.legs, p.elapsed = p.now, legs[len(legs)-1].To, legs, 0
}

// Send is Travel, unless the piece is bound there already.
func (p *Piece) Send(leg Leg) {
	if leg.To != p.home {
		p.Travel(leg)
	}
}

func (p *Piece) release() {
	p.held = nil
	p.Travel(Leg{To: p.home, Seconds: 0.32, Ease: tween.Spring})
}

func (p *Piece) tick(dt float64) bool {
	changed := p.Moving() || p.Lift > 0
	if p.held != nil {
		aim := *p.held
		aim.Angle = geom.Clamp((aim.At.X-p.now.At.X)/aim.Width*0.7, -0.35, 0.35)
		p.now = p.now.lerp(aim, tween.Chase(26, dt))
		p.Lift = min(1, p.Lift+dt*8)
	} else {
		p.Lift = max(0, p.Lift-dt*6)
		p.travel(dt)
	}
	p.apply()
	return changed
}

func (p *Piece) travel(dt float64) {
	p.elapsed += dt
	for len(p.legs) > 0 {
		leg := p.legs[0]
		if p.elapsed < leg.Delay+leg.Seconds {
			t, ease := tween.Span(p.elapsed, leg.Delay, leg.Delay+leg.Seconds), leg.Ease
			if ease == nil {
				ease = tween.Out
			}
			p.now = p.from.lerp(leg.To, ease(t))
			p.now.At.Y -= leg.Arc * tween.Hump(t)
			return
		}
		p.elapsed -= leg.Delay + leg.Seconds
		p.now, p.from, p.legs = leg.To, leg.To, p.legs[1:]
		if leg.Arrive != nil {
			leg.Arrive()
		}
	}
}

// apply keeps the node at its home size and scales it, so that its art is baked only once.
func (p *Piece) apply() {
	scale := p.now.Width / max(p.home.Width, 1) * (1 + 0.07*p.Lift)
	p.Pos, p.Angle, p.Alpha = p.now.At, p.now.Angle, p.now.Alpha
	p.Size = geom.V(p.home.Width, p.home.Width*p.aspect)
	p.Scale = geom.V(scale*math.Abs(2*p.now.Face-1), scale)
	p.Hidden = p.Alpha == 0
	p.Z = p.Layer
	switch {
	case p.held != nil:
		p.Z += 2 * airborne
	case len(p.legs) > 0 && p.elapsed >= p.legs[0].Delay:
		p.Z += airborne
	}
}
