// Load plays real games against `pyramids serve` on loopback, and prints what they cost it. It needs Linux.
// See docs/maintaining/measurements.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

var (
	program  = flag.String("program", "./pyramids", "the `file` to run as the server")
	database = flag.String("database", "", "a PostgreSQL `URL` of a database to fill with tables, in place of SQLite in a temporary folder")
	servers  = flag.Int("servers", 1, "how many servers share that database, and each table's players")
	tables   = flag.Int("tables", 250, "how many tables of four play at once")
	moves    = flag.Int("moves", 50, "how many moves are measured at each table, or are made before it leaves in a churn")
	every    = flag.Duration("every", 0, "the time between a table's moves, or 0 for none")
	after    = flag.Int("after", 0, "how many moves each table makes before any is measured; if any, all play to lose, so that games last")
	stored   = flag.Int("stored", 0, "how many other tables to store first")
	masters  = flag.Int("masters", 0, "how many more tables have three Masters and a person who moves at once")
	churn    = flag.Duration("churn", 0, "for this long, replace each table that has made its moves with new players")
	peer     = flag.String("peer", "", "a `folder` in which to run `node measure.js` afterwards")
)

func main() {
	log.SetFlags(0)
	debug.SetGCPercent(1000) // a collection here would be counted as the server's delay
	flag.Parse()
	if flag.NArg() > 0 || min(*servers, *tables, *moves) < 1 || *servers > 1 && *database == "" {
		log.Fatal("give only flags, at least one table and one move, and -database for several servers")
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	load, err := os.ReadFile("/proc/loadavg")
	if err != nil {
		return err
	}
	fmt.Println("load average before:", strings.Fields(string(load))[0])
	f, err := startFleet()
	switch {
	case err != nil:
	case *churn > 0:
		err = comeAndGo(f)
	default:
		err = measure(f)
	}
	if err = errors.Join(err, f.stop()); err != nil || *peer == "" {
		return err
	}
	node := exec.Command("node", "measure.js", strconv.Itoa(*tables))
	node.Dir, node.Stdout, node.Stderr = *peer, os.Stdout, os.Stderr
	fmt.Print("peer: ")
	return node.Run()
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
