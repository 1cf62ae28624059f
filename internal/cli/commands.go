//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
)

const usage = `Pyramids: Pyramid Solitaire and Flaming Pyramids.

Opening the window:
  pyramids                  the menu
  pyramids play solitaire   [--deal N] [RULES]
  pyramids play flaming     [--deal N] [--seats human,master,...] [--fire-die] [--curse=false]
  pyramids open FILE        [RULES] a record, a code, a deck or a deal number, ready to play
  pyramids continue         the latest unfinished game
  pyramids join LINK        a friend's table

Without a window (input is FILE, or standard input):
  pyramids deal N           the deck of solitaire deal N
  pyramids replay [FILE]    each record's final position, as JSON
  pyramids solve [FILE]     [RULES] [--shortest]
                            whether each deck or deal number can be won, and how
  pyramids suggest [FILE]   [--level LEVEL] [RULES]
                            the move to make next in each record, deck or deal number, or none
  pyramids analyse [FILE]   each tile-game record's legal moves, best first, with cost and chance of winning
  pyramids arena            --seats master,adept,... --games N [--deal FIRST] [--fire-die] [--curse=false] [--longest]
                            each level's win rate and time a move, with seats rotating
  pyramids puzzles          [--date YYYY-MM-DD]
                            each level of the journey, or that date's tile puzzle, with a solution
  pyramids backup [FILE]    everything stored, to FILE or standard output
  pyramids restore [FILE]   merges a backup into what is stored
  pyramids serve            [--listen 127.0.0.1:8080] [--data DIR | --database URL] [--trust-proxy] [--metrics ADDRESS] [--limits=false]
                            a server for playing with friends, until it is interrupted
  pyramids backup-server FILE [--data DIR]
                            copies a server's SQLite database to a new file, even while it is serving
  pyramids move-server      --database URL [--data DIR]
                            copies a stopped server's tables from SQLite to PostgreSQL
  pyramids version
  pyramids help

open, solve and suggest also take a deck or a deal number in place of FILE.

A seat is human or a LEVEL. From the weakest: novice, adept, builder, architect, vizier, master.

RULES of a solitaire (one that is left out has the variant's default, and a record keeps its own):
  --variant classic|arcade|thirteen|triangle|tut|apophis|giza|pharaohs
  --win all|pyramid         what must be cleared; classic and relaxed mean the same
  --redeals 0-3|unlimited
  --cover                   a card may pair with the only card that still lies on it
`

// Run carries out a command line and returns the exit status.
func (p Program) Run(args []string) int {
	err := p.dispatch(args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(p.Out, usage)
	}
	if err == nil {
		return 0
	}
	_, _ = fmt.Fprintln(p.Err, "pyramids:", err)
	if errors.As(err, new(wrongCall)) {
		_, _ = fmt.Fprint(p.Err, "\n", usage)
		return 2
	}
	return 1
}

var commands = map[string]func(Program, []string) error{
	"play": Program.play, "open": Program.open, "continue": Program.continueLatest, "join": Program.join,
	"deal": Program.deal, "replay": Program.replay, "solve": Program.solve, "suggest": Program.suggest,
	"analyse": Program.analyse, "arena": Program.arena, "puzzles": Program.puzzles,
	"backup": Program.backup, "restore": Program.restore,
	"serve": Program.serve, "backup-server": Program.backupServer, "move-server": Program.moveServer,
	"version": Program.version, "--version": Program.version,
	"help": Program.help, "--help": Program.help, "-help": Program.help, "-h": Program.help,
}

func (p Program) dispatch(args []string) error {
	if len(args) == 0 {
		return p.Window(Launch{})
	}
	command, found := commands[strings.ToLower(args[0])]
	if !found {
		return wrongCallf("there is no command %q", args[0])
	}
	return command(p, args[1:])
}

func (p Program) version(args []string) error {
	if _, err := parse(newFlags(), args, 0); err != nil {
		return err
	}
	return p.answer("pyramids " + Version())
}

func (Program) help([]string) error { return flag.ErrHelp }
