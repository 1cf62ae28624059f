package main

import (
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/referee"
	"pyramids/internal/settings"
	"pyramids/internal/store"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

// now is the time by every window's clock.
var now = time.Date(2030, time.April, 1, 9, 0, 0, 0, time.FixedZone("", 2*60*60))

var (
	ada   = rules.Player{Name: "Ada", Colour: 2}
	zoe   = rules.Player{Name: "Зоя <&>", Colour: 4, Aids: rules.MarksOnly}
	rival = rules.Player{Colour: 1, Level: rules.Novice}
)

// window plays through the release's referee, as its screens do.
type window struct{ *store.Store }

func openWindow(disk store.Backend) window {
	return window{store.Open(disk, func() time.Time { return now })}
}

// regular has changed every setting, and has played everything for some days.
func regular(home store.Folder) {
	w := openWindow(home)
	w.chooseSettings()
	w.playSolitaires()
	w.playTiles()
	w.playDailies()
	w.playLevels()
	w.leaveUnfinished()
	check(w.Flush())
	diverge(home)
}

// upgraded began with the first release, and has gone on with one of its games.
func upgraded(home store.Folder) {
	check(os.CopyFS(string(home), os.DirFS("internal/store/testdata/format1")))
	w := openWindow(home)
	w.Results()
	journey.CatchUp(w.Store)
	games := w.Games()
	cards := slices.IndexFunc(games, func(save store.Save) bool { return save.Record.Game == rules.Solitaire })
	p := must(referee.Resume(w.Store, games[cards]))
	w.move(p, cardsOf(p).Now().Moves()[0])
	w.Settings.Language = "de"
	w.win(w.dealDaily(journey.DayOf(now)))
	check(w.Flush())
}

// interrupted won a game in a window that stopped before the result had an entry of its own.
func interrupted(home store.Folder) {
	w := openWindow(withoutResults{home})
	w.win(w.deal(solitaire.DefaultOptions()))
	if w.Flush() == nil {
		panic("the result was written")
	}
}

type withoutResults struct{ store.Backend }

func (d withoutResults) Write(name string, data []byte) error {
	if strings.HasPrefix(name, "results/") {
		return errors.New("stopped")
	}
	return d.Backend.Write(name, data)
}

func (w window) chooseSettings() {
	w.Settings = settings.Settings{
		Speed: 2, ReducedMotion: true, FourColour: true, Effects: 0.25, Music: 0.75, Muted: true,
		Language: "pt-BR", Sky: settings.Dawn, Back: settings.Lotus, Outlook: true,
		LeftHanded: true, HideClock: true, HideScore: true, LargeText: true, OneTap: true, AutoDraw: true,
		Solitaire: solitaire.Variants()[4].Options(), Grade: rules.Hard, OwnDeck: "As 2d Kh",
		Flaming: flaming.Options{Players: 3, FireDie: true}, Seats: w.Settings.Seats, OpenHands: true, ShortGame: true,
		Window: settings.Window{Width: 900, Height: 700}, Welcomed: true, Learnt: 0b1011,
	}
	copy(w.Settings.Seats[:], []rules.Player{ada, zoe, {Colour: 0, Level: rules.Vizier}})
}

func (w window) playSolitaires() {
	for _, variant := range solitaire.Variants() {
		w.win(w.deal(variant.Options()))
	}
	helped := w.deal(solitaire.DefaultOptions())
	helped.NoteHelp()
	w.win(helped)

	undone := w.deal(solitaire.DefaultOptions())
	w.advance(undone, 3)
	undone.Undo()
	w.win(undone)

	lost := w.deal(solitaire.DefaultOptions())
	w.advance(lost, 4)
	lost.GiveUp()

	bronze := w.deal(solitaire.DefaultOptions())
	w.clearPyramid(bronze)
	bronze.GiveUp()

	shared, line := winnable(solitaire.DefaultOptions())
	must(shared.Play(line[0]))
	w.win(referee.Adopt(w.Store, shared))
}

func (w window) playTiles() {
	first := w.dealTiles(1, true, "", ada, rival)
	w.takeTurns(first, rules.MaxMoves)
	series := first.Game().Noted().ID
	w.takeTurns(w.dealTiles(2, true, series, rival, ada), rules.MaxMoves)
	w.takeTurns(w.dealTiles(3, true, series, ada, rival), 6)

	helped := w.dealTiles(4, true, "", ada, zoe, rival)
	helped.NoteHelp()
	w.takeTurns(helped, rules.MaxMoves)

	duel := match.DealTiles(5, flaming.DefaultOptions(), false)
	duel.Seats, duel.Journey = []rules.Player{ada, rival}, string(journey.MatchID(1))
	w.takeTurns(referee.Start(w.Store, duel), rules.MaxMoves)
}

// playDailies has a lost day, a run of three days, a day made up late, and a day that is not finished.
func (w window) playDailies() {
	first := journey.DayOf(now)
	lost := w.dealDaily(first)
	w.advance(lost, 2)
	lost.GiveUp()

	now = now.AddDate(0, 0, 1)
	w.win(w.dealDaily(first + 1))

	now = now.AddDate(0, 0, 1)
	helped := w.dealDaily(first + 2)
	helped.NoteHelp()
	w.win(helped)

	now = now.AddDate(0, 0, 1)
	w.solve(w.attempt(journey.Daily(first + 3)))
	w.win(w.dealDaily(first - 5))
	w.advance(w.dealDaily(first+3), 5)
}

func (w window) playLevels() {
	cards, tiles := journey.Bank(1, rules.Solitaire), journey.Bank(1, rules.Flaming)
	for _, level := range []journey.Level{cards[0], cards[1], tiles[0]} {
		w.solve(w.attempt(level))
	}
	for _, level := range []journey.Level{cards[2], tiles[1]} {
		helped := w.attempt(level)
		helped.NoteHelp()
		w.solve(helped)
	}
	w.followClue(w.attempt(journey.Bank(2, rules.Solitaire)[0]))
	long := slices.IndexFunc(journey.Levels(), func(l journey.Level) bool {
		return l.Record.Game == rules.Flaming && l.Goal.Kind == rules.GoalWin && l.Goal.Count > 1
	})
	w.followClue(w.attempt(journey.Levels()[long]))
}

func (w window) leaveUnfinished() {
	for i, variant := range solitaire.Variants() {
		p := w.deal(variant.Options())
		w.advance(p, 6+i)
		p.FollowUp()
		if i%3 == 1 {
			p.Undo()
		}
		if i%3 == 2 {
			p.NoteHelp()
		}
	}
	own := referee.Start(w.Store, solitaire.FromDeck(solitaire.Shuffle(7), solitaire.Options{Win: solitaire.Relaxed, Unlimited: true, Cover: true}))
	w.move(own, cardsOf(own).Now().StockMove())

	left := w.dealTiles(6, false, "", ada, zoe, rival)
	w.takeTurns(left, 9)
	left.Reseat(1, rules.Adept)
	w.takeTurns(left, 4)
}

// diverge has two windows make different moves in one game.
func diverge(home store.Folder) {
	first := openWindow(home)
	here := first.deal(solitaire.DefaultOptions())
	first.advance(here, 1)
	for len(cardsOf(here).Now().Moves()) < 2 {
		first.advance(here, 1)
	}
	second := openWindow(home)
	there := must(referee.Resume(second.Store, second.Games()[0]))
	moves := cardsOf(here).Now().Moves()
	check(here.Submit(moves[0]))
	check(first.Flush())
	check(there.Submit(moves[1]))
	check(second.Flush())
}

func cardsOf(p *referee.Play) *solitaire.Game { return p.Game().(match.Cards).Game }

func (w window) deal(options solitaire.Options) *referee.Play {
	game, _ := winnable(options)
	return referee.Start(w.Store, game)
}

func (w window) dealDaily(day journey.Day) *referee.Play {
	game := solitaire.NewGame(dailyDeal(day), solitaire.DefaultOptions())
	game.Daily = day.String()
	return referee.Start(w.Store, game)
}

func (w window) dealTiles(deal rules.Deal, short bool, series string, seats ...rules.Player) *referee.Play {
	game := match.DealTiles(deal, flaming.Options{Players: len(seats), Curse: true, FireDie: len(seats) > 2}, short)
	game.Seats, game.Series = seats, series
	return referee.Start(w.Store, game)
}

// move takes two seconds. It waits for the disk, so that what is stored does not depend on the disk's speed.
func (w window) move(p *referee.Play, move match.Move) {
	now = now.Add(2 * time.Second)
	p.Tick(2, true)
	if p.Phase() == referee.ComputerToMove {
		check(p.SubmitForComputer(move))
	} else {
		p.TakeScreen()
		check(p.Submit(move))
	}
	_ = w.Flush() // each player checks the last
}

func (w window) advance(p *referee.Play, moves int) {
	for _, move := range winningLine(cardsOf(p))[:moves] {
		w.move(p, move)
	}
}

func (w window) win(p *referee.Play) { w.advance(p, len(winningLine(cardsOf(p)))) }

func (w window) clearPyramid(p *referee.Play) {
	for _, move := range winningLine(cardsOf(p)) {
		if !p.Game().Noted().Cleared {
			w.move(p, move)
		}
	}
}

// takeTurns makes up to so many moves. People play as a Builder would.
func (w window) takeTurns(p *referee.Play, moves int) {
	for ; moves > 0 && p.Phase() != referee.Over; moves-- {
		if p.Phase() == referee.ComputerToMove {
			w.move(p, found(p.Think()))
		} else {
			w.move(p, found(p.Game().Search(rules.Builder)))
		}
	}
}

func (w window) attempt(level journey.Level) *referee.Try {
	try := referee.Attempt(w.Store, level, ada)
	w.awaitTurn(try)
	return try
}

func (w window) awaitTurn(try *referee.Try) {
	for !try.Judge() || try.Phase() == referee.ComputerToMove {
		if try.Phase() == referee.ComputerToMove {
			w.move(try.Play, found(try.Think()))
		}
	}
}

// followClue makes the right move, as a player who sees it without a hint would.
func (w window) followClue(try *referee.Try) {
	w.move(try.Play, found(try.Clue()).Move)
	w.awaitTurn(try)
}

func (w window) solve(try *referee.Try) {
	for try.Phase() != referee.Over {
		w.followClue(try)
	}
}
