package contacts

import (
	"errors"

	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
)

// Here stands for the window's own server, wherever guests reach it, so that its host has one key. No link can name it.
const Here protocol.Address = "here"

// Night is the server that a desktop window runs for the local network. It listens only between Start and Stop.
type Night interface {
	// Start lets only the holder of a key make tables. It keeps to the port of the last night, unless told to take a new one.
	Start(key string, newPort bool) error
	// Stop keeps the tables for the next Start.
	Stop()
	// Dial connects the host, without the network.
	Dial() client.Socket
	// Entrances is where guests can connect just now, from the one to tell them of.
	Entrances() []Entrance
	// Choose puts an entrance first, on later nights too.
	Choose(Entrance)
	// Visited reports whether another device has connected since Start or Choose.
	Visited() bool
}

// Entrance is a Night's address on one network.
type Entrance struct {
	Address protocol.Address
	// Network is the system's name for the interface.
	Network string
}

// These are the failures of Start that a player can mend.
var (
	ErrNoNetwork   = errors.New("this computer is on no network")
	ErrPortBusy    = errors.New("the port is in use")
	ErrOtherWindow = errors.New("another window is hosting")
)

// Host starts a night under this device's key for it.
func (b *Book) Host(night Night, newPort bool) error { return night.Start(b.key(Here), newPort) }

// StopHosting ends the night, and the session with it.
func (b *Book) StopHosting(night Night) {
	b.close(Here)
	night.Stop()
}
