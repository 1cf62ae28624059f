package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pyramids/rules"
)

func main() {
	folder := flag.String("out", "internal/journey/levels", "the folder for tiles.jsonl and daily.jsonl")
	deals := flag.Int("survey", 0, "only print every candidate in this many deals")
	first := flag.Int("from", 1, "the survey's first deal")
	wanted := flag.String("kinds", "escape,demolish,curse,trap,win", "the survey's kinds")
	hard := flag.Bool("hard", false, "survey only what is fit for the third stretch and after")
	pool := flag.String("climb", "", "only write the Climb's pool, to this file")
	flag.Parse()
	if *pool != "" {
		check(os.WriteFile(*pool, climbLines(), 0o644))
		return
	}
	if *deals > 0 {
		chosen := slices.DeleteFunc(kinds, func(kind rules.GoalKind) bool { return !strings.Contains(*wanted, string(kind)) })
		survey(rules.Deal(*first), rules.Deal(*first+*deals-1), chosen, *hard)
		return
	}
	check(os.WriteFile(filepath.Join(*folder, "tiles.jsonl"), journeyLines(), 0o644))
	check(os.WriteFile(filepath.Join(*folder, "daily.jsonl"), dailyLines(), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
