package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// careless is a two-player tile game that never ends: after a win, it goes back and tries again.
func careless(moves int) *flaming.Game {
	g, random := flaming.NewGame(1, flaming.DefaultOptions()), rules.Random(0)
	for len(g.Played()) < moves {
		legal := g.Now().Moves()
		_, _ = g.Play(legal[random.Below(len(legal))])
		if g.Now().Winner() != rules.NoSeat {
			g.Seek(len(g.Played()) - 50)
		}
	}
	return g
}

// filled is a folder of so many results and games, as the first release wrote them.
func filled(b *testing.B, results, games, moves int) Folder {
	folder := Folder(b.TempDir())
	write := func(name string, data []byte) {
		_ = os.MkdirAll(filepath.Dir(folder.Path(name)), 0o700)
		if err := os.WriteFile(folder.Path(name), data, 0o600); err != nil {
			b.Fatal(err)
		}
	}
	now, record := stats.Stamp{Time: time.Now()}, careless(moves).Record()
	for i := range games {
		record.ID = fmt.Sprint("game", i)
		write(nameFor(gamesFolder, record.ID), rules.Encode(gameEntry{header: header{format}, Stamp: now, Record: pack(record)}))
	}
	for i := range results {
		result := outcome(strconv.Itoa(i), true)
		result.Stamp, record.ID = now, result.ID
		write(nameFor(resultsFolder, result.ID), rules.Encode(resultEntry{header{format}, result}))
		if i < KeptReplays {
			write(nameFor(replaysFolder, result.ID), rules.Encode(gameEntry{header: header{format}, Stamp: now, Record: pack(record)}))
		}
	}
	return folder
}

func BenchmarkLongGame(b *testing.B) {
	for _, moves := range []int{1000, 10_000} {
		g := careless(moves)
		g.ID = "a"
		s := open(new(Memory))
		slot := s.NewSlot()
		slot.Save(g.Record())
		settle(b, s)
		b.Run(fmt.Sprint("save/", moves), func(b *testing.B) { // only what the frame waits for
			disk := stuck{new(Memory), make(chan struct{})}
			defer close(disk.release)
			slot := open(disk).NewSlot()
			for b.Loop() {
				slot.Save(g.Record())
			}
		})
		b.Run(fmt.Sprint("saveAndWrite/", moves), func(b *testing.B) {
			for b.Loop() {
				slot.Save(g.Record())
				settle(b, s)
			}
		})
		b.Run(fmt.Sprint("open/", moves), func(b *testing.B) {
			for b.Loop() {
				if _, err := replayed(s, s.Games()[0]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkStatistics(b *testing.B) {
	for _, results := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(results), func(b *testing.B) {
			folder := filled(b, results, 0, 80)
			for b.Loop() {
				if stats.Summarise(Open(folder, time.Now).Results()).Overall.Played != results {
					b.Fatal("results are missing")
				}
			}
		})
	}
}

func heapInUse() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc)
}

func BenchmarkMenu(b *testing.B) {
	for _, c := range []struct {
		name                  string
		results, games, moves int
	}{
		{"empty", 0, 0, 0},
		{"crowded", 10_000, 500, 80},
		{"long", 0, 5, rules.MaxMoves},
	} {
		b.Run(c.name, func(b *testing.B) {
			folder := filled(b, c.results, c.games, c.moves)
			before := heapInUse()
			var s *Store
			for b.Loop() {
				s = Open(folder, time.Now)
				if len(s.Games()) != c.games {
					b.Fatal("games are missing")
				}
			}
			b.ReportMetric((heapInUse()-before)/1e6, "MB-kept")
			runtime.KeepAlive(s)
		})
	}
}

// BenchmarkIdleSecond is all that a table asks of the store in a second with no move.
func BenchmarkIdleSecond(b *testing.B) {
	for _, games := range []int{1, 500} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			s := open(filled(b, KeptReplays, games, 80))
			s.Settings.Muted = true
			settle(b, s)
			slot := take(s, s.Games()[0])
			for b.Loop() {
				for range 60 {
					s.Update(1.0 / 60)
				}
				slot.Elsewhere()
			}
		})
	}
}
