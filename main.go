//go:build !js

// Pyramids is two games: Pyramid Solitaire and Flaming Pyramids.
package main

import (
	"os"

	"pyramids/audio"
	"pyramids/internal/app"
	"pyramids/internal/cli"
)

func main() {
	audio.AnswerProbe()
	os.Exit(cli.Program{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Window: app.Run}.Run(os.Args[1:]))
}
