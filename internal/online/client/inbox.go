package client

import "pyramids/internal/online/protocol"

// inbox is what a socket has received since the last Tick.
type inbox struct {
	messages [][]byte
	bytes    int
	dead     bool
}

// add reports false, and ends the connection, once a server has sent far more than play could need.
func (in *inbox) add(message []byte) bool {
	const overhead = 64 // so that empty messages count too
	in.bytes += len(message) + overhead
	in.dead = in.dead || in.bytes > 2*protocol.LongestNews
	if !in.dead {
		in.messages = append(in.messages, message)
	}
	return !in.dead
}

func (in *inbox) take() (messages [][]byte, alive bool) {
	messages, in.messages, in.bytes = in.messages, nil, 0
	return messages, !in.dead
}
