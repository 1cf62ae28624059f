// Command messages extracts every message from the code, and brings the catalogues up to date. See docs/languages.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"pyramids/internal/text"
)

const (
	folder       = "internal/text/locales"
	templateName = "messages.pot"
)

func main() {
	nouns := flag.String("nouns", "", "change nothing, and list the forms of a `language`'s nouns")
	flag.Parse()
	log.SetFlags(0)
	var err error
	if *nouns != "" {
		err = listNouns(*nouns)
	} else {
		err = update()
	}
	if err != nil {
		log.Fatal(err)
	}
}

// update writes all that it can, and then reports what is left for a programmer or a translator to mend.
func update() error {
	messages, faults := extract(".")
	if len(messages) == 0 { // the code does not parse, and merging would drop every translation
		return errors.Join(faults...)
	}
	faults = append(faults, os.WriteFile(filepath.Join(folder, templateName), template(messages), 0o644))
	names, _ := filepath.Glob(filepath.Join(folder, "*.po"))
	for _, name := range names {
		old, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		merged := merge(old, messages)
		faults = append(faults, os.WriteFile(name, merged, 0o644))
		faults = append(faults, check(name, merged, messages)...)
	}
	return errors.Join(faults...)
}

func listNouns(language string) error {
	po, err := os.ReadFile(filepath.Join(folder, language+".po"))
	if err != nil {
		return err
	}
	nouns := text.Nouns(po)
	for _, noun := range slices.Sorted(maps.Keys(nouns)) {
		fmt.Print(noun)
		for _, name := range slices.Sorted(maps.Keys(nouns[noun])) {
			fmt.Printf(" | %s=%s", name, nouns[noun][name])
		}
		fmt.Println()
	}
	return nil
}
