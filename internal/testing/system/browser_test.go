package system

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	cdpinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pyramids/internal/journey"
	"pyramids/internal/share"
	"pyramids/internal/testing/playtest"
	"pyramids/rules"
	"pyramids/rules/solitaire"
	"pyramids/scenes/lessons"
)

var (
	laptop = image.Pt(800, 600)
	phone  = image.Pt(390, 844)
)

func TestBrowser(t *testing.T) {
	needBrowser(t)
	s := builtSite(t)

	alongside(t, "solitaire by mouse", s.solitaireByMouse)
	alongside(t, "solver", s.solver)
	t.Run("tiles by touch, and a reload", s.tilesByTouch) // alone, as a slow frame could turn an emulated tap into a long press
	t.Run("lesson and hint", s.lessonAndHint)
	alongside(t, "the journey, and a reload", s.journey)
	t.Run("another language", s.anotherLanguage) // alone, as the twin's language is the whole process's
	alongside(t, "sharing", s.sharing)
	alongside(t, "names in other scripts", s.names)
	alongside(t, "blocked and full storage", s.storageFaults)
	alongside(t, "two tabs", s.twoTabs)
	alongside(t, "one game in two tabs", s.oneGameInTwoTabs)
	alongside(t, "a backup, to the desktop and back", s.backups)
	alongside(t, "careless host", s.carelessHost)
	alongside(t, "every feature denied", s.featuresDenied)
	alongside(t, "installed and empty", s.installedAndEmpty)
	alongside(t, "offline", s.offline)
	alongside(t, "failures", s.failures)
}

func (s site) solitaireByMouse(t *testing.T) {
	b := newTab(t, laptop, playtest.Mouse)
	b.visit(s.url)
	b.Tap("Not now")
	b.SetUpCards()
	b.Type("Deal number", "897,712,762")
	b.Tap("Deal")
	b.PlayCards(playtest.WinningLine)
	b.hears("Moves: 55.", 1)
	if foreign := evaluate[[]string](b, `performance.getEntriesByType("resource").map(e => e.name).filter(n => !n.includes(location.origin))`); len(foreign) > 0 {
		t.Errorf("asked other hosts for %q", foreign)
	}
}

func (s site) solver(t *testing.T) {
	b := newTab(t, laptop, playtest.Mouse)
	b.visit(s.url)
	b.Tap("Not now", "Daily", "Play the deal", "Hint", "Take help")
	b.Await("Show me the win")
	b.hears("Today is 14 March", 1)
	b.Tap("Menu", "Main menu")
	b.SetUpCards("Redeals: 0")
	b.Type("Deal number", "2")
	b.Tap("Deal")
	b.PlayCards(strings.Repeat("draw ", 10))
	b.Tap("Hint", "Go back", "Show me the win")
	b.Await("Main menu")
	b.hears("earn nothing", 1)
}

func (s site) tilesByTouch(t *testing.T) {
	b := newTab(t, phone, playtest.Touch)
	b.visit(s.url)
	b.Tap("Not now")
	b.SetUpTiles("Seat 2 player", "New person", "Save")
	b.SeatNew(1, "Zoë <b>")
	b.Type("Deal number", "19")
	b.Tap("Start")
	b.PlayTiles("y60@0,2 r6@1,1")
	b.hears("shares no colour", 1)

	b.visit(s.url)
	b.Tap("Continue Flaming Pyramids")
	b.PlayTiles("left m200@0,2 b7@1,1")
	for _, caption := range []string{" falls left", "Zoë <b> plays", "sets fire"} {
		b.hears(caption, 1)
	}
	if !evaluate[bool](b, `(r => r.width == innerWidth && r.height == innerHeight)(document.querySelector("canvas").getBoundingClientRect())
		&& document.documentElement.scrollHeight == innerHeight && visualViewport.scale == 1 && !document.querySelector("b")`) {
		t.Error("the game does not exactly fill the screen, or a name became markup")
	}
}

func (s site) lessonAndHint(t *testing.T) {
	b := newTab(t, phone, playtest.Touch)
	b.visit(s.url)
	b.Tap("Learn Flaming Pyramids")
	b.PlayTiles("g20@1,1 b30@1,3")
	b.hears(lessons.Flaming[0].Closing, 1)
	b.Tap("Menu", "Main menu")
	b.SetUpTiles("Seat 2 player", "Imhotep the Master")
	b.Type("Deal number", "5")
	b.Tap("Start", "Hint")
	b.Until("the piece", func() bool { return b.HasHeard("Ask again") })
	b.Tap("Hint")
	b.Until("the hint", func() bool { return b.HasHeard("Master would") })
	b.PlayTile(playtest.Careful(b.Tiles().Now()))
	b.Await("Hint")
	b.catchUp() // so Master chose the same moves there as here
}

func (s site) journey(t *testing.T) {
	b := newTab(t, laptop, playtest.Mouse)
	b.visit(s.url)
	b.Tap("Not now")
	trap := journey.Bank(1, rules.Flaming)[5]
	b.OpenLevel(trap)
	b.Solve(trap)
	b.Await("Next level")
	b.hears("3 stars of three", 1)
	b.visit(s.url)
	if marks := evaluate[string](b, `localStorage["pyramids/progress.json"]`); !strings.Contains(marks, "perfect/"+string(trap.ID)) {
		t.Errorf("the progress is %s", marks)
	}
}

func link(t testing.TB, record string) string {
	game, err := share.Parse([]byte(record), solitaire.DefaultOptions())
	check(t, err)
	return "#" + share.Code(game.Record())
}

// oneKingLeft is a solitaire that tapping the king of hearts wins.
func oneKingLeft(id string) string { return nearlyWon(id, 1) }

// nearlyWon is a solitaire with so many moves of the winning line still to make.
func nearlyWon(id string, left int) string {
	moves := strings.Fields(playtest.WinningLine)
	quoted, _ := json.Marshal(moves[:len(moves)-left])
	return strings.TrimSuffix(playtest.WinningDeal, "}") + `,"id":"` + id + `","moves":` + string(quoted) + `}`
}

func (s site) sharing(t *testing.T) {
	b, downloads := newTab(t, laptop, playtest.Mouse), t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	check(t, err)
	b.visit(s.url + link(t, playtest.WinningDeal))
	b.PlayCards("draw draw Kc")
	b.Tap("Menu", "Share or save", "Copy the whole game", "Save as a file")
	var saved []string
	eventually(t, "the download", func() bool {
		saved, _ = filepath.Glob(filepath.Join(downloads, "solitaire-*.json"))
		return len(saved) == 1
	})
	data, err := os.ReadFile(saved[0])
	check(t, err)
	if game, err := share.Parse(data, solitaire.DefaultOptions()); err != nil || len(game.Record().Moves) != 3 || evaluate[string](b, "location.hash") != "" {
		t.Errorf("downloaded %s: %v", data, err)
	}

	_, err = chromedp.Call(b.ctx, cdpinput.DispatchKeyEvent, cdpinput.DispatchKeyEventParams{Type: "keyDown", Key: "v", Code: "KeyV", Modifiers: 2, Commands: []string{"paste"}})
	check(t, err)
	b.hears("Stock: 22 cards", 1)

	check(t, os.WriteFile(saved[0], []byte(playtest.Bonfire), 0o600))
	for _, kind := range []cdpinput.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err = chromedp.Call(b.ctx, cdpinput.DispatchDragEvent, cdpinput.DispatchDragEventParams{
			Type: kind, X: 400, Y: 300, Data: &cdpinput.DragData{Items: []*cdpinput.DragDataItem{}, Files: saved, DragOperationsMask: 1},
		})
		check(t, err)
	}
	b.hears("Nefertiti is next", 1)
	evaluate[string](b, `location.hash = "PYR1.abc"`)
	b.hears("cut short", 1)
}

func (s site) storageFaults(t *testing.T) {
	for fault, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError") }})`,
		"full": `try { localStorage.length; for (let n = 1 << 23, i = 0; n >= 1; i++) {
			try { localStorage.setItem(i, "x".repeat(n)) } catch { n >>= 1 } } } catch {}`,
	} {
		t.Run(fault, func(t *testing.T) {
			b := newTab(t, laptop, playtest.Mouse)
			b.inject(script)
			b.visit(s.url + link(t, playtest.WinningDeal))
			b.PlayCards("draw draw Kc")
			b.hears("Cleared the king", 1)
			if times := evaluate[int](b, `heard.filter(s => s.includes("storage is `+fault+`")).length`); times != 1 {
				t.Errorf("warned %d times", times)
			}
		})
	}
}

func (s site) twoTabs(t *testing.T) {
	first := newTab(t, laptop, playtest.Mouse)
	first.visit(s.url + link(t, oneKingLeft("first")))
	second := first.another()
	second.visit(s.url + link(t, oneKingLeft("second")))
	for _, b := range []*tab{second, first} {
		b.front()
		b.Tap("king of hearts", "Skip")
	}
	first.Tap("Main menu", "Statistics")
	first.hears("0 won, 2 with help", 1)
}

// savedMoves is how many moves each unfinished game in the browser's storage has.
func (b *tab) savedMoves() []int {
	return evaluate[[]int](b, `Object.keys(localStorage).filter(k => k.startsWith("pyramids/games/")).map(k => JSON.parse(localStorage[k]).record.moves.length)`)
}

func (s site) oneGameInTwoTabs(t *testing.T) {
	idle := newTab(t, laptop, playtest.Mouse)
	idle.visit(s.url + link(t, playtest.WinningDeal))
	idle.PlayCards("draw draw")
	eventually(t, "the first moves to be saved", func() bool { return slices.Equal(idle.savedMoves(), []int{2}) })
	idle.Stage.Close()
	busy := idle.another()
	busy.visit(s.url)
	busy.Tap("Not now", "Continue solitaire")
	busy.PlayCards("Kc As+Qh 5d+8d")
	eventually(t, "the other tab's moves to be saved", func() bool { return slices.Equal(busy.savedMoves(), []int{5}) })

	idle.front()
	idle.hears("moved on in another window", 1)
	seconds := `Math.max(...Object.keys(localStorage).filter(k => k.startsWith("pyramids/games/")).map(k => JSON.parse(localStorage[k]).record.seconds ?? 0))`
	before := evaluate[float64](idle, seconds)
	eventually(t, "the idle tab to save its clock", func() bool { return evaluate[float64](idle, seconds) > before+3 })
	if moves := idle.savedMoves(); !slices.Equal(moves, []int{5}) {
		t.Errorf("the saved games have %v moves", moves)
	}
}
