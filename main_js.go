// Pyramids is two games: Pyramid Solitaire and Flaming Pyramids.
package main

import (
	"os"

	"pyramids/internal/app"
	"pyramids/internal/cli"
)

// A page has no command line, and leaving it out spares the download.
func main() {
	if app.Run(cli.Launch{}) != nil {
		os.Exit(1)
	}
}
