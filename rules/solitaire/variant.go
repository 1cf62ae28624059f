package solitaire

import (
	"strings"

	"pyramids/internal/fault"
)

// Variant is one of the solitaires. Its zero value is Classic.
type Variant string

const (
	ClassicPyramid Variant = ""
	Arcade         Variant = "arcade"
	Thirteen       Variant = "thirteen"
	Triangle       Variant = "triangle"
	Tut            Variant = "tut"
	Apophis        Variant = "apophis"
	Giza           Variant = "giza"
	Pharaohs       Variant = "pharaohs"
)

// StockKind is how a variant's stock is turned.
type StockKind uint8

const (
	Single    StockKind = iota // a draw turns one card up, and puts the last one on the waste
	OpenStock                  // the same, but the next card turns up by itself
	Threes                     // a draw puts three cards on the waste
	Spread                     // a draw puts a card on each of three wastes
	NoStock                    // every card is on the table
)

// Design is all that sets a variant apart.
type Design struct {
	Variant Variant
	// ReservePiles is how many face-up piles of three are dealt first.
	ReservePiles int
	// Pyramids is the number of rows in each, in dealing order.
	Pyramids   []int
	UpsideDown bool
	// FaceDown hides each card for as long as another overlaps it.
	FaceDown bool
	Stock    StockKind
	// The default rules.
	Win       Goal
	Redeals   int
	Unlimited bool
}

var designs = []Design{
	{Variant: ClassicPyramid, Pyramids: []int{7}, Stock: Single, Win: Classic, Redeals: 3},
	{Variant: Arcade, Pyramids: []int{7}, Stock: OpenStock, Win: Relaxed, Redeals: 2},
	{Variant: Thirteen, Pyramids: []int{7}, FaceDown: true, Stock: OpenStock, Win: Classic},
	{Variant: Triangle, Pyramids: []int{7}, UpsideDown: true, Stock: OpenStock, Win: Classic, Redeals: 2},
	{Variant: Tut, Pyramids: []int{7}, Stock: Threes, Win: Relaxed, Unlimited: true},
	{Variant: Apophis, Pyramids: []int{7}, Stock: Spread, Win: Classic, Redeals: 2},
	{Variant: Giza, ReservePiles: 8, Pyramids: []int{7}, Stock: NoStock, Win: Classic},
	{Variant: Pharaohs, Pyramids: []int{2, 7, 6}, Stock: NoStock, Win: Classic},
}

// Variants lists them all, Classic first.
func Variants() (all []Variant) {
	for _, d := range designs {
		all = append(all, d.Variant)
	}
	return all
}

// index is the variant's place among the designs, and -1 if there is no such variant.
func (v Variant) index() int {
	for i := range designs {
		if designs[i].Variant == v {
			return i
		}
	}
	return -1
}

// String is the variant as records and flags write it.
func (v Variant) String() string {
	if v == ClassicPyramid {
		return "classic"
	}
	return string(v)
}

// ParseVariant reads a variant's name in any case.
func ParseVariant(text string) (Variant, error) {
	var names []string
	for _, v := range Variants() {
		if strings.EqualFold(strings.TrimSpace(text), v.String()) {
			return v, nil
		}
		names = append(names, v.String())
	}
	return ClassicPyramid, fault.New("there is no variant %.24q: choose %s", text, strings.Join(names, ", "))
}

// Options is the variant's default rules.
func (v Variant) Options() Options {
	d := v.Layout().Design
	return Options{Variant: v, Win: d.Win, Redeals: d.Redeals, Unlimited: d.Unlimited}
}

// Wastes is how many waste piles there are.
func (k StockKind) Wastes() int {
	switch k {
	case NoStock:
		return 0
	case Spread:
		return 3
	default:
		return 1
	}
}

// HasDrawnCard reports whether a turned card waits apart before it goes on the waste.
func (k StockKind) HasDrawnCard() bool { return k == Single || k == OpenStock }
