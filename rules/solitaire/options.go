package solitaire

import "pyramids/internal/fault"

// Goal is what must be cleared to win.
type Goal string

const (
	Classic Goal = "all"
	Relaxed Goal = "pyramid"
)

// Name is the goal as the menu calls it.
func (g Goal) Name() string {
	if g == Relaxed {
		return "Relaxed"
	}
	return "Classic"
}

// MaxRedeals is the most redeals that a game may allow.
const MaxRedeals = 3

// Options is the rules that a game is played by.
type Options struct {
	Win     Goal    `json:"win"`
	Redeals int     `json:"redeals"`
	Variant Variant `json:"variant,omitempty"`
	// Unlimited puts no limit on the redeals. Redeals is then 0.
	Unlimited bool `json:"unlimited,omitempty"`
	// Cover lets a pyramid card pair with the only card that still overlaps it.
	Cover bool `json:"cover,omitempty"`
}

// DefaultOptions is Classic with three redeals.
func DefaultOptions() Options { return Options{Win: Classic, Redeals: MaxRedeals} }

// ClearsEveryCard reports whether a win leaves no card at all.
func (o Options) ClearsEveryCard() bool {
	layout := o.Variant.Layout()
	return o.Win == Classic || layout.Pyramid == allPlaces
}

// HasPar reports whether the rules allow a redeal, so that a deal has a fewest with which it can be won.
func (o Options) HasPar() bool { return o.Redeals > 0 || o.Unlimited }

// Check says what is wrong with the options, if anything.
func (o Options) Check() error {
	if o.Win != Classic && o.Win != Relaxed {
		return fault.New("win must be %q or %q, not %.24q", Classic, Relaxed, o.Win)
	}
	if o.Redeals < 0 || o.Redeals > MaxRedeals {
		return fault.New("redeals must be 0 to %d, not %d", MaxRedeals, o.Redeals)
	}
	if o.Variant.index() < 0 {
		return fault.New("there is no variant %.24q", string(o.Variant))
	}
	if o.Unlimited && o.Redeals != 0 {
		return fault.New("redeals cannot be both unlimited and counted")
	}
	return o.Clash().err(o.Variant)
}

// Clash is a rule that does not go with a variant.
type Clash uint8

const (
	NoClash Clash = iota
	StockCannotBeCleared
	NoStockToRedeal
	RedealsMustEnd
	CoverIsFaceDown
)

func (c Clash) err(v Variant) error {
	switch c {
	case StockCannotBeCleared:
		return fault.New(`%v cannot be played with win "all": its waste cards cannot pair, so it could hardly ever be won`, v)
	case NoStockToRedeal:
		return fault.New("%v has no stock, so redeals must be 0", v)
	case RedealsMustEnd:
		return fault.New("%v cannot have unlimited redeals, since each redeal reorders its stock", v)
	case CoverIsFaceDown:
		return fault.New("%v cannot have the cover rule, since the card beneath is face down", v)
	default:
		return nil
	}
}

// Clash says which rule, if any, does not go with the variant.
func (o Options) Clash() Clash {
	switch d := o.Variant.Layout().Design; {
	case d.Stock == Threes && o.Win == Classic:
		return StockCannotBeCleared
	case d.Stock == NoStock && (o.Redeals != 0 || o.Unlimited):
		return NoStockToRedeal
	case d.Stock == Spread && o.Unlimited:
		return RedealsMustEnd
	case d.FaceDown && o.Cover:
		return CoverIsFaceDown
	default:
		return NoClash
	}
}
