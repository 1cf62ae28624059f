package local

import (
	"crypto/rand"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/seat"
	"pyramids/internal/store"
	"pyramids/rules"
)

// Play is a real game. It is saved after every change, has a clock, and counts once.
type Play struct {
	*Seat
	unsaved
	saves    *store.Store
	slot     *store.Slot
	sitting  string
	deal     rules.Deal
	standing match.Standing // kept, since finding a dead end is too much work for every frame
	// visiting is true for a game from outside until a person changes it. Till then it is neither saved nor at stake.
	visiting bool
	// repeat is true if the game's last ending did not count, because the game or its date had a result already.
	repeat     bool
	clock      clock
	opened     journey.Day // the date on which this sitting began
	changedOn  journey.Day // the date on which a person last changed a try
	cleared    bool        // whether the pyramid had been cleared before the latest change
	practice   bool
	advisor    *Advisor // once it has been asked for
	toldOfFork bool
	compared   map[string]bool // forks that need not be read again until this game changes
}

func newPlay(saves *store.Store, game match.Game) *Play {
	p := &Play{saves: saves, slot: saves.NewSlot(), sitting: newID()[:6], deal: game.Record().Deal, compared: map[string]bool{}}
	p.Seat = newSeat(game, p)
	p.standing = p.game.Standing()
	p.clock.saved = game.Noted().Seconds
	p.repeat = game.Noted().Counted
	p.cleared = game.Noted().Cleared
	p.opened = journey.DayOf(saves.Now())
	p.changedOn = p.opened
	return p
}

func newID() string { return rand.Text()[:16] }

// Start begins a game that was dealt here. It is saved at once, and unless it is rated costs nothing to leave before its first move.
func Start(saves *store.Store, game match.Game) *Play {
	forfeit(saves, Forfeits(saves, game))
	notes := game.Noted()
	notes.ID = newID()
	notes.Rated = notes.Rated && CanRate(notes.Seats, notes.OpenHands)
	p := newPlay(saves, game)
	p.inheritHelp()
	p.save()
	return p
}

// Practise plays on from a position. It is never saved, and counts for nothing.
func Practise(saves *store.Store, game match.Game) *Play {
	p := newPlay(saves, game)
	p.visiting, p.practice = true, true
	return p
}

// Resume continues a listed game from its latest save. For the error, see store.Store.Load.
func Resume(saves *store.Store, listed store.Save) (*Play, error) {
	if latest, ok := saves.Latest(listed); ok {
		listed = latest
	}
	game, save, err := Load(saves, listed)
	if err != nil {
		return nil, err
	}
	p := newPlay(saves, game)
	p.slot.Take(save)
	p.changedOn = journey.DayOf(save.Time)
	p.forgetHolder()
	_, forks := p.slot.Elsewhere()
	p.toldOfFork = len(forks) > 0 // the player has just chosen between them
	return p, nil
}

// ResumeLatest continues the latest unfinished game of a kind that is wanted and can be read.
func ResumeLatest(saves *store.Store, kind rules.GameName, wanted func(store.Save) bool) (*Play, bool) {
	for _, save := range saves.Games() {
		if save.Record.Game != kind || !wanted(save) {
			continue
		}
		if p, err := Resume(saves, save); err == nil { // or else the store tells of the damage
			return p, true
		}
	}
	return nil, false
}

// Load replays a stored game.
func Load(saves *store.Store, listed store.Save) (game match.Game, save store.Save, err error) {
	save, err = saves.Load(listed, func(record rules.Record) (err error) {
		game, err = match.Open(record)
		return err
	})
	return game, save, err
}

func (p *Play) allowsUndo() bool { return !p.Rated() }

func (p *Play) assess() {
	p.standing, p.cleared = p.game.Standing(), p.game.Noted().Cleared
	if p.advisor != nil {
		p.advisor.follow()
	}
}

func (p *Play) ended() (seat.Phase, bool) {
	switch p.standing {
	case match.Won:
		return seat.Over, true
	case match.DeadEnd:
		return seat.DeadEnd, true
	default:
		return 0, false
	}
}

func (p *Play) keep(by author) {
	p.noteBronze()
	p.assess()
	if by == byPerson && !p.practice {
		p.visiting = false
	}
	switch {
	case p.visiting:
	case p.standing == match.Won:
		p.end()
	default:
		p.save()
	}
}

func (p *Play) save() {
	p.noteBegun()
	p.clock.saved = p.game.Noted().Seconds
	clear(p.compared)
	p.slot.Save(p.record())
	p.stake(false)
}

// tryFormat is the first version of a record that can be a try at a level. An older release would play it with no goal.
const tryFormat = 2

func (p *Play) record() rules.Record {
	record := p.game.Record()
	if journey.ID(record.Journey).IsLevel() {
		record.Format = max(record.Format, tryFormat)
	}
	return record
}

// Shared is the record to pass on. There is none while it would show one person another's hand, or a rated game's piles.
func (p *Play) Shared() (rules.Record, bool) {
	if p.hiding() {
		return rules.Record{}, false
	}
	return p.game.Record(), true
}

// Deal is the game's number. It is zero if there is none, or while it would give hands away.
func (p *Play) Deal() rules.Deal {
	if p.hiding() {
		return 0
	}
	return p.deal
}

func (p *Play) hiding() bool { return (p.secret() || p.Rated()) && !p.referee.Over() }
