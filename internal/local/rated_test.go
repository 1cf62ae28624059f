package local

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// annsDuel is a deal that Ann wins if she plays as Vizier does.
func annsDuel(rated bool) *flaming.Game {
	g := tiles(rules.Human, rules.Novice)
	g.Seats[0].Name, g.Rated = "Ann", rated
	return g
}

func playWell(t *testing.T, p *Play, moves int) {
	t.Helper()
	for ; moves > 0 && p.Phase() != seat.Over; moves-- {
		if p.Phase() == seat.Waiting {
			step(t, p.Seat)
		} else {
			must(t, p.Submit(found(p.game.Search(rules.Vizier))))
		}
	}
}

func winDuel(t *testing.T, p *Play) {
	t.Helper()
	if playWell(t, p, rules.MaxMoves); !p.result().PersonWon() {
		t.Fatal("Ann has lost on the board")
	}
}

// blunder makes a move that playWell would not.
func blunder(t *testing.T, p *Play) {
	t.Helper()
	best := found(p.game.Search(rules.Vizier))
	must(t, p.Submit(slices.DeleteFunc(legal(p.Seat), func(move match.Move) bool { return move == best })[0]))
}

// outcomes has a W or an L for each game in a person's rating, as a new window finds it.
func outcomes(disk store.Backend, name string) (letters string) {
	for _, step := range open(disk).Roster().Find(name).History {
		letters += map[bool]string{true: "W", false: "L"}[step.Won]
	}
	return letters
}

func damage(t *testing.T, disk store.Backend, folder string) {
	t.Helper()
	names, err := disk.List(folder)
	if must(t, err); len(names) == 0 {
		t.Fatal("nothing in", folder)
	}
	for _, name := range names {
		must(t, disk.Write(name, []byte(`{"format":1,"key":"x","fact":{}`)))
	}
}

func TestARatedWinCountsThroughAReloadAndAnotherDevice(t *testing.T) {
	disk, phone := new(store.Memory), new(store.Memory)
	s := open(disk)
	playWell(t, Start(s, annsDuel(true)), 4)
	settle(t, s)
	s = open(disk)
	playWell(t, resume(t, s), 4)
	there := open(phone)
	restore(t, there, backUp(t, s))
	winDuel(t, resume(t, there))
	restore(t, s, backUp(t, there))
	settle(t, there)
	if here, there := outcomes(disk, "Ann"), outcomes(phone, "Ann"); here != "W" || there != "W" {
		t.Error(here, there)
	}
}

func TestARatedGameOffersNoHelpAndHidesItsDeal(t *testing.T) {
	p := Start(open(new(store.Memory)), annsDuel(true))
	playWell(t, p, 4)
	p.Undo()
	p.Restart()
	p.GoBack(0)
	p.Reseat(0, rules.Master)
	p.Reseat(1, rules.Human)
	p.Reseat(1, rules.Adept)
	_, shared := p.Shared()
	_, told := p.Record()
	if offers := p.Offers(); offers.Undo != nil || offers.Help != nil || shared || told || p.Deal() != 0 {
		t.Errorf("offers %+v, shared %v, told %v, deal %v", offers, shared, told, p.Deal())
	}
	if p.Played() != 4 || !slices.Equal(p.Notes().Seats, annsDuel(true).Seats) {
		t.Error(p.Played(), p.Notes().Seats)
	}
}

// lostGame is a rated game in which Ann has just blundered, and what she had prepared before that.
type lostGame struct {
	*testing.T
	disk   store.Backend
	saves  *store.Store
	game   *Play
	second *Play // in a second window, which has not seen the blunder
	backup []byte
}

var escapes = map[string]func(g lostGame){
	"leaving it for ever": func(lostGame) {},
	"giving it up":        func(g lostGame) { g.game.GiveUp() },
	"reloading, and giving it up": func(g lostGame) {
		s := open(g.disk)
		resume(g.T, s).GiveUp()
		settle(g.T, s)
	},
	"starting another": func(g lostGame) {
		next := annsDuel(false)
		next.Deal = 2
		Start(g.saves, next)
		if !g.game.Void() || slices.ContainsFunc(g.saves.Games(), func(s store.Save) bool { return s.Record.Rated }) {
			g.Error("it can still be won")
		}
	},
	"winning a fork in a second window": func(g lostGame) { winDuel(g.T, g.second) },
	"giving up, and winning in a second window": func(g lostGame) {
		g.game.GiveUp()
		settle(g.T, g.saves)
		winDuel(g.T, g.second)
	},
	"winning a copy": func(g lostGame) {
		winDuel(g.T, Adopt(g.saves, opened(g.T, g.second.game.Record())))
		if !g.game.Void() {
			g.Error("its tiles have been seen, and it can still be won")
		}
	},
	"dealing its number to someone else": func(g lostGame) {
		peek := annsDuel(false)
		peek.Seats[0].Name, peek.OpenHands = "Bo", true
		if Start(g.saves, peek); !g.game.Void() {
			g.Error("its tiles have been seen, and it can still be won")
		}
	},
	"restoring a backup": func(g lostGame) {
		if restore(g.T, g.saves, g.backup); resume(g.T, g.saves).Played() != g.game.Played() {
			g.Error("the blunder was taken back")
		}
	},
	"winning from a backup on another device": func(g lostGame) {
		there := open(new(store.Memory))
		restore(g.T, there, g.backup)
		winDuel(g.T, resume(g.T, there))
		restore(g.T, g.saves, backUp(g.T, there))
	},
	"damaging the save, and winning from a backup": func(g lostGame) {
		damage(g.T, g.disk, "games")
		s := open(g.disk)
		s.Games()
		settle(g.T, s)
		restore(g.T, s, g.backup)
		winDuel(g.T, resume(g.T, s))
		settle(g.T, s)
	},
	"giving up, and damaging the stake": func(g lostGame) {
		g.game.GiveUp()
		settle(g.T, g.saves)
		damage(g.T, g.disk, "stakes")
	},
	"resetting the statistics, and winning from a backup": func(g lostGame) {
		g.game.GiveUp()
		g.saves.Forget(g.saves.Results())
		settle(g.T, g.saves)
		phone := open(new(store.Memory))
		restore(g.T, phone, g.backup)
		winDuel(g.T, resume(g.T, phone))
		restore(g.T, g.saves, backUp(g.T, phone))
	},
	"renaming": func(g lostGame) {
		g.saves.Choose(g.saves.Roster().Find("Ann").Renamed("Anna"))
		if settle(g.T, g.saves); outcomes(g.disk, "Anna") != "L" {
			g.Error("Anna has shed the loss")
		}
	},
	"winning in an earlier release": func(g lostGame) {
		for _, id := range []string{g.game.Notes().ID, "another game"} {
			won := stats.Result{ID: id, Seats: []stats.Seat{{Name: "Ann", Won: true}, {Level: rules.Master}}}
			g.saves.NewSlot().End(annsDuel(false).Record(), won)
		}
		names, _ := g.disk.List("games")
		for _, name := range names {
			if data, _ := g.disk.Read(name); bytes.Contains(data, []byte(`"rated":true`)) && !bytes.HasPrefix(data, []byte(`{"format":2,`)) {
				g.Error("an earlier release would open it, with undo")
			}
		}
	},
}

func TestNothingInALostGameSavesTheRating(t *testing.T) {
	for name, escape := range escapes {
		t.Run(name, func(t *testing.T) {
			g := lostGame{T: t, disk: new(store.Memory)}
			g.saves = open(g.disk)
			g.game = Start(g.saves, annsDuel(true))
			for playWell(t, g.game, 4); g.game.Phase() != seat.ToMove; {
				playWell(t, g.game, 1)
			}
			settle(t, g.saves)
			other := open(g.disk)
			g.second, g.backup = resume(t, other), backUp(t, g.saves)
			blunder(t, g.game)
			settle(t, g.saves)
			escape(g)
			settle(t, g.saves, other)
			if got := outcomes(g.disk, "Ann"); got != "L" {
				t.Errorf("Ann's rating is from %q", got)
			}
		})
	}
}

func TestABadHandCannotBeDealtAgain(t *testing.T) {
	disk := new(store.Memory)
	s := open(disk)
	Start(s, annsDuel(true)).GiveUp()
	if settle(t, s); outcomes(disk, "Ann") != "L" || len(s.Games()) > 0 {
		t.Error(outcomes(disk, "Ann"), s.Games())
	}
}

func TestSomeoneElsesGameLosesNothing(t *testing.T) {
	disk := new(store.Memory)
	s := open(disk)
	anns, bos := Start(s, annsDuel(true)), annsDuel(true)
	bos.Deal, bos.Seats[0].Name = 2, "Bo"
	Start(s, bos)
	winDuel(t, anns)
	if settle(t, s); outcomes(disk, "Ann") != "W" {
		t.Error(outcomes(disk, "Ann"))
	}
}

func TestOnlyRatedAndEarlierGamesCountEvenAfterAReset(t *testing.T) {
	disk := new(store.Memory)
	s := open(disk)
	seats := []stats.Seat{{Name: "Ann"}, {Level: rules.Master, Won: true}}
	s.NewSlot().End(annsDuel(false).Record(), stats.Result{ID: "earlier", Seats: seats})
	s.NewSlot().End(annsDuel(false).Record(), stats.Result{ID: "helped", Helped: true, Seats: seats})
	openHands := annsDuel(true)
	openHands.OpenHands = true
	for _, game := range []*flaming.Game{annsDuel(false), openHands, annsDuel(true)} {
		winDuel(t, Start(s, game))
	}
	before := s.Roster().Find("Ann").Rating()
	s.Forget(s.Results())
	if settle(t, s); outcomes(disk, "Ann") != "LW" || s.Roster().Find("Ann").Rating() != before {
		t.Error(outcomes(disk, "Ann"), before)
	}
}

func TestPeopleMergeInAnyOrderAndSurviveDamage(t *testing.T) {
	disk := new(store.Memory)
	here, window, phone := open(disk), open(disk), open(new(store.Memory))
	winDuel(t, Start(here, annsDuel(true)))
	winDuel(t, Start(phone, annsDuel(true)))
	here.Choose(stats.Identity{Names: []string{"Anna", "Ann"}, Colour: 2})
	window.Choose(stats.Identity{Names: []string{"Bo"}, Colour: 3})
	phone.Choose(stats.Identity{Names: []string{"Annie", "ann"}, Colour: 4, Portrait: 9})
	settle(t, here, window)
	restore(t, phone, backUp(t, here))
	restore(t, here, backUp(t, phone))
	for _, s := range []*store.Store{here, window, phone} {
		r := s.Roster()
		if ann := r.Find("Anna"); ann.Player() != (rules.Player{Name: "Annie", Colour: 4, Portrait: 9}) || ann.Won != 2 || len(ann.History) != 2 || r.Find("Bo").Colour != 3 {
			t.Errorf("%+v", ann)
		}
	}
	damage(t, disk, "people")
	s := open(disk)
	if ann := s.Roster().Find("Ann"); ann.Won != 2 || len(s.TakeTroubles()) != 3 {
		t.Errorf("%+v", ann)
	}
}

func TestAnOlderBackupTakesNoWinBackAfterAReset(t *testing.T) {
	disk := new(store.Memory)
	s := open(disk)
	p := Start(s, annsDuel(true))
	playWell(t, p, 4)
	older := backUp(t, s)
	winDuel(t, p)
	s.Forget(s.Results())
	restore(t, s, older)
	Start(s, annsDuel(false)) // which would forfeit an unfinished one
	if settle(t, s); outcomes(disk, "Ann") != "W" {
		t.Error(outcomes(disk, "Ann"))
	}
}

func TestRatedGamesKeepTheirOrderAfterAResetWithTheClockSetBack(t *testing.T) {
	disk := new(store.Memory)
	s := open(disk)
	winDuel(t, Start(s, annsDuel(true)))
	s.Forget(s.Results())
	settle(t, s)
	s = store.Open(disk, func() time.Time { return noon.AddDate(-1, 0, 0) })
	s.Roster() // as set-up does
	Start(s, annsDuel(true)).GiveUp()
	if settle(t, s); outcomes(disk, "Ann") != "WL" {
		t.Error(outcomes(disk, "Ann"))
	}
}
