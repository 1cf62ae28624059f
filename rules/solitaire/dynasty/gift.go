package dynasty

import "pyramids/rules"

// Gift is what a player may choose after clearing a pyramid. Its value is how a step writes it.
type Gift string

const (
	ExtraRedeal Gift = "redeal"  // one more in the purse
	ThreeUndos  Gift = "undos"   // kept until they are used
	CoverRule   Gift = "cover"   // for the next pyramid only
	FaceUpStock Gift = "face-up" // for the next pyramid only
)

// GiftUndos is how many undos ThreeUndos gives.
const GiftUndos = 3

// Gifts lists them all. Offers depend on the order.
func Gifts() []Gift { return []Gift{ExtraRedeal, ThreeUndos, CoverRule, FaceUpStock} }

// Offer is the two gifts that follow a pyramid. An odd pyramid and the next offer all four between them.
func (n Number) Offer(pyramid int) [2]Gift {
	gifts, random := Gifts(), n.random(forGifts, (pyramid-1)/2)
	rules.Shuffle(&random, gifts)
	return [2]Gift(gifts[(pyramid-1)%2*2:])
}
