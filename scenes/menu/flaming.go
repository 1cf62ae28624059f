package menu

import (
	"cmp"
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/pages"
	"pyramids/scenes/tiles"
	"pyramids/sprites"
)

// flamingSetup is the page that seats the players of a tile game.
type flamingSetup struct {
	menu     *Menu
	page     *scenes.Page
	settings *settings.Settings
	roster   *stats.Roster
	number   *dealField
	more     fold
	seated   int // how many seats were last shown
	// continuing is whether to go on with the last series, if these are its players.
	continuing bool
}

func (m *Menu) setUpFlaming() {
	s := &flamingSetup{menu: m, settings: m.Stage.Settings, roster: m.Stage.Store.Roster(), number: newDealField(), continuing: true}
	s.settings.SettleOwner()
	s.seated = s.settings.Flaming.Players
	s.number.Submit = s.start
	s.page = scenes.NewPage(m.Stage, text.T("Flaming Pyramids"), s.build)
	s.page.Anchored = true
	forgetProblem := s.number.Changed
	s.number.Changed = func(typed string) { // a number decides whether the game can be rated
		forgetProblem(typed)
		s.page.Refresh()
	}
	m.Stage.Push(s.page)
}

func (s *flamingSetup) players() []rules.Player {
	return text.Players(match.Named(s.seats(), s.settings.Flaming.Players))
}

// lastSeries is that of the latest tile game, if it had these players.
func (s *flamingSetup) lastSeries() string {
	for _, r := range slices.Backward(s.roster.Results) {
		if r.Cards != nil || r.Borrowed {
			continue
		}
		players := match.Named(s.seats(), s.settings.Flaming.Players)
		absent := func(p rules.Player) bool {
			return !slices.ContainsFunc(r.Seats, func(seat stats.Seat) bool {
				return seat.Colour == p.Colour && seat.Level == p.Level && (seat.Name == p.Name || p.Level != rules.Human)
			})
		}
		if len(r.Seats) == len(players) && !slices.ContainsFunc(players, absent) {
			return r.Series
		}
		break
	}
	return ""
}

func (s *flamingSetup) start() {
	deal, ok := s.number.read(s.page)
	if !ok {
		return
	}
	game := match.DealTiles(cmp.Or(deal, match.RandomDeal()), s.settings.Flaming, s.settings.ShortGame)
	game.Seats, game.OpenHands = s.seats(), s.settings.OpenHands
	game.Rated = s.settings.Rated && s.canRate()
	if s.continuing {
		game.Series = s.lastSeries()
	}
	s.menu.beginTiles(game, func() {
		s.enrol()
		s.menu.Start(game)
	})
}

// canRate is false for a typed deal number, whose tiles may be known.
func (s *flamingSetup) canRate() bool {
	return !s.number.numbered() && local.CanRate(s.seats(), s.settings.OpenHands)
}

func (s *flamingSetup) addRated(f *ui.Form) {
	if s.canRate() {
		f.Toggle(text.T("Rated game"), text.T("No hint or undo. Giving it up loses it."), &s.settings.Rated)
	} else {
		f.Aside(text.T("This game is not rated. That needs a person, hidden hands and no deal number."))
	}
}

func (s *flamingSetup) build(f *ui.Form) {
	options := &s.settings.Flaming
	ui.Choice(f, text.T("Players"), &options.Players, ui.Numbers(flaming.MinPlayers, flaming.MaxPlayers)...)
	s.varyRivals()
	s.addSeats(f)
	s.addRated(f)
	if id := s.lastSeries(); id != "" {
		f.Toggle(text.T("Go on with the series"), company.SeriesScore(s.players(), stats.SeriesOf(s.roster.Results, id)), &s.continuing)
	}
	s.more.add(f, s.page, s.switchedOn(), s.number)
	if s.more.open {
		s.addOptions(f)
	}
	f.Footer = []ui.Button{{Label: text.T("Start"), Glyph: sprites.Flame, Primary: true, Do: s.start}}
}

// switchedOn names the folded options that are in force.
func (s *flamingSetup) switchedOn() string {
	var names []string
	add := func(on bool, name string) {
		if on {
			names = append(names, name)
		}
	}
	add(s.settings.Flaming.Curse, text.T("The Curse"))
	add(s.settings.Flaming.FireDie, text.T("Fire die"))
	add(s.settings.OpenHands, text.T("Open hands"))
	add(s.settings.ShortGame, text.T("Short game"))
	return text.Facts(names...)
}

func (s *flamingSetup) addOptions(f *ui.Form) {
	options := &s.settings.Flaming
	f.Toggle(text.T("The Curse"), text.T("The previous player takes any triangle of equal weights."), &options.Curse)
	tiles.AddDieSwitch(s.menu.Stage, f, &options.FireDie)
	f.Toggle(text.T("Open hands"), text.T("Every hand is shown, so there is no passing of the screen."), &s.settings.OpenHands)
	f.Toggle(text.T("Short game"), text.T("Our house option: only about half of the tiles are dealt."), &s.settings.ShortGame)
	f.Buttons(pages.OpenButton(s.menu.Stage))
	s.number.add(f)
}

// varyRivals gives a seat that has just been added the weakest rival who is free, if its own is at the table already.
func (s *flamingSetup) varyRivals() {
	seats := s.settings.Seats[:s.settings.Flaming.Players]
	for i := s.seated; i < len(seats); i++ {
		free := slices.DeleteFunc(rules.Computers(), func(level rules.Level) bool {
			return slices.ContainsFunc(seats[:i], func(p rules.Player) bool { return p.Level == level })
		})
		if seats[i].Level != rules.Human && !slices.Contains(free, seats[i].Level) {
			seats[i].Level = free[0]
		}
	}
	s.seated = len(seats)
}
