// Generator writes a release's samples into a folder. It is compiled inside that release by build/samples.
package main

import (
	"bytes"
	crand "crypto/rand"
	"encoding/json"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"pyramids/internal/cli"
	"pyramids/rules"
)

func main() {
	crand.Reader = rand.NewChaCha8([32]byte{}) // games and sittings get the same names in every run
	folder := os.Args[1]
	check(os.MkdirAll(folder, 0o755))
	writeGames(folder)
	writeLevels(folder)
	writePlayer(filepath.Join(folder, "players", "regular"), regular)
	writePlayer(filepath.Join(folder, "players", "upgraded"), upgraded)
	writePlayer(filepath.Join(folder, "players", "interrupted"), interrupted)
}

type object = map[string]any

func writeLines(path string, lines []object) {
	var data []byte
	for _, line := range lines {
		data = append(data, must(json.Marshal(line))...)
		data = append(data, '\n')
	}
	check(os.WriteFile(path, data, 0o644))
}

// run gives what a command prints.
func run(input []byte, args ...string) []byte {
	var out bytes.Buffer
	program := cli.Program{In: bytes.NewReader(input), Out: &out, Err: os.Stderr}
	if program.Run(args) != 0 {
		log.Fatalf("pyramids %s failed", strings.Join(args, " "))
	}
	return out.Bytes()
}

func position(record rules.Record) json.RawMessage { return run(rules.Encode(record), "replay") }

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
