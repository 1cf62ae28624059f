package main

import (
	"fmt"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

type fifths [5]struct{ moves, chance, wins float64 }

func (f *fifths) add(chance float64, won bool) {
	fifth := &f[min(int(chance*5), 4)]
	fifth.moves++
	fifth.chance += chance
	if won {
		fifth.wins++
	}
}

func (f *fifths) String() (text string) {
	for _, fifth := range f {
		text += fmt.Sprintf(" | %5.0f moves, said %4.1f won %4.1f", fifth.moves, 100*fifth.chance/fifth.moves, 100*fifth.wins/fifth.moves)
	}
	return text
}

func calibration(s sample) error {
	const sampleOdds = 8
	var all, duels, crowds fifths
	for n, level := range rules.Computers() {
		var own fifths
		for i := range s.games {
			deal := s.firstDeal + n*s.games + i
			game := s.kept(fmt.Sprint(level, "-", deal), func() *flaming.Game {
				return playOn(flaming.NewGame(rules.Deal(deal), measuredTable(deal)), level)
			})
			if game.Now().Winner() == rules.NoSeat {
				fmt.Printf("%v did not finish deal %d\n", level, deal)
				continue
			}
			table := &crowds
			if game.Options.Players == 2 {
				table = &duels
			}
			random := rules.Random(deal)
			for index, move := range game.Played() {
				if random.Below(sampleOdds) > 0 {
					continue
				}
				before := game.After(index)
				chance := bot.Chance(actorView(before), move)
				for _, f := range []*fifths{&all, &own, table} {
					f.add(chance, game.Now().Winner() == before.Actor())
				}
			}
		}
		fmt.Printf("%-9v%v\n", level, &own)
	}
	fmt.Printf("duels    %v\n", &duels)
	fmt.Printf("crowds   %v\n", &crowds)
	fmt.Printf("all      %v\n", &all)
	for i, fifth := range all {
		gap := (fifth.chance - fifth.wins) / fifth.moves
		if fifth.moves < 200 || gap < -0.07 || gap > 0.07 {
			return fmt.Errorf("fifth %d has %.0f moves, and is %.1f points out", i+1, fifth.moves, 100*gap)
		}
	}
	return nil
}
