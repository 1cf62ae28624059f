package input

import (
	"syscall/js"

	"pyramids/internal/dom"
	"pyramids/internal/geom"
)

// pointers listens to the page itself. The engine only samples touches once a
// frame, so on a slow phone it would miss a quick tap altogether.
type pointers struct {
	listening bool
	queue     []Pointer
	wheel     float64
}

const pixelsPerNotch = 48

func (p *pointers) poll(f *Frame) {
	if !p.listening {
		p.listening = true
		for name, gesture := range map[string]Gesture{"pointerdown": Press, "pointermove": Move, "pointerup": Release, "pointercancel": Cancel} {
			dom.Listen(dom.Document, name, func(e js.Value) { p.add(gesture, e) })
		}
		dom.Listen(dom.Document, "wheel", func(e js.Value) {
			if delta := e.Get("deltaY").Float(); e.Get("deltaMode").Int() == 0 {
				p.wheel += delta / pixelsPerNotch
			} else {
				p.wheel += delta / 2
			}
		})
	}
	f.Pointers, f.Wheel = p.queue, p.wheel
	p.queue, p.wheel = nil, 0
}

func (p *pointers) add(g Gesture, e js.Value) {
	if e.Get("isPrimary").Bool() && e.Get("button").Int() <= 0 {
		p.queue = append(p.queue, Pointer{Gesture: g, At: inPixels(e), Touch: e.Get("pointerType").String() == "touch"})
	}
}

func inPixels(e js.Value) geom.Vec {
	return geom.V(e.Get("clientX").Float(), e.Get("clientY").Float()).Mul(dom.PixelRatio())
}
