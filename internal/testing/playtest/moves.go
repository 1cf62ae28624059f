package playtest

import (
	"slices"
	"strings"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/ceremony"
	"pyramids/scenes/play"
	"pyramids/scenes/tiles/tileboard"
)

// Open goes to a record's game.
func (p *Player) Open(record string) {
	p.Menu.Open(must(match.Read(strings.NewReader(record))))
	p.Wait(0.3)
}

// game is the whole of the one on top of the stage, or beneath its ceremony.
func (p *Player) game() match.Match {
	if p.Elsewhere != nil {
		return p.Elsewhere
	}
	open := p.Stage.Scenes()
	if _, ended := p.Stage.Top().(*ceremony.Scene); ended {
		open = open[:len(open)-1]
	}
	return local.Unveil(open[len(open)-1].(*play.Screen).Seat())
}

// Cards is the solitaire on top of the stage.
func (p *Player) Cards() *solitaire.Game {
	p.Until("a table", func() bool {
		_, isTable := p.Stage.Top().(*play.Screen)
		return isTable && p.Stage.Top().Core().Arrived()
	})
	return p.game().(match.Cards).Game
}

// Tiles is the tile game on top of the stage.
func (p *Player) Tiles() *flaming.Game { return p.game().(match.Tiles).Game }

// join puts one piece with another: by dragging and by two taps in turn, so that a game tries both.
func (p *Player) join(piece, target string, turn int) {
	if (p.Means == Mouse || p.Means == Touch) && turn%2 == 0 {
		p.Drag(piece, target)
	} else {
		p.Tap(piece, target)
	}
}

// PlayCards makes solitaire moves, written as in a record.
func (p *Player) PlayCards(moves string) {
	for i, written := range strings.Fields(moves) {
		switch m := must(solitaire.ParseMove(written)); {
		case m.Action != solitaire.Remove:
			p.Tap("Stock")
		case m.Low == solitaire.NoCard:
			p.Tap(text.Card(m.High))
		default:
			p.join(text.Card(m.Low), text.Card(m.High), i)
		}
	}
}

// PlayFirstMoves always makes the solitaire's first legal move, until something is so.
func (p *Player) PlayFirstMoves(done func(solitaire.State) bool) {
	for game := p.Cards(); !done(game.Now()); {
		p.PlayCards(game.Now().Moves()[0].String())
	}
}

const ready = "I'm ready"

// PlayTile makes a move in the tile game, once it can be made, and takes the machine if it is handed over.
func (p *Player) PlayTile(m flaming.Move) {
	target := tileboard.SpotName(m.Cell)
	if m.Fall != 0 {
		target = "Fall " + m.Fall.String()
	}
	if p.Await(target, ready) == ready {
		p.Tap(ready)
	}
	if m.Fall != 0 {
		p.Tap(target)
		return
	}
	p.Wait(0.6) // for the view to stop moving
	p.join(text.Tile(m.Tile), target, len(p.Tiles().Played()))
}

// PlayTiles makes moves in the tile game, written as in a record.
func (p *Player) PlayTiles(moves string) {
	for written := range strings.FieldsSeq(moves) {
		p.PlayTile(must(flaming.ParseMove(written)))
	}
}

// Careful is the move whose preview looks best, as a person might choose it.
func Careful(s flaming.State) flaming.Move {
	view := s.View(s.Actor())
	cost := func(m flaming.Move) int {
		events, _ := view.Preview(m)
		return 1000*len(events) - m.Tile.Weight()
	}
	return slices.MinFunc(s.Moves(), func(a, b flaming.Move) int { return cost(a) - cost(b) })
}

// FinishTiles plays the tile game carefully to its end.
func (p *Player) FinishTiles() {
	for game := p.Tiles(); game.Now().Winner() == rules.NoSeat; {
		if len(game.Seats) > 0 && game.Seats[game.Now().Actor()].Level != rules.Human {
			moves := len(game.Played())
			p.Until("a computer's move", func() bool { return len(game.Played()) > moves })
		} else {
			p.PlayTile(Careful(game.Now()))
		}
	}
}
