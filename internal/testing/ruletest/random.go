package ruletest

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pyramids/rules"
)

// PlayRandomly checks each position of a random game, then that undo, redo and restart retrace it.
func PlayRandomly[S rules.State[S, M, E], M rules.Move, E any](
	t *testing.T, h *rules.History[S, M, E], random *rules.Random, check func(before S, move M, events []E),
) {
	t.Helper()
	states, events := []S{h.Now()}, [][]E{}
	for len(events) < 200 && len(h.Now().Moves()) > 0 {
		before, moves := h.Now(), h.Now().Moves()
		move := moves[random.Below(len(moves))]
		happened, err := h.Play(move)
		if err != nil {
			t.Fatalf("the listed move %v was refused: %v", move, err)
		}
		check(before, move, happened)
		states, events = append(states, h.Now()), append(events, happened)
	}
	for i := range slices.Backward(events) {
		if !h.Undo() || !reflect.DeepEqual(h.Now(), states[i]) {
			t.Fatalf("undo to move %d differs", i)
		}
	}
	if h.Undo() {
		t.Fatal("undid past the start")
	}
	for i, want := range events {
		if !h.Seek(i+1) || !reflect.DeepEqual(h.Events(i), want) || !reflect.DeepEqual(h.Now(), states[i+1]) {
			t.Fatalf("redo of move %d differs", i)
		}
	}
	if h.Seek(0); !reflect.DeepEqual(h.Now(), states[0]) {
		t.Fatal("restart differs")
	}
	h.Seek(len(events) - random.Below(3))
}

// CheckRecord fails unless a record replays to the position.
func CheckRecord(t *testing.T, record rules.Record, now json.Marshaler) {
	t.Helper()
	if got, err := Replay(rules.Encode(record)); err != nil || !bytes.Equal(got, rules.Encode(now)) {
		t.Fatalf("the record replays to %s, %v", got, err)
	}
}
