// Api checks that every exported name of the last release still stands. Run it from the project's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

const releasedFile = "build/api/released.txt"

// targets are all listed, as some names exist on only some systems.
var targets = []target{
	{"darwin", "arm64"},
	{"js", "wasm"},
	{"linux", "amd64"},
	{"windows", "amd64"},
}

// listing gives, for each fact about an exported name, the systems on which it holds.
type listing map[string][]string

// onlyOn comes between a fact and its systems, unless it holds on all.
const onlyOn = " // only on "

func main() {
	record := flag.Bool("record", false, "if the check passes, add today's names to "+releasedFile)
	flag.Parse()
	err := run(*record)
	if err != nil {
		fmt.Fprintln(os.Stderr, "api:", err)
		os.Exit(1)
	}
}

func run(record bool) error {
	text, err := os.ReadFile(releasedFile)
	if err != nil {
		return err
	}
	released := parse(string(text))
	if len(released) == 0 && !record {
		return errors.New(releasedFile + " is empty")
	}
	today, err := list()
	if err != nil {
		return err
	}
	broken := released.brokenBy(today)
	if len(broken) > 0 {
		return fmt.Errorf("these were released, and are now gone or changed:\n%s", broken)
	}
	if record {
		return os.WriteFile(releasedFile, []byte(today.String()), 0o644)
	}
	return nil
}

func list() (listing, error) {
	all := listing{}
	for _, target := range targets {
		packages, err := target.publicPackages()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", target.system, err)
		}
		for _, fact := range describe(packages) {
			all[fact] = append(all[fact], target.system)
		}
	}
	return all, nil
}

// brokenBy is the facts that no longer hold.
func (released listing) brokenBy(today listing) listing {
	broken := listing{}
	for fact, systems := range released {
		for _, system := range systems {
			if !slices.Contains(today[fact], system) && !slices.Contains(today[withoutLimit(fact)], system) {
				broken[fact] = append(broken[fact], system)
			}
		}
	}
	return broken
}

func (l listing) String() string {
	var text strings.Builder
	for _, fact := range slices.Sorted(maps.Keys(l)) {
		text.WriteString(fact)
		if len(l[fact]) < len(targets) {
			text.WriteString(onlyOn + strings.Join(l[fact], " "))
		}
		text.WriteString("\n")
	}
	return text.String()
}

func parse(text string) listing {
	var everySystem []string
	for _, target := range targets {
		everySystem = append(everySystem, target.system)
	}
	parsed := listing{}
	for line := range strings.Lines(text) {
		fact, systems, limited := strings.Cut(strings.TrimSpace(line), onlyOn)
		switch {
		case limited:
			parsed[fact] = strings.Fields(systems)
		case fact != "":
			parsed[fact] = everySystem
		}
	}
	return parsed
}
