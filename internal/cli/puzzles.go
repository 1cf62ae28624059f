package cli

import (
	"pyramids/internal/journey"
	"pyramids/rules"
)

func (p Program) puzzles(args []string) error {
	flags, levels := newFlags(), journey.Levels()
	flags.Func("date", "", func(date string) error {
		day, err := journey.ParseDay(date)
		if err == nil {
			levels = []journey.Level{journey.Daily(day)}
		}
		return err
	})
	if _, err := parse(flags, args, 0); err != nil {
		return err
	}
	for _, level := range levels {
		if err := p.answer(string(rules.Encode(level))); err != nil {
			return err
		}
	}
	return nil
}
