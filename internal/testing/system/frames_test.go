//go:build linux

package system

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pyramids/internal/share"
	"pyramids/internal/store"
	"pyramids/internal/testing/playtest"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
	"pyramids/scenes/tiles/tileboard"
)

//go:embed testdata/frames.js
var framesScript string

// BenchmarkFrames gives the longest frame of each search, review and save, in processor time of the page's scripts.
// It plays by keyboard and goes by the live region, so it can play an earlier release too.
//
//	internal/testing/system/run -run '^$' -bench Frames/slowed4 -benchtime 1x -beside /path/to/dist
func BenchmarkFrames(b *testing.B) {
	sites := map[string]string{"this": builtSite(b).url}
	if *otherBuild != "" {
		host := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(*otherBuild, "web"))))
		b.Cleanup(host.Close)
		sites["other"] = host.URL + "/"
	}
	for _, slowed := range []float64{1, 4} {
		for _, visit := range timedVisits {
			for _, build := range []string{"this", "other"} {
				if url, given := sites[build]; given && (build == "this" || !visit.recent) {
					b.Run(fmt.Sprintf("slowed%v/%s/%s", slowed, visit.name, build), func(b *testing.B) { timeVisit(b, url, slowed, visit.play) })
				}
			}
		}
	}
}

var timedVisits = []struct {
	name   string
	play   func(*stopwatch)
	recent bool // so that the other build may lack it
}{
	{name: "cards", play: timeCards},
	{name: "tiles", play: timeTiles},
	{name: "moves1k", play: func(s *stopwatch) { timeLongGame(s, 1000) }},
	{name: "moves10k", play: func(s *stopwatch) { timeLongGame(s, 10_000) }},
	{name: "veteran", play: timeVeteran},
	{name: "dynasty", play: timeDynasty, recent: true},
	{name: "climb", play: timeClimb, recent: true},
}

// timeVisit reports the least of its runs' figures, as a busy machine can only add to them.
func timeVisit(b *testing.B, url string, slowed float64, play func(*stopwatch)) {
	longest := map[string][]time.Duration{}
	for b.Loop() {
		visit := &errand{TB: b}
		s := &stopwatch{tab: newTabReaching(visit, "127.0.0.1", phone, playtest.Mouse), url: url, slowed: slowed, longest: longest}
		s.inject(framesScript)
		play(s)
		visit.end()
	}
	for name, runs := range longest {
		b.ReportMetric(slices.Min(runs).Seconds()*1000, name+"-ms")
	}
	b.ReportMetric(0, "ns/op")
}

// stopwatch is a tab whose frames are timed.
type stopwatch struct {
	*tab
	url     string
	slowed  float64
	longest map[string][]time.Duration // in each run
}

// time covers what is done, and all the work that follows from it.
func (s *stopwatch) time(name string, do func()) {
	frames := scriptTimes(s.trace(func() {
		s.slow(s.slowed)
		do()
		evaluate[bool](s.tab, "calm(90)")
		s.slow(1)
	}))
	s.longest[name] = append(s.longest[name], slices.Max(frames))
	var late []string
	for i, frame := range frames {
		if frame > time.Second/60 {
			late = append(late, fmt.Sprintf("frame %d took %v", i+1, frame.Round(time.Millisecond)))
		}
	}
	s.Logf("%s: of %d frames, %d took over 1/60 s: %s", name, len(frames), len(late), strings.Join(late, ", "))
}

func (s *stopwatch) slow(times float64) {
	_, err := chromedp.Call(s.ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: times})
	check(s.TB, err)
}

func (s *stopwatch) settle() { evaluate[bool](s.tab, "calm(24)") }

func (s *stopwatch) store(saves entries) {
	s.excused = "404" // the browser seeks an icon for the manifest
	check(s.TB, chromedp.Do(s.ctx, chromedp.Navigate(s.url+"manifest.json")))
	data, err := json.Marshal(saves)
	check(s.TB, err)
	evaluate[int](s.tab, fmt.Sprintf(`Object.entries(%s).map(([name, data]) => localStorage.setItem("pyramids/" + name, data)).length`, data))
}

// load returns after the first frame, which the loading screen covers.
func (s *stopwatch) load() {
	s.inject(`window.loaded = new Promise(done => document.addEventListener("pyramids-ready", () => setTimeout(done, 0, true)))`)
	check(s.TB, chromedp.Do(s.ctx, chromedp.Navigate(s.url)))
	evaluate[bool](s.tab, "loaded")
}

func (s *stopwatch) start(saves entries) {
	s.store(saves)
	s.load()
	s.settle()
}

func (s *stopwatch) open(game interface{ Record() rules.Record }) {
	evaluate[string](s.tab, fmt.Sprintf("location.hash = %q", share.Code(game.Record())))
	s.settle()
}

func (s *stopwatch) key(name string, modifiers int64) {
	_, err := chromedp.Call(s.ctx, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{Type: "keyDown", Key: name, Modifiers: modifiers})
	check(s.TB, err)
}

func (s *stopwatch) forget() { evaluate[int](s.tab, "heard.length = 0") }

// reach presses Tab until a control has the focus.
func (s *stopwatch) reach(control string) {
	s.Helper()
	for range 200 {
		s.forget()
		s.key("Tab", 0)
		if slices.ContainsFunc(evaluate[[]string](s.tab, "heard"), func(line string) bool { return strings.HasPrefix(line+",", control) }) {
			s.settle()
			s.forget()
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	s.Fatalf("Tab never reaches %s", control)
}

func (s *stopwatch) choose(control string) {
	s.reach(control)
	s.key("Enter", 0)
	s.settle()
}

const anyWords = ""

// timeChoosing times a control, which must lead to some words.
func (s *stopwatch) timeChoosing(name, control, words string) {
	s.reach(control)
	s.time(name, func() {
		s.key("Enter", 0)
		s.hears(words, 1)
	})
}

// current reports whether the page is sure to have reviews.
func (s *stopwatch) current() bool { return !strings.HasSuffix(s.Name(), "/other") }

func timeCards(s *stopwatch) {
	s.start(newcomer())
	s.choose("Play solitaire")
	s.timeChoosing("first-deal", "Deal,", "Stock") // the comma passes over "Deal: Easy"
	s.timeChoosing("hard-deal", "New deal", "Stock")
	s.timeChoosing("hint", "Hint", anyWords)
	if s.current() {
		s.open(playtest.Lost())
		s.timeChoosing("review", "Review", "lost it")
	}
}

func timeTiles(s *stopwatch) {
	s.start(newcomer())
	game := flaming.NewGame(5, flaming.DefaultOptions())
	game.Seats = []rules.Player{{Name: "Ana"}, {Colour: 1, Level: rules.Master}}
	s.open(game)
	s.timeMove("master", playtest.Careful(game.Now()), 2)
	if s.current() {
		nearlyOver := playtest.LostDuel()
		nearlyOver.Seats[1].Level = rules.Human
		nearlyOver.OpenHands = true
		nearlyOver.Undo()
		s.open(nearlyOver) // a player has seen the tiles, so they are not drawn for the first time
		s.open(playtest.LostDuel())
		s.timeChoosing("review", "Review with the coach", anyWords)
	}
}

// timeMove times a placement, until so many have been told.
func (s *stopwatch) timeMove(name string, move flaming.Move, told int) {
	s.choose(text.Tile(move.Tile))
	s.reach(tileboard.SpotName(move.Cell))
	s.time(name, func() {
		s.key("Enter", 0)
		s.hears(" play", told)
	})
}

func timeLongGame(s *stopwatch, moves int) {
	saves, game := newcomer(), endless(s.TB, moves)
	for game.Now().Moves()[0].Fall != 0 {
		game.Undo()
	}
	saves.putGame("games", "long", game.Record())
	s.start(saves)
	s.timeChoosing("open", "Continue Flaming Pyramids", anyWords)
	s.timeMove("save", playtest.Careful(game.Now()), 1)
}

func timeVeteran(s *stopwatch) {
	s.store(veteran(s.TB))
	s.load()
	s.time("start", func() {})
	s.timeChoosing("statistics", "Statistics", "Statistics —")
	s.key("Escape", 0)
	s.choose("Settings")
	s.timeChoosing("backup", "Back up", "asked to download")
}

func timeDynasty(s *stopwatch) {
	twin := playtest.Return(s.saves, phone, playtest.Mouse)
	twin.Stage.Receive([]byte(share.Challenge{Run: 1, Score: 1}.Code()))
	twin.Tap("a challenge|Accept")
	gift, moves := twin.Dynasty().Standing().Offer[0], twin.WinningMoves()
	twin.PlayCards(strings.Join(moves[:len(moves)-1], " "))
	twin.Stage.Close()
	s.start(copyOf(s.TB, s.saves, string(store.Dynasties)))
	s.choose("Dynasty")
	s.choose("Continue")
	last, err := solitaire.ParseMove(moves[len(moves)-1])
	check(s.TB, err)
	if last.Low != solitaire.NoCard {
		s.choose(text.Card(last.Low))
	}
	s.timeChoosing("gifts", text.Card(last.High), anyWords)
	s.timeChoosing("next-pyramid", playtest.GiftName(gift), "Stock")
}

func timeClimb(s *stopwatch) {
	s.start(newcomer())
	s.choose("The Climb")
	s.timeChoosing("first-puzzle", "Begin the climb", anyWords)
	s.timeChoosing("next-puzzle", "Skip this puzzle", anyWords)
}
