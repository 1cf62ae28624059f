package store

import (
	"bufio"
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

func open(b Backend) *Store {
	s := Open(b, time.Now)
	for !s.LoadMore() {
	}
	return s
}

// play makes the first legal move so many times, or to the end, and saves after each.
func play(s *Store, g *solitaire.Game, moves int) *solitaire.Game {
	for ; moves > 0 && len(g.Now().Moves()) > 0; moves-- {
		_, _ = g.Play(g.Now().Moves()[0])
		s.Save(g)
	}
	return g
}

func deal(n rules.Deal) *solitaire.Game { return solitaire.NewGame(n, solitaire.DefaultOptions()) }

const toTheEnd = 1000

// careless is a tile game that goes on and on.
func careless(g *flaming.Game, moves int) *flaming.Game {
	random := rules.Random(len(g.Played()))
	for ; moves > 0; moves-- {
		legal := g.Now().Moves()
		rules.Shuffle(&random, legal)
		for _, m := range legal { // the move that takes back the most, near enough, when a win is in sight
			next, _, _ := g.Now().Apply(m)
			if view := next.View(0); min(view.Count(0), view.Count(1)) > 6 || m == legal[len(legal)-1] {
				_, _ = g.Play(m)
				break
			}
		}
	}
	return g
}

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

func contents(t *testing.T, folder Folder) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(string(folder)), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			data, _ := folder.Read(name)
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// released is a copy of what the first release stored. Every later release must open it whole.
func released(t *testing.T) Folder {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "format1"))); err != nil {
		t.Fatal(err)
	}
	return Folder(folder)
}

func TestFormatOneOpensWhole(t *testing.T) {
	folder := released(t)
	before, s := contents(t, folder), open(folder)
	games, results := s.Unfinished(), s.Results()
	if trouble := s.Trouble(); trouble != "" || len(games) != 2 || len(results) != 2 {
		t.Fatalf("%d games, %d results; %s", len(games), len(results), trouble)
	}
	tiles, cards := games[0].Game.(*flaming.Game), games[1].Game.(*solitaire.Game)
	if _, falling := tiles.Now().Falling(); !falling || tiles.Seats[0].Name != "Zoë" || tiles.Seats[1].Level != rules.Master {
		t.Errorf("%+v", tiles.Record())
	}
	if len(cards.Played()) != 4 || len(cards.Undone()) != 1 || cards.Seconds != 61.5 || cards.Grade != rules.Hard || !cards.Helped {
		t.Errorf("%+v", cards.Record())
	}
	if results[0].Cards.Daily != "2030-03-14" || !results[1].Seats[0].Won || s.Replay(results[0]) == nil || s.Replay(results[1]) == nil {
		t.Errorf("%+v", results)
	}
	// Every stored setting is still understood, with the value that it had.
	for field := range strings.SplitSeq(strings.Trim(before[settingsName], "{}"), ",") {
		if !bytes.Contains(rules.Encode(settingsEntry{header{1}, s.Settings}), []byte(field)) {
			t.Errorf("lost the setting %s", field)
		}
	}
	if s.Flush(); fmt.Sprint(contents(t, folder)) != fmt.Sprint(before) {
		t.Error("merely opening changed what is stored")
	}
}

func TestEmptySettingsDoNotGoBackToTheirDefaults(t *testing.T) {
	memory := new(Memory)
	s := open(memory)
	s.Settings = settings.Settings{Speed: 1, Solitaire: solitaire.Options{Win: solitaire.Relaxed}, Flaming: flaming.Options{Players: 2}}
	if s.Flush(); open(memory).Settings != s.Settings {
		t.Errorf("%+v", open(memory).Settings)
	}
}

func TestWhatCannotBeReadIsSetAsideAndTheRestLoads(t *testing.T) {
	bad := map[string]string{
		settingsName:          `{"format":1,"flaming":{"players":99}}`,
		"games/cut.json":      `{"format":1,"record":{"format":1,"game":"soli`,
		"games/illegal.json":  `{"format":1,"record":{"format":1,"game":"solitaire","deal":1,"moves":["Kd"]}}`,
		"games/empty.json":    "",
		"results/zeros.json":  "\x00\x00\x00\x00",
		"results/hollow.json": `{"format":1}`,
	}
	folder := released(t)
	for name, text := range bad {
		_ = folder.Write(name, []byte(text))
	}
	s := open(folder)
	if trouble := s.Trouble(); !strings.Contains(trouble, "2 to 6 players") || !strings.Contains(trouble, "and 3 more") || s.Trouble() != "" {
		t.Error(trouble)
	}
	if len(s.Unfinished()) != 2 || len(s.Results()) != 2 || s.Settings.Flaming.Players != 2 {
		t.Error("the rest did not load")
	}
	s.Settings.Muted = true
	s.ResetResults()
	s.Flush()
	for name, text := range bad {
		aside := fmt.Sprintf("damaged/%s-%s", digest([]byte(text)), strings.ReplaceAll(name, "/", "-"))
		if kept, ok := contents(t, folder)[aside]; !ok || kept != text {
			t.Errorf("%s was not kept", name)
		}
	}
	if s = open(folder); s.Trouble() != "" || !s.Settings.Muted {
		t.Error("the next start is not clean")
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	folder := Folder(t.TempDir())
	newer := map[string]string{
		settingsName:     `{"format":2,"speed":"warp"}`,
		"games/a.json":   `{"format":2}`,
		"games/b.json":   `{"format":1,"record":{"format":2}}`,
		"results/c.json": `{"format":2}`,
	}
	for name, text := range newer {
		_ = folder.Write(name, []byte(text))
	}
	s := open(folder)
	s.Settings.Muted = true
	play(s, deal(1), toTheEnd)
	s.ResetResults()
	if s.Flush(); !strings.Contains(s.Trouble(), "newer version") || fmt.Sprint(contents(t, folder)) != fmt.Sprint(newer) {
		t.Error(contents(t, folder))
	}
}

// failing is a disk that can be read but takes no writes.
type failing struct {
	Backend
	err error
}

func (f failing) Write(string, []byte) error {
	return &fs.PathError{Op: "write", Path: "x", Err: f.err}
}

func TestWithNowhereToSaveTheGamePlaysOnAndSaysSoOnce(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	_ = os.WriteFile(blocker, nil, 0o600)
	for name, backend := range map[string]Backend{
		"a full disk": failing{new(Memory), syscall.ENOSPC}, "a read-only folder": failing{new(Memory), syscall.EROFS}, "a file in the way": Folder(blocker),
	} {
		s := open(backend)
		play(s, deal(1), toTheEnd)
		play(s, deal(2), 3)
		s.Flush()
		if warning := s.Warning(); !strings.Contains(warning, "cannot save") || len(s.Unfinished()) != 1 || len(s.Results()) != 1 {
			t.Errorf("%s: %q", name, warning)
		}
		play(s, deal(3), 3)
		if s.Flush(); s.Warning()+s.Trouble() != "" {
			t.Errorf("%s: said more", name)
		}
	}
}

func TestAFullDiskDestroysNothing(t *testing.T) {
	folder := released(t)
	_ = folder.Write(settingsName, []byte("damaged"))
	before, s := contents(t, folder), open(failing{folder, syscall.ENOSPC})
	s.Resume(s.Unfinished()[1])
	play(s, s.current.Game.(*solitaire.Game), toTheEnd)
	if s.Flush(); fmt.Sprint(contents(t, folder)) != fmt.Sprint(before) {
		t.Error("a save was removed though its result could not be written")
	}
}

// stuck is a disk that does not answer until it is released.
type stuck struct {
	Backend
	release chan struct{}
}

func (s stuck) Write(name string, data []byte) error {
	<-s.release
	return s.Backend.Write(name, data)
}

func TestSavingNeverWaitsForTheDisk(t *testing.T) {
	disk := stuck{new(Memory), make(chan struct{})}
	s := open(disk)
	play(s, deal(1), toTheEnd)
	play(s, deal(2), 9)
	s.Update()
	close(disk.release)
	s.Flush()
	if s = open(disk); len(s.Results()) != 1 || len(s.Unfinished()) != 1 || len(s.Unfinished()[0].Game.Record().Moves) != 9 {
		t.Error("the writes did not all arrive")
	}
}

func TestTwoWindowsKeepEachOthersGames(t *testing.T) {
	folder := Folder(t.TempDir())
	a, b := open(folder), open(folder)
	for n := range rules.Deal(20) {
		play(a, deal(n+1), toTheEnd)
		play(b, deal(n+1), toTheEnd)
	}
	play(a, deal(1), 2)
	play(b, deal(2), 2)
	a.Flush()
	b.Flush()
	if len(a.Results()) != 40 || len(b.Results()) != 40 || len(a.Unfinished()) != 2 {
		t.Fatal(len(a.Results()), len(b.Results()), len(a.Unfinished()))
	}
	// Both finish the same saved game.
	for _, s := range []*Store{a, b} {
		s.Resume(s.Unfinished()[0])
	}
	for _, s := range []*Store{a, b} {
		play(s, s.current.Game.(*solitaire.Game), toTheEnd)
		s.Flush()
	}
	replays, _ := folder.List(replaysFolder)
	if results := open(folder).Results(); len(results) != 41 || len(replays) != keptReplays || a.Replay(results[40]) == nil {
		t.Error(len(results), len(replays))
	}
}

func TestAResultCountsOnce(t *testing.T) {
	s := open(new(Memory))
	reopen := func(record rules.Record) *solitaire.Game {
		g, _ := solitaire.Open(record)
		s.Adopt(g)
		s.Save(g)
		return g
	}
	g := play(s, deal(1), 5)
	midway := g.Record()
	play(s, g, toTheEnd).Restart()
	play(s, g, toTheEnd)
	play(s, reopen(midway), toTheEnd)
	if len(s.Results()) != 1 {
		t.Fatal("undo or a reopened record counted again")
	}
	midway.ID, midway.Deal = "", 1
	play(s, reopen(midway), toTheEnd)
	play(s, reopen(midway), toTheEnd)
	if len(s.Results()) != 2 {
		t.Fatal("a record with no identity did not count exactly once")
	}
	finished := g.Record()
	finished.Notes = rules.Notes{ID: "../a friend's"}
	theirs := reopen(finished)
	theirs.Undo()
	if play(s, theirs, toTheEnd); len(s.Results()) != 2 {
		t.Error("somebody else's finished game counted")
	}
}

func TestAGameFromOutsideIsNotAtStakeUntilItIsPlayed(t *testing.T) {
	s, shared := open(new(Memory)), play(open(new(Memory)), deal(1), 4).Record()
	for range 3 {
		g, _ := solitaire.Open(shared)
		s.Adopt(g)
		g.Seconds += 60
		s.Save(g)
	}
	if s.GiveUp(); len(s.Unfinished())+len(s.Results()) != 0 {
		t.Error("looking at a game saved it, or lost it")
	}
}

func TestResumingTakesUpWhatAnotherWindowHasPlayedSince(t *testing.T) {
	memory := new(Memory)
	a, b := open(memory), open(memory)
	g := play(a, deal(1), 1)
	a.Flush()
	listed := b.Unfinished()[0]
	play(a, g, 5)
	if a.Flush(); len(b.Resume(listed).Record().Moves) != 6 {
		t.Error("resumed a stale copy")
	}
	play(a, g, toTheEnd)
	if a.Flush(); b.Resume(listed) != nil {
		t.Error("resumed a finished game")
	}
}

func TestAnOldRecordDoesNotOverwriteALaterSave(t *testing.T) {
	s := open(new(Memory))
	g := play(s, deal(1), 2)
	old, _ := match.Open(g.Record())
	play(s, g, 6)
	s.Save(old)
	if !slices.ContainsFunc(s.Unfinished(), func(saved Saved) bool { return len(saved.Game.Record().Moves) == 8 }) {
		t.Error("the later save is gone")
	}
}

func FuzzStoredFiles(f *testing.F) {
	files, _ := filepath.Glob("testdata/format1/*/*.json")
	for _, file := range append(files, "testdata/format1/settings.json") {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		memory := new(Memory)
		for _, name := range []string{settingsName, "games/a.json", "results/a.json"} {
			_ = memory.Write(name, append([]byte{}, data...))
		}
		s := open(memory)
		stats.Summarise(s.Results())
		kept := 0
		for _, stored := range memory.entries {
			if bytes.Equal(stored, data) {
				kept++
			}
		}
		if trouble := s.Trouble(); strings.Contains(trouble, "it crashed the game") || kept != 3 || s.Settings.Check() != nil {
			t.Fatalf("kept %d of 3; %s", kept, trouble)
		}
	})
}

func BenchmarkLongGame(b *testing.B) {
	for _, moves := range []int{1000, 10_000} {
		g := careless(flaming.NewGame(1, flaming.DefaultOptions()), moves)
		s := open(new(Memory))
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
