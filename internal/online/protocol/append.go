package protocol

import (
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/jsonwrite"
)

// AppendJSON writes what encoding/json would. It leaves to that only the fields that an ordinary move does not send.
func (n *News) AppendJSON(b []byte) []byte {
	b = jsonwrite.Word(append(b, `{"news":`...), string(n.Topic))
	b = jsonwrite.Word(append(b, `,"table":`...), string(n.Table))
	b = jsonwrite.Word(append(b, `,"phase":`...), string(n.Phase))
	b = jsonwrite.Seat(append(b, `,"you":`...), n.Own())
	if len(n.Seats) > 0 {
		b = appendField(b, "seats", n.Seats)
	}
	if n.Terms != nil {
		terms := rules.Encode(n.Terms)
		b = append(append(b, ','), terms[1:len(terms)-1]...)
	}
	b = n.appendGame(b)
	if n.TimeLeft != nil {
		b = appendField(b, "timeLeft", n.TimeLeft)
	}
	if n.HeldUp {
		b = appendField(b, "heldUp", true)
	}
	if n.Claim != nil {
		b = appendField(b, "claim", n.Claim)
	}
	if n.Next != "" {
		b = appendField(b, "next", n.Next)
	}
	return append(b, '}')
}

func (n *News) appendGame(b []byte) []byte {
	b = jsonwrite.Int(append(b, `,"n":`...), n.N)
	b = jsonwrite.List(append(b, `,"moves":`...), n.Moves, jsonwrite.Word)
	if len(n.Events) > 0 {
		b = jsonwrite.List(append(b, `,"events":`...), n.Events, appendEvents)
	}
	if n.From != nil {
		b = n.From.AppendJSON(append(b, `,"from":`...))
	}
	if n.Position != nil {
		b = n.Position.AppendJSON(append(b, `,"position":`...))
	}
	if n.Cards != nil {
		b = appendField(b, "position", n.Cards)
	}
	if n.Record != nil {
		b = appendField(b, "record", n.Record)
	}
	if n.Race != nil {
		b = appendField(b, "race", n.Race)
	}
	if n.Progress != nil {
		b = appendField(b, "progress", n.Progress)
	}
	return b
}

func appendEvents(b []byte, events []flaming.Event) []byte {
	return jsonwrite.List(b, events, func(b []byte, e flaming.Event) []byte { return e.AppendJSON(b) })
}

func appendField[T any](b []byte, name string, value T) []byte {
	b = jsonwrite.Word(append(b, ','), name)
	return append(append(b, ':'), rules.Encode(value)...)
}
