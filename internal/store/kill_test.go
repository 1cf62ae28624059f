package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"pyramids/rules/flaming"
)

// TestMain is also the process that gets killed: it plays on from its save, and prints each move once that is durable.
func TestMain(m *testing.M) {
	folder := os.Getenv("SAVE_UNTIL_KILLED")
	if folder == "" {
		os.Exit(m.Run())
	}
	s := open(Folder(folder))
	s.Resume(s.Unfinished()[0])
	for g := s.current.Game.(*flaming.Game); ; {
		s.Save(careless(g, 1))
		s.Flush()
		fmt.Println(len(g.Played()))
	}
}

func TestAKillLosesAtMostTheMoveBeingSaved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		folder := Folder(t.TempDir())
		s := open(folder)
		s.Save(careless(flaming.NewGame(1, flaming.DefaultOptions()), 3))
		s.Flush()
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), "SAVE_UNTIL_KILLED="+string(folder))
		out, _ := child.StdoutPipe()
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		durable, lines := 0, bufio.NewScanner(out)
		for lines.Scan() {
			if durable == 0 {
				time.AfterFunc(time.Duration(random.IntN(15_000))*time.Microsecond, func() { _ = child.Process.Kill() })
			}
			durable, _ = strconv.Atoi(lines.Text())
		}
		_ = child.Wait()
		s = open(folder)
		games := s.Unfinished()
		if trouble := s.Trouble(); len(games) != 1 || trouble != "" || durable == 0 {
			t.Fatalf("%d games after move %d; %s", len(games), durable, trouble)
		}
		if moves := len(games[0].Game.Record().Moves); moves != durable && moves != durable+1 {
			t.Fatalf("recovered move %d after move %d was saved", moves, durable)
		}
	}
}
