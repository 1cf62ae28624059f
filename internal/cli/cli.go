// Package cli reads the command line, and runs the commands that need no window.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
)

const usage = `Pyramids: Pyramid Solitaire and Flaming Pyramids.

Opening the window:
  pyramids                  the menu
  pyramids play solitaire   [--deal N] [--win all|pyramid] [--redeals 0-3]
  pyramids play flaming     [--deal N] [--seats human,master,...] [--fire-die] [--curse=false]
  pyramids open FILE        a record, ready to play on
  pyramids continue         the latest unfinished game

Without a window (input is FILE, or standard input):
  pyramids deal N           the deck of solitaire deal N
  pyramids replay [FILE]    each record's final position, as JSON
  pyramids solve [FILE]     [--win all|pyramid] [--redeals 0-3]
                            whether each deck or deal number can be won, and how
  pyramids suggest [FILE]   [--level novice|adept|master]
                            the move to make next in each record, or none
  pyramids arena            --seats master,adept,... --games N [--deal FIRST] [--fire-die] [--curse=false]
                            each level's win rate and time a move, with seats rotating
  pyramids backup [FILE]    everything stored, to FILE or standard output
  pyramids restore [FILE]   merges a backup into what is stored
  pyramids version
  pyramids help
`

// Program is one run of the command, with its connections to the outside.
type Program struct {
	In       io.Reader
	Out, Err io.Writer
	// Window runs the game until the player closes it.
	Window func(Launch) error
}

// wrongCall is a mistake in the arguments, as opposed to one in the input.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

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

func (p Program) dispatch(args []string) error {
	if len(args) == 0 {
		return p.Window(Launch{})
	}
	switch command, rest := args[0], args[1:]; command {
	case "play":
		return p.play(rest)
	case "open":
		return p.open(rest)
	case "continue":
		return p.continueLatest(rest)
	case "deal":
		return p.deal(rest)
	case "replay":
		return p.replay(rest)
	case "solve":
		return p.solve(rest)
	case "suggest":
		return p.suggest(rest)
	case "arena":
		return p.arena(rest)
	case "backup":
		return p.backup(rest)
	case "restore":
		return p.restore(rest)
	case "version", "--version":
		if _, err := parse(newFlags(), rest, 0); err != nil {
			return err
		}
		return p.answer("pyramids " + Version())
	case "help", "--help", "-help", "-h":
		return flag.ErrHelp
	default:
		return wrongCallf("there is no command %q", command)
	}
}

func (p Program) answer(line string) error {
	_, err := io.WriteString(p.Out, line+"\n")
	return err
}

// read hands over the named file, or standard input, and puts the name on any error.
func (p Program) read(files []string, use func(io.Reader) error) error {
	if len(files) == 0 || files[0] == "-" {
		return use(p.In)
	}
	file, err := os.Open(files[0])
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if err := use(file); err != nil {
		return fmt.Errorf("%s: %w", files[0], err)
	}
	return nil
}

// version is set by the linker in packaged builds.
var version string

// Version names the commit that this program was built from.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return "(development build)"
}
