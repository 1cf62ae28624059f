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

func (p *pointers) listen() {
	if p.listening {
		return
	}
	p.listening = true
	for name, gesture := range map[string]Gesture{"pointerdown": Press, "pointermove": Move, "pointerup": Release, "pointercancel": Cancel} {
		dom.Listen(dom.Document, name, func(e js.Value) { p.add(gesture, e) })
	}
	dom.Listen(dom.Canvas(), "wheel", p.scroll)
}

func (p *pointers) poll(f *Frame) {
	p.listen()
	f.Pointers, f.Wheel = p.queue, p.wheel
	p.queue, p.wheel = nil, 0
}

func (p *pointers) add(g Gesture, e js.Value) {
	if e.Get("isPrimary").Bool() && e.Get("button").Int() <= 0 && !dom.Prompting() {
		p.queue = append(p.queue, Pointer{Gesture: g, At: inPixels(e), Touch: e.Get("pointerType").String() == "touch"})
	}
}

func (p *pointers) scroll(e js.Value) {
	const inPoints, linesPerNotch = 0, 2
	delta := e.Get("deltaY").Float()
	if e.Get("deltaMode").Int() == inPoints {
		p.wheel += delta / pointsPerNotch
	} else {
		p.wheel += delta / linesPerNotch
	}
}

// inPixels is where an event happened on the canvas, measured as the page shows that now.
func inPixels(e js.Value) geom.Vec {
	canvas := dom.Canvas()
	box := canvas.Call("getBoundingClientRect")
	along := func(client, start, length string) float64 {
		return (e.Get(client).Float() - box.Get(start).Float()) * canvas.Get(length).Float() / max(1, box.Get(length).Float())
	}
	return geom.V(along("clientX", "left", "width"), along("clientY", "top", "height"))
}
