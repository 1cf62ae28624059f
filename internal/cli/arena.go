package cli

import (
	"slices"
	"time"

	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
)

// arenaMoveLimit stops a game that would never end. It is many times the length of a long one.
const arenaMoveLimit = 5000

// arena is a run of games between computers.
type arena struct {
	options   flaming.Options
	levels    []rules.Level // by seat, in the first game
	firstDeal rules.Deal
	moveLimit int
}

// bout is how one game went.
type bout struct {
	winner    rules.Level // rules.Human if it was stopped at the move limit
	deal      rules.Deal
	seats     []rules.Level
	moves     int
	turns     int
	moveTimes map[rules.Level][]time.Duration
}

func (p Program) arena(args []string) error {
	a := arena{firstDeal: 1, moveLimit: arenaMoveLimit}
	flags := newFlags()
	dealFlag(flags, &a.firstDeal)
	games := flags.Int("games", 0, "")
	var longest bool
	switchFlag(flags, "longest", &longest)
	options, seats, err := parseFlaming(flags, args)
	if err != nil {
		return err
	}
	a.options = options
	for _, seat := range seats {
		a.levels = append(a.levels, seat.Level)
	}
	if slices.Contains(a.levels, rules.Human) {
		return wrongCallf("arena needs --seats with computers only, such as --seats master,adept")
	}
	if *games < 1 || *games > int(rules.MaxDeal) {
		return wrongCallf("arena needs --games with a number from 1 to %v", rules.MaxDeal)
	}
	table := a.run(*games)
	lines := table.lines()
	if longest { // only when asked, as scripts read a line for each level
		lines = append(lines, table.longestLine())
	}
	for _, line := range lines {
		if err := p.answer(line); err != nil {
			return err
		}
	}
	return nil
}

func (a arena) run(games int) *standings {
	numbers := func(yield func(int, error) bool) {
		for game := range games {
			if !yield(game, nil) {
				return
			}
		}
	}
	table := newStandings(a.levels)
	for b, err := range inParallel(numbers, func() func(int) bout { return a.play }) {
		if err == nil { // the numbers bring none
			table.add(b)
		}
	}
	return table
}

// deal goes on from deal 1 after the highest.
func (a arena) deal(game int) rules.Deal {
	return rules.Deal((int64(a.firstDeal)-1+int64(game))%int64(rules.MaxDeal) + 1)
}

// level moves every player up one seat with each game.
func (a arena) level(game int, seat rules.Seat) rules.Level {
	n := len(a.levels)
	return a.levels[(int(seat)+n-game%n)%n]
}

func (a arena) seating(game int) (levels []rules.Level) {
	for seat := range rules.Seat(len(a.levels)) {
		levels = append(levels, a.level(game, seat))
	}
	return levels
}

func (a arena) play(game int) bout {
	b := bout{deal: a.deal(game), seats: a.seating(game), moveTimes: map[rules.Level][]time.Duration{}}
	state := flaming.NewGame(b.deal, a.options).Now()
	for range a.moveLimit {
		level, start := a.level(game, state.Actor()), time.Now()
		move := bot.Choose(state.View(state.Actor()), level)
		b.moveTimes[level] = append(b.moveTimes[level], time.Since(start))
		state, _, _ = state.Apply(move) // a computer's move is legal
		b.moves++
		if state.Winner() != rules.NoSeat {
			b.winner = a.level(game, state.Winner())
			break
		}
	}
	end := state.View(rules.NoSeat)
	b.turns = end.Turns()
	return b
}
