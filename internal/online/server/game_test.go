package server

import (
	"encoding/json"
	"slices"
	"testing"

	"pyramids/internal/online/protocol"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

func TestEachIsToldOfAWholeGameJustWhatTheyCanKnow(t *testing.T) {
	inWorld(t, func(w *world) {
		code, people := w.game("human adept human", 0)
		watcher := w.entering("w", at(code, protocol.Watch))
		w.finish(people...)
		record := watcher.news().Record
		game, err := flaming.Open(*record)
		w.must(err)
		w.check(record.Deal == 0 && game.Now().Winner() != rules.NoSeat && game.Seats[2].Name == "p1", record)
		for seat, g := range map[rules.Seat]*guest{0: people[0], 2: people[1], rules.NoSeat: watcher} {
			var moves []string
			for _, message := range g.messages() {
				var news protocol.News
				w.must(json.Unmarshal(message, &news))
				if news.Position == nil {
					continue
				}
				moves = append(moves, news.Moves...)
				w.check(len(moves) == news.N && (news.Record != nil) == (news.Phase == protocol.Over), string(message))
				w.check(slices.Equal(rules.Encode(news.Position), rules.Encode(game.After(news.N).View(seat))), string(message))
				for i, events := range news.Events {
					seen := flaming.Seen(game.Events(news.N-len(news.Events)+i), seat)
					w.check(slices.Equal(rules.Encode(events), rules.Encode(seen)), string(message))
				}
			}
			w.check(slices.Equal(moves, record.Moves), moves)
		}
		rolls := 0
		for i := range game.Played() {
			rolls += len(slices.DeleteFunc(game.Events(i), func(e flaming.Event) bool { return e.Kind != flaming.Rolled }))
		}
		w.check(rolls == len(record.Dice), "some rolls came from a deal")
		w.restart(0)
		again := w.entering("w", at(code, protocol.Watch)).news()
		w.check(slices.Equal(rules.Encode(again.Record), rules.Encode(record)), "the stored game differs")
	})
}

func TestNoTwoTablesAreDealtAlike(t *testing.T) {
	inWorld(t, func(w *world) {
		hands := map[string]bool{}
		for range 3 {
			_, p := w.game("human human", 0)
			hands[string(rules.Encode(p[0].news().Position.Hand(0)))] = true
		}
		w.check(len(hands) > 1, hands)
	})
}
