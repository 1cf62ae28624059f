package dynasty

import (
	"math"

	"pyramids/internal/geom"
	"pyramids/internal/text"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/dynasty"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func wordGift(gift dynasty.Gift) (name, meaning string) {
	switch gift {
	case dynasty.ExtraRedeal:
		return text.T("A redeal"), text.T("One more in your purse, until you need it.")
	case dynasty.ThreeUndos:
		return text.T("Three undos"), text.T("Each takes back one move. They last all run.")
	case dynasty.CoverRule:
		return text.T("Cover rule"), text.T("For one pyramid, a card may pair with the only card that covers it.")
	default:
		return text.T("Stock face up"), text.T("For one pyramid, see every card that is to come.")
	}
}

// paintGift is a papyrus with a picture in a lapis window, over the gift's name and meaning.
// It leaves room for the longest words on offer, so that the pictures and names line up.
func paintGift(c *graph.Canvas, box geom.Rect, gift dynasty.Gift, offer []dynasty.Gift, lit, fourColour bool) {
	name, meaning := wordGift(gift)
	c.Haze(box.Moved(geom.V(0, 6)), 12, 14, sprites.Night.Fade(0.7))
	if lit {
		ui.PaintHalo(c, box, sprites.Gold)
	}
	c.Frame(sprites.Scroll, box, sprites.White)
	box = box.Inset(geom.Clamp(box.W/18, 9, 16), geom.Clamp(box.W/18, 11, 16))
	heading, body := giftStyles(gift, box.W)
	var words float64
	for _, offered := range offer {
		words = max(words, giftWordsHeight(offered, box.W))
	}
	window := box.CutTop(min(box.H*0.68, box.H-words), ui.Gap/2)
	c.Box(window, 9, sprites.Bronze)
	c.Box(window.Inset(2, 2), 7, sprites.Lapis.Darker(0.45))
	c.Light(window.Centre(), min(window.W, window.H*1.3), sprites.Turquoise.Fade(0.55))
	paintGiftPicture(c, gift, window.Centre(), math.Floor(min(window.W, window.H*1.15)), fourColour)
	box = box.Inset(0, max(0, box.H-words)/2)
	c.Text(name, box.CutTop(heading.Height(name, box.W), ui.Gap/2), heading)
	c.Lines(body.Balance(meaning, box.W), box.CutTop(body.Height(meaning, box.W), 0), body)
}

func giftStyles(gift dynasty.Gift, width float64) (heading, body graph.Style) {
	name, meaning := wordGift(gift)
	heading = ui.Snug(ui.Heading.Sized(geom.Clamp(width/9, 17, 27)).In(sprites.Carnelian.Darker(0.3)).At(graph.Centre), name, width)
	body = ui.Body.Sized(geom.Clamp(width/13, 14, 19)).In(sprites.Ink).At(graph.Centre).Unbroken(meaning, width)
	return heading, body
}

func giftWordsHeight(gift dynasty.Gift, width float64) float64 {
	name, meaning := wordGift(gift)
	heading, body := giftStyles(gift, width)
	return heading.Height(name, width) + body.Height(meaning, width) + ui.Gap
}

func paintGiftPicture(c *graph.Canvas, gift dynasty.Gift, middle geom.Vec, size float64, fourColour bool) {
	at := func(x, y float64) geom.Vec { return middle.Add(geom.V(x, y).Mul(size)) }
	sun := func(where geom.Vec, width float64, glyph sprites.Glyph) {
		c.Art(graph.Medallion, where, width*size, sprites.White)
		c.Glyph(glyph, where, width*size*0.38, sprites.Gold)
	}
	cards := func(written string, width float64, from, step geom.Vec) {
		shown, _ := solitaire.ParseCards(written)
		for i, card := range shown {
			c.Art(graph.Card(card, fourColour), from.Add(step.Mul(size*float64(i))), width*size, sprites.White)
		}
	}
	switch gift {
	case dynasty.ExtraRedeal:
		for _, shift := range []float64{0.06, 0.03, 0} {
			c.Art(graph.CardBack, at(shift-0.17, shift-0.04), 0.44*size, sprites.White)
		}
		sun(at(0.19, 0.12), 0.48, sprites.Restart)
	case dynasty.ThreeUndos:
		for _, where := range []geom.Vec{at(0, -0.17), at(-0.22, 0.17), at(0.22, 0.17)} {
			sun(where, 0.44, sprites.Undo)
		}
	case dynasty.CoverRule:
		cards("6h 7s", 0.38, at(-0.16, -0.11), geom.V(0.2, 0.22))
		sun(at(0.27, -0.2), 0.32, sprites.Check)
	case dynasty.FaceUpStock:
		cards("9d 4c Ah 8s", 0.34, at(-0.26, 0.12), geom.V(0.17, 0))
		c.Art(graph.Eye, at(0, -0.26), 0.36*size, sprites.White)
	}
}
