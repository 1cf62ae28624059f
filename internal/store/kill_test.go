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
)

// TestMain is also the process that gets killed: it plays on from its save, and prints each move once that is durable.
func TestMain(m *testing.M) {
	folder := os.Getenv("SAVE_UNTIL_KILLED")
	if folder == "" {
		os.Exit(m.Run())
	}
	s := open(Folder(folder))
	save := s.Games()[0]
	slot := take(s, save)
	for moves := save.Moves + 1; ; moves++ {
		slot.Save(drawn("a", moves))
		if s.Flush() != nil {
			os.Exit(1)
		}
		fmt.Println(moves)
	}
}

func TestAKillLosesAtMostTheMoveBeingSaved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		folder := Folder(t.TempDir())
		s := open(folder)
		begin(s, "a", 3)
		settle(t, s)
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
		games := s.Games()
		settle(t, s)
		if troubles := s.TakeTroubles(); len(games) != 1 || len(troubles) > 0 || durable == 0 {
			t.Fatalf("%d games after move %d; %v", len(games), durable, troubles)
		}
		if moves := games[0].Moves; moves != durable && moves != durable+1 {
			t.Fatalf("recovered move %d after move %d was saved", moves, durable)
		}
	}
}
