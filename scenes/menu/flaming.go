package menu

import (
	"cmp"
	"slices"
	"strings"

	"pyramids/audio"
	"pyramids/internal/geom"
	"pyramids/internal/letters"
	"pyramids/internal/match"
	"pyramids/internal/settings"
	"pyramids/internal/stats"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/scenes"
	"pyramids/scenes/company"
	"pyramids/scenes/kit/award"
	"pyramids/scenes/kit/graph"
	"pyramids/scenes/kit/input"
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
	results  []stats.Result
	names    [flaming.MaxPlayers]graph.Editor
	number   *dealField
	more     fold
	problem  string
	seated   int // how many seats were last shown
	// continuing is whether to go on with the last series, if these are its players.
	continuing bool
}

func (m *Menu) setUpFlaming() {
	s := &flamingSetup{menu: m, settings: m.Stage.Settings, results: m.Stage.Store.Results(), number: newDealField(), continuing: true}
	s.settings.SettleOwner()
	s.seated = s.settings.Flaming.Players
	for i := range s.names {
		s.resetName(i)
	}
	s.number.Submit = s.start
	s.page = scenes.NewPage(m.Stage, text.T("Flaming Pyramids"), s.build)
	s.page.Anchored = true
	m.Stage.Push(s.page)
}

// resetName leaves a computer's field empty. Typing in it seats a person.
func (s *flamingSetup) resetName(i int) {
	seat := &s.settings.Seats[i]
	s.names[i] = graph.Editor{Limit: match.LongestName, Changed: func(name string) {
		if name == "" && seat.Level != rules.Human {
			return
		}
		seat.Name, seat.Level, s.problem = name, rules.Human, ""
		s.page.Refresh()
	}}
	if seat.Level == rules.Human {
		s.names[i].Edit = input.Edit{Before: seat.Name}
	}
}

// seats is the players as they will be recorded. A computer has no name but its own.
func (s *flamingSetup) seats() []rules.Player {
	seats := slices.Clone(s.settings.Seats[:s.settings.Flaming.Players])
	for i, seat := range seats {
		if seat.Level != rules.Human {
			seats[i] = rules.Player{Colour: seat.Colour, Level: seat.Level}
		}
	}
	return seats
}

func (s *flamingSetup) players() []rules.Player {
	return text.Players(match.Named(s.seats(), s.settings.Flaming.Players))
}

// sharedName is one that two seats have, if any is.
func (s *flamingSetup) sharedName() string {
	seats, seen := s.seats(), map[string]bool{}
	for i, seat := range seats {
		name := cmp.Or(letters.Clean(seat.Name), text.Player(match.DefaultName(seats, i), seat.Level))
		if seen[strings.ToLower(name)] {
			return letters.Isolate(name)
		}
		seen[strings.ToLower(name)] = true
	}
	return ""
}

// lastSeries is that of the latest tile game, if it had these players.
func (s *flamingSetup) lastSeries() string {
	for _, r := range slices.Backward(s.results) {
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
	if name := s.sharedName(); name != "" {
		s.problem = text.T("Two players are called {name}. Give one of them another name.", name)
		s.menu.Stage.Play(audio.Refuse)
		s.page.Refresh()
		return
	}
	deal, ok := s.number.read(s.page)
	if !ok {
		return
	}
	game := match.DealTiles(cmp.Or(deal, match.RandomDeal()), s.settings.Flaming, s.settings.ShortGame)
	game.Seats, game.OpenHands = s.seats(), s.settings.OpenHands
	if s.continuing {
		game.Series = s.lastSeries()
	}
	s.menu.begin(rules.Flaming, func() { s.menu.Start(game) })
}

func (s *flamingSetup) build(f *ui.Form) {
	options := &s.settings.Flaming
	ui.Choice(f, text.T("Players"), &options.Players, ui.Numbers(flaming.MinPlayers, flaming.MaxPlayers)...)
	s.varyRivals()
	for i := range options.Players {
		s.addSeat(f, i)
	}
	f.Problem(s.problem)
	f.Aside(text.T("Type a name to seat a person, or tap a seat's button to choose a rival. The suggested rival is {rival}.", text.RivalInFull(stats.NextRival(s.results))))
	if id := s.lastSeries(); id != "" {
		f.Toggle(text.T("Go on with the series"), company.SeriesScore(s.players(), stats.SeriesOf(s.results, id)), &s.continuing)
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

func (s *flamingSetup) addSeat(f *ui.Form, i int) {
	row, seat, number := f.Row(ui.Touch), &s.settings.Seats[i], text.Number(i+1)
	f.Add(s.faceButton(i, row.CutLeft(ui.Touch, 6)))
	name := &row
	if seat.Level == rules.Human && f.Width < 320 { // the name needs the whole row
		name, row = new(row), f.Row(ui.Touch)
	}
	role := text.Level(seat.Level)
	who := ui.Button{Label: role, Name: text.T("Seat {number} player", number), Do: func() { s.chooseWho(i) }}.Node(row.CutRight(geom.Clamp(row.W*0.25, 84, 130), 4))
	who.Value = func() string { return role }
	aids := graph.Group()
	if seat.Level == rules.Human {
		aids = s.aidsButton(seat, number, row.CutRight(geom.Clamp(row.W*0.25, 58, 110), 4))
	}
	f.Add(ui.Field(*name, text.T("Seat {number} name", number), text.Player(match.DefaultName(s.seats(), i), s.seats()[i].Level), &s.names[i]))
	f.Add(aids)
	f.Add(who)
}

// faceButton changes a seat's colour. Whoever had the next colour gets this one, so no two match.
func (s *flamingSetup) faceButton(i int, r geom.Rect) *graph.Node {
	n, seats := graph.New(r), &s.settings.Seats
	n.Name = text.T("Seat {number} colour", text.Number(i+1))
	n.Value = func() string { return text.T(ui.PlayerColours[seats[i].Colour].Name) }
	n.Tap = func() {
		next := (seats[i].Colour + 1) % len(seats)
		if other := slices.IndexFunc(seats[:], func(p rules.Player) bool { return p.Colour == next }); other >= 0 {
			seats[other].Colour = seats[i].Colour
		}
		seats[i].Colour = next
	}
	n.Paint = func(c *graph.Canvas) {
		award.PaintFace(c, seats[i], sprites.Calm, geom.Vec{}, n.Size.X)
		ui.PaintFocus(c, n)
	}
	return n
}

func (s *flamingSetup) aidsButton(seat *rules.Player, number string, r geom.Rect) *graph.Node {
	now := pages.AidIndex(s.settings.AidsOf(*seat))
	n := graph.New(r)
	n.Name = text.T("Seat {number} aids", number)
	n.Explain = func() string { return text.T(pages.AidChoices[now].Meaning) }
	n.Tap = func() { seat.Aids = pages.AidChoices[(now+1)%len(pages.AidChoices)].Aids }
	n.Paint = func(c *graph.Canvas) {
		box := ui.PaintButton(c, n, sprites.Button).Inset(2, 5)
		c.Text(text.T("Aids"), box.CutTop(14, 0), ui.Tiny.At(graph.Centre))
		c.Text(text.T(pages.AidChoices[now].Label), box, ui.Strong.Sized(16).At(graph.Centre))
	}
	return n
}
