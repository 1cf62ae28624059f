// Dynasty proves the pyramids of runs, and plays runs with simulated players for the figures in docs/maintaining/measurements.md.
package main

import (
	"cmp"
	"flag"
	"log"
	"time"

	"pyramids/rules/solitaire/dynasty"
)

// unseen is the first run to be measured. The bands and the players were tuned on lower numbers.
const unseen = 1_000_001

func main() {
	log.SetFlags(0)
	count := flag.Uint("count", 0, "how many runs, if not as many as the docs say")
	from := flag.Uint("from", unseen, "the first run")
	pyramids := flag.Uint("pyramids", 12, "how many pyramids of each run to prove")
	flag.Parse()
	if *from < 1 || *from+*count > uint(dynasty.MaxNumber)+1 {
		log.Fatalf("runs are numbered from 1 to %v", dynasty.MaxNumber)
	}
	runs := func(usual uint) []dynasty.Number { return numbers(dynasty.Number(*from), int(cmp.Or(*count, usual))) }
	var err error
	switch name := flag.Arg(0); {
	case flag.NArg() == 1 && name == "prove" && *count == 0:
		err = prove(weeklies(2026, 2030), int(*pyramids))
	case flag.NArg() == 1 && name == "prove":
		err = prove(runs(0), int(*pyramids))
	case flag.NArg() == 1 && name == "skill":
		printSkill(runs(300))
	case flag.NArg() == 1 && name == "gifts":
		printGifts(runs(120))
	default:
		log.Fatal("usage: dynasty [-count N] [-from RUN] [-pyramids N] prove|skill|gifts")
	}
	if err != nil {
		log.Fatal(err)
	}
}

func numbers(first dynasty.Number, count int) (runs []dynasty.Number) {
	for i := range dynasty.Number(count) {
		runs = append(runs, first+i)
	}
	return runs
}

func weeklies(firstYear, lastYear int) (runs []dynasty.Number) {
	// 4 January is always in week 1.
	for day := time.Date(firstYear, time.January, 4, 0, 0, 0, 0, time.UTC); ; day = day.AddDate(0, 0, 7) {
		year, week := day.ISOWeek()
		if year > lastYear {
			return runs
		}
		runs = append(runs, dynasty.Weekly(year, week))
	}
}
