package protocol

import (
	"encoding/json"

	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Rules is those of either game. The other game's are zero.
type Rules struct {
	Tiles flaming.Options
	Cards solitaire.Options
}

func (r Rules) MarshalJSON() ([]byte, error) {
	if r.Cards != (solitaire.Options{}) {
		return r.Cards.Written(), nil
	}
	return json.Marshal(r.Tiles)
}

// UnmarshalJSON knows the tile game's by their count of players.
func (r *Rules) UnmarshalJSON(written []byte) (err error) {
	*r = Rules{}
	if err := json.Unmarshal(written, &r.Tiles); err != nil || r.Tiles.Players != 0 {
		return err
	}
	r.Cards, err = solitaire.ReadRules(written)
	return err
}
