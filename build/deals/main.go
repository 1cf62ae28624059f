// Deals measures solitaire deals, and prints the figures in docs/maintaining/measurements.md.
package main

import (
	"cmp"
	"flag"
	"log"

	"pyramids/rules"
)

func main() {
	log.SetFlags(0)
	count := flag.Uint("count", 0, "how many deals or days to measure, if not as many as the docs say")
	from := flag.Uint("from", 1_000_001, "the first deal for reasons")
	flag.Parse()
	var err error
	switch name := flag.Arg(0); {
	case flag.NArg() == 1 && name == "wins":
		err = winRates(cmp.Or(int(*count), 10_000))
	case flag.NArg() == 1 && name == "grades":
		err = grades(cmp.Or(int(*count), 100))
	case flag.NArg() == 1 && name == "dailies":
		dailies(cmp.Or(int(*count), 365))
	case name == "reasons":
		err = reasons(cmp.Or(int(*count), 1000), rules.Deal(*from), flag.Args()[1:])
	default:
		log.Fatal("usage: deals [-count N] [-from DEAL] wins|grades|dailies|reasons [VARIANT...]")
	}
	if err != nil {
		log.Fatal(err)
	}
}
