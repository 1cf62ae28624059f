package main

import (
	"iter"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// mostTurns ends a game that drags on.
const mostTurns = 120

// position is the start of a turn in a game between Adepts.
type position struct {
	deal  rules.Deal
	turn  int
	state flaming.State
}

// gameOf gives every third deal three players, and makes every second one a short game, whose ending has a small board.
func gameOf(deal rules.Deal) *flaming.Game {
	options := flaming.DefaultOptions()
	if deal%3 == 0 {
		options.Players = 3
	}
	if deal%2 == 1 {
		return flaming.NewGame(deal, options)
	}
	return must(flaming.Open(flaming.ShortGame(deal, options)))
}

// positions plays a deal through.
func positions(deal rules.Deal) iter.Seq[position] {
	return func(yield func(position) bool) {
		state := gameOf(deal).Now()
		for turn := 0; turn < mostTurns && state.Winner() == rules.NoSeat; turn++ {
			if !yield(position{deal, turn, state}) {
				return
			}
			for moving := true; moving; moving = state.IsFalling() {
				state, _ = apply(state, bot.Choose(state.View(state.Actor()), rules.Adept))
			}
		}
	}
}

func apply(state flaming.State, move flaming.Move) (flaming.State, []flaming.Event) {
	next, events, err := state.Apply(move)
	return must(next, err), events
}

func (p position) view() *flaming.View { return new(p.state.View(p.state.Turn())) }

// size is how many tiles are on the board.
func (p position) size() (tiles int) {
	for range p.view().Board().All {
		tiles++
	}
	return tiles
}

// record lays the position out, with the player in seat 0 and the ground row starting at 0,0.
func (p position) record() rules.Record {
	start := struct {
		Board map[flaming.Cell]flaming.Tile `json:"board"`
		Hands [][]string                    `json:"hands"`
		Piles [][]string                    `json:"piles"`
		Turn  int                           `json:"turn"`
	}{Board: map[flaming.Cell]flaming.Tile{}}
	var dealt struct{ Hands, Piles [][]string }
	check(rules.Decode(rules.Encode(p.state), &dealt))
	for i := range dealt.Hands {
		seat := (int(p.state.Turn()) + i) % len(dealt.Hands)
		start.Hands = append(start.Hands, dealt.Hands[seat])
		start.Piles = append(start.Piles, dealt.Piles[seat])
	}
	view, left := p.view(), 0
	for placed := range view.Board().All {
		if placed.Cell.Row == 0 {
			left = placed.Cell.X
			break
		}
	}
	for placed := range view.Board().All {
		start.Board[flaming.Cell{Row: placed.Cell.Row, X: placed.Cell.X - left}] = placed.Tile
	}
	return rules.Record{
		Format: rules.Format, Game: rules.Flaming, Rules: rules.Encode(view.Options()), Start: rules.Encode(start),
		Moves: []string{}, Notes: rules.Notes{OpenHands: true},
	}
}
