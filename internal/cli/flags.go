package cli

import (
	"errors"
	"flag"
	"io"
	"strconv"
	"strings"

	"pyramids/rules"
	"pyramids/rules/flaming"
)

func newFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("pyramids", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// parse reads flags wherever they stand, and returns up to most other arguments.
func parse(flags *flag.FlagSet, args []string, most int) ([]string, error) {
	var others []string
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, wrongCall{err}
		}
		if flags.NArg() == 0 {
			return others, nil
		}
		if len(others) == most {
			return nil, wrongCallf("unexpected argument %q", flags.Arg(0))
		}
		others = append(others, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

func dealFlag(flags *flag.FlagSet, deal *rules.Deal) {
	flags.Func("deal", "", func(text string) (err error) {
		*deal, err = rules.ParseDeal(text)
		return err
	})
}

// switchFlag is a flag that is on or off, in any case.
func switchFlag(flags *flag.FlagSet, name string, on *bool) {
	flags.BoolFunc(name, "", func(text string) (err error) {
		*on, err = strconv.ParseBool(strings.ToLower(text))
		if err != nil {
			return errors.New("say true or false")
		}
		return nil
	})
}

func joinLevels(levels []rules.Level, between string) string {
	names := make([]string, len(levels))
	for i, level := range levels {
		names[i] = string(level)
	}
	return strings.Join(names, between)
}

// parseFlaming is parse, with the flags for the tile game's rules and seats.
func parseFlaming(flags *flag.FlagSet, args []string) (flaming.Options, []rules.Player, error) {
	o := flaming.DefaultOptions()
	switchFlag(flags, "fire-die", &o.FireDie)
	switchFlag(flags, "curse", &o.Curse)
	list := flags.String("seats", "human,human", "")
	if _, err := parse(flags, args, 0); err != nil {
		return o, nil, err
	}
	var seats []rules.Player
	for name := range strings.SplitSeq(*list, ",") {
		level, err := rules.ParseLevel(name)
		if err != nil {
			return o, nil, wrongCallf("--seats: %w", err)
		}
		seats = append(seats, rules.Player{Colour: len(seats), Level: level})
	}
	o.Players = len(seats)
	if err := o.Check(); err != nil {
		return o, nil, wrongCallf("--seats: %w", err)
	}
	return o, seats, nil
}
