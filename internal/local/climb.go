package local

import (
	"fmt"

	"pyramids/internal/climb"
	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Climb is a climb as this window plays it. Every step is in its journal before it is shown.
type Climb struct {
	ClimbLog
	saves *store.Store
	pool  *climb.Pool
	seen  climb.Seen
}

// EnterClimb goes on with the unfinished climb, or else begins one.
func EnterClimb(saves *store.Store, pool *climb.Pool) *Climb {
	logs := AllClimbs(saves)
	log, found := logs.Unfinished()
	if !found {
		best := BestHeights(saves)
		log = readClimb(store.Climbs.Begin(saves, fmt.Sprintf(climbBegins, best.Height, best.Clean)))
	}
	return &Climb{ClimbLog: log, saves: saves, pool: pool, seen: logs.seen()}
}

// write reports false if another window had gone on, and the climb has caught up instead.
func (c *Climb) write(step string) bool {
	added := c.journal.Add(step)
	c.ClimbLog = readClimb(c.journal)
	c.saves.Raise(store.Progress{store.ClimbHeight: c.Height(), store.ClimbClean: c.Clean()})
	return added
}

// catchUp reports whether another window had gone on.
func (c *Climb) catchUp() bool {
	behind := c.journal.CatchUp()
	if behind {
		c.ClimbLog = readClimb(c.journal)
	}
	return behind
}

// GiveUp ends the climb at its height.
func (c *Climb) GiveUp() {
	for !c.Ended() {
		c.write(climbStops)
	}
}

// Puzzle is the one being tried, as far as it has come, or else the next. There is none once the climb has ended.
func (c *Climb) Puzzle(person rules.Player) (*ClimbTry, bool) {
	c.catchUp()
	for !c.Ended() {
		if level, game, ok := c.open.Replay(c.pool, person); ok {
			return newClimbTry(c, level, game), true
		}
		next := c.pool.Next(c.Climb, c.seen, rules.Random(c.journal.Began().UnixMilli()))
		c.write(climbPuzzle + " " + string(next.ID))
	}
	return nil, false
}

// Replay is the puzzle and its game. It fails if the pool lacks the puzzle, or the moves are not legal.
func (p Pitch) Replay(pool *climb.Pool, person rules.Player) (journey.Level, match.Game, bool) {
	puzzle, found := pool.Find(p.Puzzle)
	if !found {
		return journey.Level{}, nil, false
	}
	level := puzzle.Level()
	record := level.Start(person).Record()
	record.Moves = append(record.Moves, p.moves...)
	game, err := match.Open(record)
	return level, game, err == nil
}
