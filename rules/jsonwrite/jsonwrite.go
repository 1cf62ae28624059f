// Package jsonwrite appends JSON to a buffer, for the few things that are written too often for reflection.
package jsonwrite

import (
	"strconv"

	"pyramids/rules"
)

func Int(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }

// Seat writes rules.NoSeat as null.
func Seat(b []byte, seat rules.Seat) []byte {
	if seat == rules.NoSeat {
		return append(b, "null"...)
	}
	return Int(b, int(seat))
}

// Word escapes nothing, so it is never for a player's text.
func Word(b []byte, word string) []byte {
	b = append(b, '"')
	b = append(b, word...)
	return append(b, '"')
}

// List writes nil as an empty list.
func List[T any](b []byte, items []T, write func([]byte, T) []byte) []byte {
	b = append(b, '[')
	for i, item := range items {
		if i > 0 {
			b = append(b, ',')
		}
		b = write(b, item)
	}
	return append(b, ']')
}
