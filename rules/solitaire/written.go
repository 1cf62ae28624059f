package solitaire

import (
	"cmp"
	"encoding/json"
	"strings"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// variantFormat is the first format of record that has variants, the cover rule and unlimited redeals.
const variantFormat = 2

const unlimitedWord = "unlimited"

// firstRules is a record's "rules" in format 1, which ignores any others.
type firstRules struct {
	Win     Goal `json:"win"`
	Redeals int  `json:"redeals"`
}

// writtenRules is a record's "rules" from format 2 on. Each that is left out has the variant's default.
type writtenRules struct {
	Variant string          `json:"variant"`
	Win     *Goal           `json:"win"`
	Redeals json.RawMessage `json:"redeals"`
	Cover   bool            `json:"cover"`
}

func readOptions(record rules.Record) (Options, error) {
	o := DefaultOptions()
	if record.Format < variantFormat {
		first := firstRules{o.Win, o.Redeals}
		err := rules.Decode(record.Rules, &first)
		return Options{Win: first.Win, Redeals: first.Redeals}, err
	}
	written := writtenRules{Variant: o.Variant.String()}
	if err := rules.Decode(record.Rules, &written); err != nil {
		return o, err
	}
	variant, err := ParseVariant(written.Variant)
	if err != nil {
		return o, err
	}
	o = variant.Options()
	o.Cover = written.Cover
	if written.Win != nil {
		o.Win = *written.Win
	}
	err = o.readRedeals(written.Redeals)
	return o, err
}

func (o *Options) readRedeals(written json.RawMessage) error {
	switch {
	case written == nil || string(written) == "null":
	case strings.EqualFold(string(written), `"`+unlimitedWord+`"`):
		o.Redeals, o.Unlimited = 0, true
	case json.Unmarshal(written, &o.Redeals) == nil:
		o.Unlimited = false
	default:
		return fault.New(`"redeals" needs a whole number or %q, found %.24s`, unlimitedWord, written)
	}
	return nil
}

func (o Options) redealsJSON() json.RawMessage {
	if o.Unlimited {
		return rules.Encode(unlimitedWord)
	}
	return rules.Encode(o.Redeals)
}

// write uses the oldest format that can hold the rules, so that old copies of the game still open ordinary records.
func (o Options) write(record *rules.Record) {
	if o == (Options{Win: o.Win, Redeals: o.Redeals}) {
		record.Rules = rules.Encode(firstRules{o.Win, o.Redeals})
		return
	}
	record.Format = variantFormat
	record.Rules = o.Written()
}

// Written is the options as a record's "rules", with none left out.
func (o Options) Written() json.RawMessage {
	return rules.Encode(writtenRules{o.Variant.String(), &o.Win, o.redealsJSON(), o.Cover})
}

// ReadRules reads and checks a record's "rules" by themselves.
func ReadRules(written json.RawMessage) (Options, error) {
	o, err := readOptions(rules.Record{Format: variantFormat, Rules: written})
	return o, cmp.Or(err, o.Check())
}
