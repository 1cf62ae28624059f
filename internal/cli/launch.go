package cli

import (
	"flag"
	"io"
	"strings"

	"pyramids/internal/match"
	"pyramids/internal/online/protocol"
	"pyramids/internal/share"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// Launch is what the window opens on. With nothing set, that is the menu.
type Launch struct {
	// Game is a game to play on.
	Game match.Game
	// Dealt is true if Game is new, and not a record from outside.
	Dealt bool
	// Continue asks for the latest unfinished game.
	Continue bool
	// Invitation is the link or the code of a table to join, or of a challenge.
	Invitation string
	// Solitaire asks for a deal of the window's choosing, under these options.
	Solitaire *solitaire.Options
}

func (p Program) play(args []string) error {
	if len(args) == 0 {
		return wrongCallf("play what? Say solitaire or flaming")
	}
	var deal rules.Deal
	flags := newFlags()
	dealFlag(flags, &deal)
	switch strings.ToLower(args[0]) {
	case string(rules.Solitaire):
		o, _, err := parseSolitaire(flags, args[1:], 0)
		if err != nil {
			return err
		}
		if deal == 0 {
			return p.Window(Launch{Solitaire: &o})
		}
		return p.Window(Launch{Game: solitaire.NewGame(deal, o), Dealt: true})
	case string(rules.Flaming):
		deal = match.RandomDeal()
		o, seats, err := parseFlaming(flags, args[1:])
		if err != nil {
			return err
		}
		game := flaming.NewGame(deal, o)
		game.Seats = seats
		return p.Window(Launch{Game: game, Dealt: true})
	case "--help", "-h":
		return flag.ErrHelp
	default:
		return wrongCallf("there is no game %q: say solitaire or flaming", args[0])
	}
}

func (p Program) open(args []string) error {
	o, sources, err := parseSource(newFlags(), args)
	if err != nil {
		return err
	}
	if len(sources) == 0 {
		return wrongCallf("open needs the name of a file, a deck or a deal number")
	}
	var launch Launch
	err = p.readTyped(sources, func(r io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(r, rules.MaxRecordBytes+1))
		if err != nil {
			return err
		}
		if challenge, found, err := share.FindChallenge(data); found {
			launch.Invitation = challenge.Code()
			return err
		}
		launch.Game, err = share.Parse(data, o)
		return err
	})
	if err != nil {
		return err
	}
	return p.Window(launch)
}

func (p Program) continueLatest(args []string) error {
	if _, err := parse(newFlags(), args, 0); err != nil {
		return err
	}
	return p.Window(Launch{Continue: true})
}

func (p Program) join(args []string) error {
	links, err := parse(newFlags(), args, 1)
	if err != nil {
		return err
	}
	if len(links) == 0 {
		return wrongCallf("join needs a table's link")
	}
	way, err := protocol.ParseWay(links[0])
	if err != nil {
		return err
	}
	return p.Window(Launch{Invitation: way.Link()})
}
