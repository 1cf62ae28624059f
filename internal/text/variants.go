package text

import "pyramids/rules/solitaire"

var variants = map[solitaire.Variant]struct{ name, rules string }{
	solitaire.ClassicPyramid: {Later("Classic"), Later("Draw one card at a time. The drawn card and the top of the waste can both be played, even together.")},
	solitaire.Arcade:         {Later("Arcade"), Later("The stock's next card turns up by itself.")},
	solitaire.Thirteen:       {Later("Thirteen"), Later("Each card stays face down until nothing lies over it. The stock turns up by itself.")},
	solitaire.Triangle:       {Later("Triangle"), Later("The pyramid stands on its point, so you start with one card and open it up. The stock turns up by itself.")},
	solitaire.Tut:            {Later("King Tut"), Later("Draw three cards at a time. Only the top one can be played.")},
	solitaire.Apophis:        {Later("Apophis"), Later("Each draw puts a card on each of three wastes. All three top cards can be played, even with each other.")},
	solitaire.Giza:           {Later("Giza"), Later("No stock and no luck: the other cards lie face up in eight piles, and each pile's top card can be played.")},
	solitaire.Pharaohs:       {Later("Pharaohs"), Later("Three pyramids hold the whole deck, with no stock.")},
}

// Variant is a solitaire's name.
func Variant(v solitaire.Variant) string { return T(variants[v].name) }

// VariantRules is what sets a solitaire apart, for someone who is choosing a whole game.
func VariantRules(o solitaire.Options) string {
	switch {
	case o == solitaire.Arcade.Options():
		return Join(VariantPlay(o.Variant), T("It is a quick game, as only the pyramid has to go."))
	case o.Variant == solitaire.Pharaohs:
		return Join(VariantPlay(o.Variant), T("Few deals can be won, so choose a graded one."))
	default:
		return VariantPlay(o.Variant)
	}
}

// VariantPlay is the part of that which holds whatever the options.
func VariantPlay(v solitaire.Variant) string { return T(variants[v].rules) }

// Rules names a variant, and then those of its rules that are not the usual ones.
func Rules(o solitaire.Options) string { return Facts(Variant(o.Variant), UnusualRules(o)) }

// UnusualRules names the rules that differ from a variant's own.
func UnusualRules(o solitaire.Options) string {
	usual := o.Variant.Options()
	var facts []string
	if o.Win != usual.Win {
		facts = append(facts, Goal(o.Win))
	}
	if o.Redeals != usual.Redeals || o.Unlimited != usual.Unlimited {
		facts = append(facts, Redeals(o))
	}
	if o.Cover {
		facts = append(facts, T("Cover rule"))
	}
	return Facts(facts...)
}

// Redeals says how many a game allows.
func Redeals(o solitaire.Options) string {
	if o.Unlimited {
		return T("Unlimited redeals")
	}
	return N(o.Redeals, "{n} redeal", "{n} redeals")
}

// Clash says why a rule does not go with a variant.
func Clash(clash solitaire.Clash) string {
	switch clash {
	case solitaire.StockCannotBeCleared:
		return T("King Tut cannot ask for every card: its waste cards cannot pair, so it could hardly ever be won.")
	case solitaire.NoStockToRedeal:
		return T("This game has no stock to redeal.")
	case solitaire.RedealsMustEnd:
		return T("Apophis cannot have unlimited redeals, since each one reorders the stock.")
	case solitaire.CoverIsFaceDown:
		return T("Thirteen cannot have the cover rule, since the card beneath is face down.")
	default:
		return ""
	}
}
