package local

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pyramids/internal/backup"
	"pyramids/internal/journey"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

func backUp(t *testing.T, s *store.Store) []byte {
	t.Helper()
	data, err := backup.Write(s)
	must(t, err)
	return data
}

func restore(t *testing.T, s *store.Store, data []byte) {
	t.Helper()
	b, err := backup.Read(bytes.NewReader(data))
	must(t, err)
	_, err = b.RestoreTo(s)
	must(t, err)
	must(t, s.Flush())
}

// stepTry makes a level's next best move.
func stepTry(t *testing.T, try *Try) {
	t.Helper()
	must(t, try.Submit(clue(try).Move))
	judged(try)
}

func solveTry(t *testing.T, try *Try) {
	t.Helper()
	for !try.solved() {
		stepTry(t, try)
	}
}

func TestASolvedTryDoesNotComeBackFromABackup(t *testing.T) {
	s := store.Open(new(store.Memory), time.Now)
	try := attempt(s, firstLevel(rules.Solitaire))
	stepTry(t, try)
	during := backUp(t, s)
	solveTry(t, try)
	restore(t, s, during)
	if games := s.Games(); len(games) > 0 {
		t.Errorf("%d games", len(games))
	}
}

func TestATrySolvedInOneWindowEndsInTheOther(t *testing.T) {
	disk, level := new(store.Memory), firstLevel(rules.Solitaire)
	a, b := store.Open(disk, time.Now), store.Open(disk, time.Now)
	first := attempt(a, level)
	stepTry(t, first)
	must(t, a.Flush())
	second := attempt(b, level)
	solveTry(t, first)
	must(t, a.Flush())
	stepTry(t, second)
	must(t, b.Flush())
	if games := a.Games(); len(games) > 0 {
		t.Errorf("%d games are listed", len(games))
	}
	second.lookElsewhere()
	if second.Played() != 0 {
		t.Fatal("the other window plays on")
	}
	stepTry(t, second)
	if games := b.Games(); len(games) != 1 {
		t.Errorf("a new try is listed %d times", len(games))
	}
}

// earnings is all that any device has ever held.
type earnings struct {
	results []stats.Result
	marks   store.Progress
	replays map[string]bool
}

func (e *earnings) note(t *testing.T, s *store.Store) {
	t.Helper()
	e.results = append(e.results, s.Results()...)
	for mark, level := range s.Progress() {
		e.marks[mark] = max(e.marks[mark], level)
	}
	var held struct{ Replays []json.RawMessage }
	must(t, json.Unmarshal(backUp(t, s), &held))
	for _, replay := range held.Replays {
		e.replays[string(replay)] = true
	}
}

func (e *earnings) wantIn(t *testing.T, s *store.Store) {
	t.Helper()
	for _, earned := range e.results {
		kept, found := s.Result(earned.ID)
		if !found || earned.Cards.Won && !kept.Cards.Won || earned.Replaces(kept) {
			t.Errorf("lost the result %s", rules.Encode(earned))
		}
	}
	marks, whole := s.Progress(), backUp(t, s)
	for mark, level := range e.marks {
		if marks[mark] < level {
			t.Errorf("lost the mark %s", mark)
		}
	}
	for replay := range e.replays {
		if !bytes.Contains(whole, []byte(replay)) {
			t.Errorf("lost the replay %s", replay)
		}
	}
}

func playAtRandom(t *testing.T, s *store.Store, random *rand.Rand) {
	t.Helper()
	games := slices.DeleteFunc(s.Games(), func(save store.Save) bool { return save.Record.Journey != "" })
	var p *Play
	switch choice := random.IntN(8); {
	case choice == 0:
		stepTry(t, attempt(s, firstLevel(rules.Solitaire)))
		return
	case choice == 1:
		solveTry(t, attempt(s, firstLevel(rules.Solitaire)))
		return
	case choice == 2:
		p = Start(s, daily(today))
	case choice == 3 || len(games) == 0:
		p = Start(s, cards())
	default:
		var err error
		p, err = Resume(s, games[random.IntN(len(games))])
		must(t, err)
	}
	advance(t, p, 1)
	switch random.IntN(4) {
	case 0:
		win(t, p)
	case 1:
		p.GiveUp()
	}
}

func TestThreeDevicesThatExchangeBackupsAgreeAndLoseNothing(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			var devices [3]*store.Store
			for i := range devices {
				now := time.Date(2030, 3, 14, 9+random.IntN(3), 0, 0, 0, time.UTC) // the clocks disagree
				devices[i] = store.Open(new(store.Memory), func() time.Time {
					now = now.Add(time.Second)
					return now
				})
			}
			earned := earnings{marks: store.Progress{}, replays: map[string]bool{}}
			var backups [][]byte
			for range 24 {
				s := devices[random.IntN(len(devices))]
				if len(backups) > 0 && random.IntN(2) == 0 {
					restore(t, s, backups[random.IntN(len(backups))])
				}
				playAtRandom(t, s, random)
				must(t, s.Flush())
				earned.note(t, s)
				backups = append(backups, backUp(t, s))
			}

			var agreed string
			for i, s := range devices {
				if i == 0 {
					s.Forget(s.Results()) // which the older backups undo
				}
				for _, n := range random.Perm(len(backups)) {
					restore(t, s, backups[n])
				}
				journey.CatchUp(s)
				earned.wantIn(t, s)
				state := string(backUp(t, s))
				for _, game := range s.Games() {
					state += "\n" + game.Name()
				}
				if i > 0 && state != agreed {
					t.Errorf("device %d has\n%s\nand the one before\n%s", i, state, agreed)
				}
				agreed = state
			}
		})
	}
}
