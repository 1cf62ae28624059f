package main

import (
	"errors"
	"fmt"
	"slices"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// blunders is the moves that must take at least four tiles more than Master's, if the game hangs in the balance.
func blunders(s flaming.State, masters flaming.Move) []flaming.Move {
	view := actorView(s)
	cost := bot.LeastCost(view, masters)
	dear := slices.DeleteFunc(view.Moves(), func(m flaming.Move) bool { return bot.LeastCost(view, m).Tiles < cost.Tiles+4 })
	if cost.Roll || len(dear) == 0 {
		return nil
	}
	chance := bot.Chance(actorView(s), masters)
	if chance < 0.2 || chance > 0.8 {
		return nil
	}
	return dear
}

// plantedGame is between Masters, but for one blunder at the first opening after a random move. Its ID is that
// move's index, or empty if there was no opening.
func plantedGame(deal int) *flaming.Game {
	game := flaming.NewGame(rules.Deal(deal), measuredTable(deal))
	random := rules.Random(deal)
	earliest := random.Below(50)
	for game.Now().Winner() == rules.NoSeat && len(game.Played()) < longestMeasured {
		move := bot.Choose(actorView(game.Now()), rules.Master)
		if len(game.Played()) >= earliest && game.ID == "" {
			dear := blunders(game.Now(), move)
			if len(dear) > 0 {
				move = dear[random.Below(len(dear))]
				game.ID = fmt.Sprint(len(game.Played()))
			}
		}
		playMove(game, move)
	}
	return game
}

func (s sample) planted(deal int) *flaming.Game {
	return s.kept(fmt.Sprint("planted-", deal), func() *flaming.Game { return plantedGame(deal) })
}

func namedBlunders(s sample) error {
	var planted, found, own, accused int
	for deal := s.firstDeal; deal < s.firstDeal+s.games; deal++ {
		game := s.planted(deal)
		var index int
		_, err := fmt.Sscan(game.ID, &index)
		if err != nil {
			continue
		}
		// Master's own moves are counted at another seat, where no blunder uses up one of the three places.
		culprit := game.After(index).Actor()
		innocent := (culprit + 1) % rules.Seat(game.Options.Players)
		r := bot.NewReview(game, []rules.Seat{culprit, innocent})
		for !r.Step() {
		}
		planted++
		if slices.ContainsFunc(r.TurningPoints(culprit), func(p bot.TurningPoint) bool { return p.Index == index && !p.Luck }) {
			found++
		}
		for _, p := range r.TurningPoints(innocent) {
			if !p.Luck {
				accused++
			}
		}
		for i := range game.Played() {
			if game.After(i).Actor() == innocent {
				own++
			}
		}
	}
	if planted == 0 {
		return errors.New("no game had a place for a blunder")
	}
	fmt.Printf("named %d of %d planted blunders (%.1f%%)\n", found, planted, 100*float64(found)/float64(planted))
	fmt.Printf("named %d of %d moves of Master's own (%.1f%%)\n", accused, own, 100*float64(accused)/float64(own))
	if 100*found < 85*planted || 100*accused > 3*own {
		return errors.New("wanted at least 85% and at most 3%")
	}
	return nil
}
