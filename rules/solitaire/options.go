package solitaire

import "fmt"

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
	Win     Goal `json:"win"`
	Redeals int  `json:"redeals"`
}

// DefaultOptions is Classic with three redeals.
func DefaultOptions() Options { return Options{Win: Classic, Redeals: MaxRedeals} }

// Check says what is wrong with the options, if anything.
func (o Options) Check() error {
	if o.Win != Classic && o.Win != Relaxed {
		return fmt.Errorf("win must be %q or %q, not %.24q", Classic, Relaxed, o.Win)
	}
	if o.Redeals < 0 || o.Redeals > MaxRedeals {
		return fmt.Errorf("redeals must be 0 to %d, not %d", MaxRedeals, o.Redeals)
	}
	return nil
}
