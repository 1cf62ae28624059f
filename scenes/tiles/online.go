package tiles

import (
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
	"pyramids/internal/seat"
	"pyramids/scenes"
)

// OnlineExits is where an online table leads. At most one of them is called, once.
type OnlineExits struct {
	// Follow goes on to the table of a rematch.
	Follow func(next protocol.Code)
	// Reopen follows a refusal, a return to the lobby, or a change of seat.
	Reopen func()
}

// onlineExtras adds what only a game on a server has.
type onlineExtras struct {
	extras
	remote *client.Table
	seat   *seat.Remote
	exits  OnlineExits
	gone   bool
}

// Online is the screen for a game on a server, which must have started. Whoever opens it ticks its session, and closes the table.
func Online(stage *scenes.Stage, table *client.Table, exits OnlineExits) scenes.Scene {
	t := sit(stage, table.Seat())
	return t.screen.Contest(t, &onlineExtras{extras: extras{t}, remote: table, seat: table.Seat(), exits: exits})
}

func (o *onlineExtras) Update(float64) {
	switch news := o.remote.News(); {
	case o.gone:
	case o.remote.Refusal().Error != "" || o.remote.Seat() != o.seat:
		o.gone = true
		o.exits.Reopen()
	case news.Next != "" && news.You != nil:
		o.gone = true
		o.exits.Follow(news.Next)
	}
}
