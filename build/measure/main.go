// Measure runs the real scenes in the real engine, and prints the figures in docs/speed.md.
package main

import (
	"flag"
	"fmt"
	"image"
	"log"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/kit/input"
)

var screen = image.Pt(1920, 1080)

func main() {
	home := flag.String("menu", "", "measure only the first menu, with the saved data in this folder")
	fill := flag.String("fill", "", "only fill this folder with 500 unfinished games and 10,000 results")
	flag.Parse()
	if *fill != "" {
		if err := fillFolder(store.Folder(*fill)); err != nil {
			log.Fatal(err)
		}
		return
	}
	var saves store.Backend = new(store.Memory)
	if *home != "" {
		saves = store.Folder(*home)
	}
	started := time.Now()
	err := playtest.Film(func(s *playtest.Studio) {
		p := playtest.Return(saves, screen, playtest.Mouse)
		p.FrameSeconds = 1.0 / 60
		p.Step(input.Frame{})
		s.Paint(p)
		s.EndFrame()
		fmt.Printf("first menu frame: %v\n", time.Since(started).Round(time.Millisecond))
		if *home != "" {
			p.Stage.Store.Results()
			fmt.Println("heap+textures in MB, with every result read:", memory())
			runtime.KeepAlive(p)
			return
		}
		chain(s, p)
		games(s, p)
		resizes(s, p)
	})
	if err != nil {
		log.Fatal(err)
	}
}

func spread(times []time.Duration) string {
	slices.Sort(times)
	ms := func(share float64) float64 { return times[int(share*float64(len(times)-1))].Seconds() * 1000 }
	return fmt.Sprintf("median %.2f ms, 99th percentile %.2f ms, worst %.2f ms, over %d frames", ms(0.5), ms(0.99), ms(1), len(times))
}

func chain(s *playtest.Studio, p *playtest.Player) {
	var times []time.Duration
	for range 3 {
		p.Open(playtest.Inferno)
		p.Tap("I'm ready")
		s.Shoot(p)
		start := time.Now()
		p.AfterFrame = func(input.Frame) {
			rasterising, _ := s.Paint(p)
			times = append(times, time.Since(start)-rasterising)
			s.EndFrame()
			start = time.Now()
		}
		p.PlayTiles(playtest.InfernoLine)
		p.Await("I'm ready")
		p.AfterFrame = nil
	}
	fmt.Println("update and draw through the largest chain:", spread(times))
}

func memory() string {
	var heap runtime.MemStats
	var engine ebiten.DebugInfo
	runtime.GC()
	runtime.ReadMemStats(&heap)
	ebiten.ReadDebugInfo(&engine)
	return fmt.Sprintf("%d+%d", heap.HeapAlloc>>20, engine.TotalGPUImageMemoryUsageInBytes>>20)
}

// games plays both kinds in turn to their ends, and paints a frame now and then.
func games(s *playtest.Studio, p *playtest.Player) {
	const endingSeconds = 10
	frames, samples := 0, []string{}
	p.FrameSeconds = 0.1
	p.AfterFrame = func(input.Frame) {
		frames++
		if frames%100 == 0 {
			s.Paint(p)
			s.EndFrame()
		}
	}
	for n := 1; n <= 100; n++ {
		if n%2 == 0 {
			p.Menu.Open(flaming.NewGame(rules.Deal(n), flaming.Options{Players: 2 + n%5, Curse: true}))
			p.FinishTiles()
		} else {
			game := solitaire.NewGame(rules.Deal(n), solitaire.DefaultOptions())
			p.Menu.Open(game)
			for match.Of(game).Standing() == match.Going {
				p.PlayCards(game.Now().Moves()[0].String())
			}
		}
		p.Wait(endingSeconds)
		if n%20 == 0 {
			samples = append(samples, memory())
		}
	}
	p.AfterFrame = nil
	fmt.Println("heap+textures in MB after each 20 games:", strings.Join(samples, " "))
}

// resizes drags the window's corner, with a frame at each size, and lets go at every tenth.
func resizes(s *playtest.Studio, p *playtest.Player) {
	var times []time.Duration
	var samples []string
	p.Open(playtest.WinningDeal)
	p.Wait(2)
	s.Shoot(p)
	p.FrameSeconds = 1.0 / 60
	for n := 1; n <= 100; n++ {
		start := time.Now()
		p.Stage.Resize(screen.Sub(image.Pt(n*37%900, n*23%500).Mul(min(n%20, 1))), 1)
		p.Step(input.Frame{})
		s.Paint(p)
		times = append(times, time.Since(start))
		s.EndFrame()
		if n%10 == 0 {
			s.Shoot(p)
		}
		if n%20 == 0 {
			samples = append(samples, memory())
		}
	}
	fmt.Println("a frame of resizing, rasterising included:", spread(times))
	fmt.Println("heap+textures in MB after each 20 resizes:", strings.Join(samples, " "))
}
