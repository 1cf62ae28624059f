package main

import (
	"errors"
	"fmt"
	"math"

	"pyramids/internal/testing/ruletest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/rules/solitaire/solver"
)

// references are the shares of deals that others found winnable, and how many deals they tried.
var references = []struct {
	options         solitaire.Options
	percent, sample float64
}{
	{solitaire.Options{Variant: solitaire.Arcade, Win: solitaire.Relaxed}, 9.02, 1e8},
	{solitaire.Options{Variant: solitaire.Arcade, Win: solitaire.Relaxed, Cover: true}, 22.77, 1e8},
	{solitaire.Options{Variant: solitaire.Arcade, Win: solitaire.Classic}, 6.80, 1e8},
	{solitaire.Options{Variant: solitaire.Arcade, Win: solitaire.Classic, Cover: true}, 15.92, 1e8},
	{solitaire.Options{Variant: solitaire.Arcade, Win: solitaire.Relaxed, Unlimited: true}, 66.87, 1e8},
	{solitaire.Options{Variant: solitaire.Arcade, Win: solitaire.Relaxed, Unlimited: true, Cover: true}, 83.15, 1e8},
	{solitaire.Giza.Options(), 36.7, 5000},
	{solitaire.Pharaohs.Options(), 0.8, 5000},
}

// winRates fails if the share of deals that can be won is more than three standard errors from a reference.
func winRates(deals int) (err error) {
	for _, r := range references {
		name := ruletest.Name(r.options)
		percent := 100 * float64(countWinnable(deals, r.options)) / float64(deals)
		standardError := math.Sqrt(r.percent * (100 - r.percent) * (1/float64(deals) + 1/r.sample))
		apart := (percent - r.percent) / standardError
		fmt.Printf("%-32s %5.2f%% winnable, reference %5.2f%%, %+.1f standard errors\n", name, percent, r.percent, apart)
		if math.Abs(apart) > 3 {
			err = errors.Join(err, fmt.Errorf("%s is too far from its reference", name))
		}
	}
	return err
}

func countWinnable(deals int, o solitaire.Options) (count int) {
	var s solver.Solver
	for deal := range rules.Deal(deals) {
		position := solitaire.Start(solitaire.Shuffle(deal+1), o)
		if line, _ := s.Solve(position); wins(position, line) {
			count++
		}
	}
	return count
}

// wins asks the rules, so that the count does not rest on the solver's word.
func wins(position solitaire.State, line []solitaire.Move) bool {
	for _, move := range line {
		var err error
		if position, _, err = position.Apply(move); err != nil {
			return false
		}
	}
	return position.Status() == solitaire.Won
}
