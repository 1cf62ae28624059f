package cardtable

import (
	"slices"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/match"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/graph"
	"pyramids/sprites/paint"
)

const (
	pileLayer    = 100
	clearedLayer = 200
	sendSeconds  = 0.26
)

// deck is the cards, and their flights. The table is not told which card is face down where, so each of those
// is shown by a plain back, and its own piece is out of sight until it is turned up.
type deck struct {
	*shown
	cards      [solitaire.DeckSize + 1]*card
	tableBacks []*graph.Piece // by place
	stockBacks []*graph.Piece // from the bottom; each stands for a few cards
	// cleared is the cards that have gone, in the order that they went.
	cleared []solitaire.Card
}

const cardsPerBack = 5

func newDeck(s *shown, layer *graph.Node) *deck {
	d := &deck{shown: s}
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		d.cards[c] = d.newCard(c)
		layer.Add(d.cards[c].Node)
	}
	if s.view.Layout.FaceDown {
		for place := range s.view.Layout.Places {
			d.tableBacks = append(d.tableBacks, newBack(layer, place))
		}
	}
	for height := 0; height < solitaire.DeckSize-len(s.view.Layout.Places); height += cardsPerBack {
		d.stockBacks = append(d.stockBacks, newBack(layer, pileLayer+height))
	}
	return d
}

// rest is where a card belongs in the current position. That of a card which cannot be seen has no pose.
type rest struct {
	pose            graph.Pose
	layer           int
	covered, buried bool
	edgeOnly        bool
}

func (r rest) seen() bool { return r.pose.Alpha > 0 }

// raised lifts a card by its height in a pile, which gives the pile its thickness.
func (d *deck) raised(at geom.Vec, height int) geom.Vec {
	rise := float64(min(height/cardsPerBack, 4)) * d.pile * 0.012
	return at.Sub(geom.V(rise/2, rise))
}

func (d *deck) rests() (rests [solitaire.DeckSize + 1]rest) {
	for place, c := range d.view.Table {
		rests[c] = rest{pose: graph.FaceUp(d.places[place], d.card), layer: place, covered: !slices.Contains(d.view.Playable, c)}
	}
	for pile, waste := range d.view.Wastes {
		for height, c := range waste {
			over := len(waste) - 1 - height
			fanned := d.view.Layout.Stock == solitaire.Threes
			rests[c] = rest{
				pose: graph.FaceUp(d.raised(d.onWaste(d.view.Layout, pile, over), height), d.pile), layer: pileLayer + height,
				covered: over > 0 && fanned, buried: height%cardsPerBack != 0 && over > 2,
				edgeOnly: over > 2 || over > 0 && !fanned,
			}
		}
	}
	rests[d.view.Drawn] = rest{pose: graph.FaceUp(d.drawn, d.pile), layer: pileLayer + solitaire.DeckSize}
	for height, c := range d.cleared {
		pose := graph.FaceUp(d.spread.cleared, d.clearedCard())
		pose.Angle = 0.36 * (paint.Hash(height, 7) - 0.5)
		rests[c] = rest{pose: pose, layer: clearedLayer + height, covered: true, buried: height < len(d.cleared)-6}
	}
	return rests
}

// hiding is where a card that cannot be seen in one view comes from, or goes to, given another view in which it can.
func (d *deck) hiding(c solitaire.Card, seen, unseen match.CardView) graph.Pose {
	if place := slices.Index(seen.Table, c); place >= 0 && unseen.IsFaceDown(place) {
		return faceDown(d.places[place], d.card)
	}
	return faceDown(d.raised(d.stock, unseen.Stock), d.pile)
}

func faceDown(at geom.Vec, width float64) graph.Pose {
	return graph.Pose{At: at, Width: width, Alpha: 1}
}

func invisible(pose graph.Pose) graph.Pose {
	pose.Alpha = 0
	return pose
}

// eachCard tells each card how it is to lie, and calls move to get it there.
func (d *deck) eachCard(move func(c solitaire.Card, k *card, to rest)) {
	d.cleared = slices.DeleteFunc(d.cleared, func(c solitaire.Card) bool { return !slices.Contains(d.view.Cleared, c) })
	for _, c := range d.view.Cleared {
		if !slices.Contains(d.cleared, c) {
			d.cleared = append(d.cleared, c)
		}
	}
	rests := d.rests()
	for c := solitaire.Card(1); c <= solitaire.DeckSize; c++ {
		k, to := d.cards[c], rests[c]
		if to.seen() {
			k.Layer, k.covered, k.buried, k.edgeOnly = to.layer, to.covered, to.buried, to.edgeOnly
		}
		move(c, k, to)
	}
}

// eachBack gives each plain back its pose, which is clear if it is not needed.
func (d *deck) eachBack(move func(back *graph.Piece, to graph.Pose)) {
	shownIf := func(needed bool, pose graph.Pose) graph.Pose {
		if needed {
			return pose
		}
		return invisible(pose)
	}
	for place, back := range d.tableBacks {
		move(back, shownIf(d.view.IsFaceDown(place), faceDown(d.places[place], d.card)))
	}
	for i, back := range d.stockBacks {
		move(back, shownIf(d.view.Stock > i*cardsPerBack, faceDown(d.raised(d.stock, i*cardsPerBack), d.pile)))
	}
}

func (d *deck) jump() {
	d.eachCard(func(_ solitaire.Card, k *card, to rest) { k.Jump(to.pose) })
	d.eachBack((*graph.Piece).Jump)
}

// send starts every card on its way from one view to the current one.
func (d *deck) send(before match.CardView) {
	turning := 0
	d.eachCard(func(c solitaire.Card, k *card, to rest) {
		switch wasSeen := k.Home().Alpha > 0; {
		case to.seen() && wasSeen:
			k.Send(graph.Leg{To: to.pose, Seconds: sendSeconds})
		case to.seen():
			k.Jump(d.hiding(c, d.view, before))
			k.Travel(graph.Leg{To: to.pose, Seconds: sendSeconds})
		case wasSeen:
			hidden := d.hiding(c, before, d.view)
			k.Travel(graph.Leg{To: hidden, Delay: 0.01 * float64(turning), Seconds: sendSeconds, Arc: d.pile * 0.1}, graph.Leg{To: invisible(hidden)})
			turning++
		}
	})
	d.eachBack(func(back *graph.Piece, to graph.Pose) {
		if to.Alpha == 0 {
			back.Jump(to)
		} else {
			back.Send(graph.Leg{To: to, Delay: sendSeconds * 0.8}) // as the card that it stands for lands
		}
	})
}

// deal flies the table's cards out of the stock, or up from the player's hands, one by one.
func (d *deck) deal() {
	d.host.Play(audio.Riffle)
	d.jump()
	from := faceDown(d.stock, d.pile)
	if len(d.stockBacks) == 0 {
		from.At = geom.V(d.size.X/2, d.size.Y+d.card)
	}
	gap := 0.7 / float64(len(d.view.Table))
	for place, c := range d.view.Table {
		var piece *graph.Piece
		switch {
		case c != solitaire.NoCard:
			piece = d.cards[c].Piece
		case d.view.IsFaceDown(place):
			piece = d.tableBacks[place]
		default:
			continue
		}
		home := piece.Home()
		piece.Jump(from)
		piece.Travel(graph.Leg{To: home, Delay: 0.12 + gap*float64(place), Seconds: 0.34, Arc: d.card * 0.2})
	}
}
