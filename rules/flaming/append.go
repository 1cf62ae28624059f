package flaming

import (
	"strconv"

	"pyramids/rules"
	"pyramids/rules/jsonwrite"
)

// A server writes a view and its events for every seat after every move, which reflection would make most of its work.

var quotedTiles = func() (quoted [TileCount + 1]string) {
	quoted[NoTile] = "null"
	for _, t := range AllTiles() {
		quoted[t] = `"` + t.String() + `"`
	}
	return quoted
}()

// AppendJSON writes what UnmarshalJSON reads.
func (v *View) AppendJSON(b []byte) []byte {
	s := &v.known
	b = appendBoard(append(b, `{"board":`...), &s.board)
	b = s.appendHoldings(append(b, `,"hands":`...), s.holdings.hand)
	b = s.appendHoldings(append(b, `,"piles":`...), s.holdings.pile)
	b = jsonwrite.Seat(append(b, `,"turn":`...), s.Turn())
	b = jsonwrite.Seat(append(b, `,"actor":`...), s.Actor())
	b = append(b, `,"falling":`...)
	if placed, falling := s.Falling(); falling {
		b = appendCell(b, placed.Cell)
	} else {
		b = append(b, "null"...)
	}
	b = jsonwrite.Seat(append(b, `,"winner":`...), s.Winner())
	b = jsonwrite.List(append(b, `,"legal":`...), v.Moves(), appendMove)
	b = jsonwrite.Seat(append(b, `,"seat":`...), v.Seat)
	b = jsonwrite.Int(append(b, `,"rules":{"players":`...), int(s.players))
	b = strconv.AppendBool(append(b, `,"curse":`...), s.curse)
	b = strconv.AppendBool(append(b, `,"fireDie":`...), s.fireDie)
	b = jsonwrite.Int(append(b, `},"turns":`...), v.Turns())
	b = jsonwrite.List(append(b, `,"gone":`...), s.gone.list(), appendTile)
	b = jsonwrite.List(append(b, `,"smoking":`...), s.smoking.list(), appendTile)
	b = jsonwrite.List(append(b, `,"shown":`...), v.appendShown(make([]Tile, 0, HandSize)), appendTile)
	return append(b, '}')
}

func (v *View) appendShown(shown []Tile) []Tile {
	if v.Seat == rules.NoSeat {
		return shown
	}
	for _, t := range v.known.holdings.hand(v.Seat) {
		if v.known.seen.Has(t) {
			shown = append(shown, t)
		}
	}
	return shown
}

func (s *State) appendHoldings(b []byte, of func(rules.Seat) []Tile) []byte {
	b = append(b, '[')
	for seat := range rules.Seat(s.players) {
		if seat > 0 {
			b = append(b, ',')
		}
		b = jsonwrite.List(b, of(seat), appendTile)
	}
	return append(b, ']')
}

func appendBoard(b []byte, board *Board) []byte {
	b = append(b, '{')
	for i, key := range board.keys[:board.count] {
		if i > 0 {
			b = append(b, ',')
		}
		b = append(appendCell(b, key.cell()), ':')
		b = appendTile(b, board.tiles[i])
	}
	return append(b, '}')
}

// AppendJSON writes only the fields that the event's kind gives a meaning.
func (e Event) AppendJSON(b []byte) []byte {
	b = jsonwrite.Word(append(b, `{"kind":`...), kindNames[e.Kind])
	b = jsonwrite.Int(append(b, `,"seat":`...), int(e.Seat))
	if e.Subject.Tile != NoTile {
		b = appendTile(append(b, `,"tile":`...), e.Subject.Tile)
	}
	if e.Kind < Drew {
		b = appendCell(append(b, `,"cell":`...), e.Subject.Cell)
	}
	if e.Kind == Fell {
		b = appendCell(append(b, `,"from":`...), e.From)
	}
	if e.Kind == Played || e.Kind == Fell || e.Kind == Collapsed {
		b = jsonwrite.Word(append(b, `,"footing":`...), footingNames[e.Footing])
	}
	if e.Kind == Rolled {
		b = jsonwrite.Word(append(b, `,"face":`...), e.Face.String())
	}
	if len(e.Taken) > 0 {
		b = jsonwrite.List(append(b, `,"taken":`...), e.Taken, appendPlaced)
	}
	if len(e.Gone) > 0 {
		b = jsonwrite.List(append(b, `,"gone":`...), e.Gone, appendPlaced)
	}
	if len(e.Reach) > 0 {
		b = jsonwrite.List(append(b, `,"reach":`...), e.Reach, jsonwrite.Int)
	}
	return append(b, '}')
}

func appendTile(b []byte, t Tile) []byte { return append(b, quotedTiles[t]...) }
func appendCell(b []byte, c Cell) []byte { return append(appendRowAndX(append(b, '"'), c), '"') }

func appendRowAndX(b []byte, c Cell) []byte {
	b = append(jsonwrite.Int(b, c.Row), ',')
	return jsonwrite.Int(b, c.X)
}

func appendPlaced(b []byte, p Placed) []byte {
	b = appendTile(append(b, `{"tile":`...), p.Tile)
	b = appendCell(append(b, `,"cell":`...), p.Cell)
	return append(b, '}')
}

func appendMove(b []byte, m Move) []byte {
	if m.Fall != 0 {
		return jsonwrite.Word(b, m.Fall.String())
	}
	b = appendTile(b, m.Tile)
	b[len(b)-1] = '@' // in place of the closing quote
	return append(appendRowAndX(b, m.Cell), '"')
}
