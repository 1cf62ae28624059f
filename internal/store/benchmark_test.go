package store

import (
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"

	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

func BenchmarkLongGame(b *testing.B) {
	for _, moves := range []int{1000, 10_000} {
		g := careless(flaming.NewGame(1, flaming.DefaultOptions()), moves)
		s := open(new(Memory))
		s.Save(g)
		b.Run(fmt.Sprint("save/", moves), func(b *testing.B) {
			for b.Loop() {
				s.Save(g)
			}
		})
		b.Run(fmt.Sprint("open/", moves), func(b *testing.B) {
			for b.Loop() {
				if len(s.Unfinished()) != 1 {
					b.Fatal("no game")
				}
			}
		})
	}
}

func BenchmarkStatistics(b *testing.B) {
	for _, games := range []int{1000, 10_000} {
		folder := Folder(b.TempDir())
		_ = os.Mkdir(folder.Path(resultsFolder), 0o700)
		for i := range games {
			r := stats.ResultOf(deal(1), time.Now())
			r.ID = strconv.Itoa(i)
			_ = os.WriteFile(folder.Path(nameFor(resultsFolder, r.ID)), rules.Encode(resultEntry{header{format}, r}), 0o600)
		}
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			for b.Loop() {
				if stats.Summarise(open(folder).Results()).Overall.Played != games {
					b.Fatal("results are missing")
				}
			}
		})
	}
}
