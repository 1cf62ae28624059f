package match

import (
	"encoding/json"
	"slices"

	"pyramids/internal/fault"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// View is all that one seat knows of a game as it stands. It has either Cards or Tiles.
type View struct {
	Played int       `json:"played"` // moves
	Cards  *CardView `json:"cards,omitempty"`
	Tiles  *TileView `json:"tiles,omitempty"`
}

// CardView is a solitaire without its face-down cards.
type CardView struct {
	solitaire.View
	Options   solitaire.Options `json:"rules"`
	Moves     []solitaire.Move  `json:"legal"`
	StockMove solitaire.Move    `json:"stockMove"` // what touching the stock asks for
	Redealt   int               `json:"redealt"`
	Won       bool              `json:"won"`
	// Bronze is true while the pyramid is gone and the game goes on.
	Bronze bool `json:"bronze"`
	Helped bool `json:"helped"`
}

// TileView is a tile game without the tiles that are hidden from its Seat.
type TileView struct {
	flaming.View
	TileTable
}

// TileTable is who plays a tile game, and how.
type TileTable struct {
	// Players have their stored names, which text.Players makes fit to show.
	Players []rules.Player `json:"players"`
	Short   bool           `json:"short,omitempty"`
	// OpenHands is every seat's hand, if hands are open.
	OpenHands [][]flaming.Tile `json:"openHands,omitempty"`
}

// Events is what one move did, as one seat saw it.
type Events struct {
	Cards []solitaire.Event `json:"cards,omitempty"`
	Tiles []flaming.Event   `json:"tiles,omitempty"`
}

// Objection is what the rules have against a move. It is zero if the move is allowed.
type Objection struct {
	Cards solitaire.Reason `json:"cards,omitempty"`
	Card  solitaire.Card   `json:"card,omitempty"` // the one at fault
	Tiles flaming.Reason   `json:"tiles,omitempty"`
}

// Seat is whose view it is, or rules.NoSeat for a watcher's.
func (v View) Seat() rules.Seat {
	if v.Tiles != nil {
		return v.Tiles.Seat
	}
	return 0
}

// Actor is the seat that must move now.
func (v View) Actor() rules.Seat {
	if v.Tiles != nil {
		return v.Tiles.Actor()
	}
	return 0
}

// Won reports whether the game is over.
func (v View) Won() bool {
	if v.Tiles != nil {
		return v.Tiles.Winner() != rules.NoSeat
	}
	return v.Cards.Won
}

var errNoView = fault.New("the position is not a possible one")

func (v *View) UnmarshalJSON(data []byte) error {
	type fields View
	if err := json.Unmarshal(data, (*fields)(v)); err != nil {
		return err
	}
	switch {
	case v.Played < 0 || v.Played > rules.MaxMoves || (v.Cards == nil) == (v.Tiles == nil):
		return errNoView
	case v.Cards != nil:
		return v.Cards.check()
	default:
		return nil
	}
}

func (v *CardView) check() error {
	if err := v.Check(); err != nil {
		return err
	}
	if v.Options.Variant != v.Layout.Variant {
		return errNoView
	}
	return v.Options.Check()
}

type writtenTileView struct {
	Position *flaming.View `json:"position"`
	TileTable
}

func (v TileView) MarshalJSON() ([]byte, error) {
	return json.Marshal(writtenTileView{&v.View, v.TileTable})
}

func (v *TileView) UnmarshalJSON(data []byte) error {
	var written writtenTileView
	if err := json.Unmarshal(data, &written); err != nil {
		return err
	}
	if written.Position == nil {
		return errNoView
	}
	count := written.Position.Options().Players
	unfit := func(hand []flaming.Tile) bool {
		return len(hand) > flaming.HandSize || slices.Contains(hand, flaming.NoTile)
	}
	open := written.OpenHands
	if len(written.Players) != count || open != nil && len(open) != count || slices.ContainsFunc(open, unfit) {
		return errNoView
	}
	written.Players = Named(written.Players, count)
	*v = TileView{*written.Position, written.TileTable}
	return nil
}

func (e *Events) UnmarshalJSON(data []byte) error {
	type fields Events
	err := json.Unmarshal(data, (*fields)(e))
	for _, event := range e.Cards {
		if err == nil {
			err = event.Check()
		}
	}
	return err
}
