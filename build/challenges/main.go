package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"time"

	"pyramids/rules"
)

func main() {
	out := flag.String("out", "internal/journey/levels/cards.jsonl", "the `file` to write")
	show := flag.String("show", "", "write nothing, and print candidates for the levels whose ids match a `regexp`")
	count := flag.Int("count", 1, "how many candidates to show for each level")
	patience := flag.Duration("patience", time.Minute, "how long to look for each level's candidates")
	flag.Parse()
	log.SetFlags(0)
	var err error
	if *show != "" {
		err = showCandidates(*show, *count, *patience)
	} else {
		err = write(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func write(name string) error {
	var lines []byte
	for index, b := range briefs {
		c := newCandidate(index, b.seed)
		for c.fault() != "" {
			c = newCandidate(index, c.deal+1)
		}
		lines = fmt.Appendf(lines, "%s\n", rules.Encode(c.level()))
		fmt.Println(c.figures())
	}
	return os.WriteFile(name, lines, 0o644)
}

func showCandidates(ids string, count int, patience time.Duration) error {
	pattern, err := regexp.Compile(ids)
	if err != nil {
		return err
	}
	for index, b := range briefs {
		if !pattern.MatchString(string(idOf(index))) {
			continue
		}
		faults, shown, began := map[string]int{}, 0, time.Now()
		for deal := b.seed; shown < count && time.Since(began) < patience; deal++ {
			c := newCandidate(index, deal)
			fault := c.fault()
			if fault != "" {
				faults[fault]++
				continue
			}
			fmt.Printf("%v\n\n", c)
			shown++
		}
		fmt.Printf("%s: turned down %v\n\n", idOf(index), faults)
	}
	return nil
}
