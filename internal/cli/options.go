package cli

import (
	"flag"
	"fmt"
	"strconv"
	"strings"

	"pyramids/internal/share"
	"pyramids/rules/solitaire"
)

// ruleFlags is the solitaire's rules as they were given. Those left out are nil.
type ruleFlags struct {
	variant, win, redeals *string
	cover                 bool
}

func newRuleFlags(flags *flag.FlagSet) *ruleFlags {
	var given ruleFlags
	for name, word := range map[string]**string{"variant": &given.variant, "win": &given.win, "redeals": &given.redeals} {
		flags.Func(name, "", func(text string) error {
			*word = new(strings.ToLower(strings.TrimSpace(text)))
			return nil
		})
	}
	switchFlag(flags, "cover", &given.cover)
	return &given
}

// options starts from the variant's defaults, so the order of the flags does not matter.
func (f *ruleFlags) options() (solitaire.Options, error) {
	o := solitaire.DefaultOptions()
	if f.variant != nil {
		variant, err := solitaire.ParseVariant(*f.variant)
		if err != nil {
			return o, err
		}
		o = variant.Options()
	}
	o.Cover = f.cover
	if f.win != nil {
		o.Win = goal(*f.win)
	}
	if f.redeals != nil {
		err := setRedeals(&o, *f.redeals)
		if err != nil {
			return o, err
		}
	}
	return o, o.Check()
}

// goal takes the menu's names too.
func goal(word string) solitaire.Goal {
	for _, g := range []solitaire.Goal{solitaire.Classic, solitaire.Relaxed} {
		if strings.EqualFold(word, g.Name()) {
			return g
		}
	}
	return solitaire.Goal(word)
}

func setRedeals(o *solitaire.Options, word string) error {
	o.Redeals = 0
	o.Unlimited = word == "unlimited"
	if o.Unlimited {
		return nil
	}
	count, err := strconv.ParseInt(word, 0, 0)
	if err != nil || count < 0 || count > solitaire.MaxRedeals {
		return fmt.Errorf("redeals must be 0 to %d or unlimited, not %.24q", solitaire.MaxRedeals, word)
	}
	o.Redeals = int(count)
	return nil
}

// parseSolitaire is parse, with the flags for the solitaire's rules.
func parseSolitaire(flags *flag.FlagSet, args []string, most int) (solitaire.Options, []string, error) {
	given := newRuleFlags(flags)
	others, err := parse(flags, args, most)
	if err != nil {
		return solitaire.Options{}, nil, err
	}
	o, err := given.options()
	if err != nil {
		return o, nil, wrongCall{err}
	}
	return o, others, nil
}

// parseSource is parseSolitaire with at most one other argument. A deck without quotes round it counts as one.
func parseSource(flags *flag.FlagSet, args []string) (solitaire.Options, []string, error) {
	o, words, err := parseSolitaire(flags, args, len(args))
	if err != nil || len(words) <= 1 {
		return o, words, err
	}
	deck := strings.Join(words, " ")
	if !share.LooksTyped(deck) {
		return o, nil, wrongCallf("unexpected argument %q", words[1])
	}
	return o, []string{deck}, nil
}
