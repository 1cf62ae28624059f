package flaming

import (
	"slices"
	"strings"

	"pyramids/internal/fault"
	"pyramids/rules"
)

// Face is an outcome of the fire die.
type Face uint8

const (
	Burnout Face = iota
	Blaze
	Explosion
	Smoke
)

// Die is the six sides of the fire die.
var Die = [6]Face{Burnout, Burnout, Blaze, Explosion, Smoke, Smoke}

var faceNames = []string{"burnout", "blaze", "explosion", "smoke"}

func (f Face) String() string { return faceNames[f] }

func (f Face) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

func (f *Face) UnmarshalText(text []byte) (err error) {
	*f, err = parseFace(string(text))
	return err
}

func parseFace(text string) (Face, error) {
	i := slices.Index(faceNames, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return 0, fault.New("%.20q is not a face of the fire die (%s)", text, strings.Join(faceNames, ", "))
	}
	return Face(i), nil
}

// dice is every roll of a game, fixed before it starts, so that undo cannot change one.
type dice struct {
	fixed []Face
	deal  rules.Deal
}

func (d *dice) roll(n int) Face {
	if n < len(d.fixed) {
		return d.fixed[n]
	}
	random := rules.Random(uint64(d.deal)<<32 | uint64(n+1))
	return Die[random.Below(len(Die))]
}

// Rolls is the faces that a legal move needs, each drawn by roll. It is for a game whose rolls are not fixed in advance.
func (s State) Rolls(m Move, roll func() Face) []Face {
	if !s.fireDie {
		return nil
	}
	s.dice, s.rolls = &dice{}, 0
	for {
		next, _, _ := s.Apply(m)
		if int(next.rolls) <= len(s.dice.fixed) {
			return s.dice.fixed
		}
		s.dice.fixed = append(s.dice.fixed, roll())
	}
}

// AddRolls fixes the next rolls of such a game, before the move that needs them is played.
func (g *Game) AddRolls(faces []Face) {
	dice := g.Now().dice
	dice.fixed = append(dice.fixed, faces...)
}
