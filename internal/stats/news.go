package stats

import "slices"

// News is what a solitaire's result has added to the statistics.
type News struct {
	FirstWin, FirstGold              bool // in its variant
	BestTime, FewestMoves, BestScore bool // under its rules
	Streak                           int  // if it was extended, and is now two or more
	BestStreak                       bool
}

// NewsOf compares the statistics with a game's result and without it. The results are oldest first.
func NewsOf(results []Result, gameID string) (news News) {
	i := slices.IndexFunc(results, func(r Result) bool { return r.GameID() == gameID })
	if i < 0 || results[i].Cards == nil || !results[i].Cards.Won || results[i].Borrowed {
		return news
	}
	r := results[i]
	before, after := Summarise(results[:i]), Summarise(results[:i+1])
	variant := find(before.ByVariant, Group{Kind: variantKind(r.Cards.Variant)})
	if r.Helped {
		return News{FirstWin: variant.Won+variant.Helped == 0}
	}
	news.FirstWin = variant.Won == 0
	news.FirstGold = r.Cards.Earned() == Gold && variant.Medals[Gold] == 0
	if kind := find(before.ByKind, groupOf(r)); kind.Won > 0 {
		news.BestTime = r.Cards.Seconds < kind.BestSeconds
		news.FewestMoves = r.Cards.Moves < kind.FewestMoves
		news.BestScore = kind.BestScore > 0 && r.Cards.Score > kind.BestScore
	}
	if after.Overall.Streak > 1 {
		news.Streak, news.BestStreak = after.Overall.Streak, after.Overall.BestStreak > before.Overall.BestStreak
	}
	return news
}
