package tiles

import (
	"cmp"
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/bot"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/sprites"
)

// review is a finished game on its table, through one player's eyes, with the coach's findings.
type review struct {
	story
	table  *Table
	study  *play.Study
	replay *local.Replay
	line   *flaming.Game // the replay's own, as far as it has been stepped

	here     []rules.Seat // played on this device
	subjects []rules.Seat // that can be reviewed
	seat     rules.Seat
	coaches  [flaming.MaxPlayers]*bot.Review // each is begun when its seat is first shown
}

// Review is the screen that explains a finished game, which it leaves as it is. Seats are those played on this device,
// and a watcher has none. It opens on the first of them, and can turn to any other person, or to any seat if no person played.
func Review(stage *scenes.Stage, game *flaming.Game, seats []rules.Seat) scenes.Scene {
	r := &review{story: newStory(game), line: reopen(game.Record()), here: seats}
	r.subjects = r.players().reviewable(seats)
	r.replay = local.NewReplay(r.line, len(game.Played()))
	r.table = sit(stage, r.replay)
	r.turnTo(r.subjects[0])
	r.study = r.table.screen.Study(r.table, r.replay, play.Subject{
		Moments: r.moments, Explain: r.explain, Spoken: r.spoken, Strip: r.strip,
		MidTurn: r.midTurn,
		Work:    func() bool { return r.coach().Step() },
		Onward: func() ui.Button {
			over := func() bool { return r.table.screen.View().Won() }
			return ui.Button{Label: text.T("Play on"), Name: text.T("Play on from here"), Glyph: sprites.Play, Do: r.playOn, Off: over}
		},
	})
	return r.table.screen
}

func (p players) reviewable(first []rules.Seat) []rules.Seat {
	seats, noPerson := slices.Clone(first), len(first) == 0 && !slices.ContainsFunc(p, rules.Player.IsPerson)
	for seat := range rules.Seat(len(p)) {
		if (noPerson || p[seat].IsPerson() || p[seat].HandedOver) && !slices.Contains(seats, seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (r *review) turnTo(seat rules.Seat) {
	r.seat = seat
	if r.coaches[seat] == nil {
		r.coaches[seat] = bot.NewReview(r.game, []rules.Seat{seat})
	}
	r.replay.SeeAs(seat)
}

func (r *review) nextSubject() {
	r.turnTo(r.subjects[(slices.Index(r.subjects, r.seat)+1)%len(r.subjects)])
	r.study.Reopen()
}

func (r *review) midTurn() bool { return r.table.view().IsFalling() }

func (r *review) coach() *bot.Review { return r.coaches[r.seat] }

// finding is a turning point, and the position that shows it.
type finding struct {
	bot.TurningPoint
	at int
}

// findings shows a bad move before it is made, and bad luck once it has struck, unless a bad move has that position.
func (r *review) findings() (found []finding) {
	points := r.coach().TurningPoints(r.seat)
	for _, p := range points {
		f := finding{p, p.Index}
		if p.Luck && !slices.ContainsFunc(points, func(other bot.TurningPoint) bool { return other.Index == p.Shown }) {
			f.at = p.Shown
		}
		found = append(found, f)
	}
	return found
}

// blame is the chance that a move threw away.
func (f finding) blame() float64 {
	if f.Luck {
		return 0
	}
	return f.Before - f.After
}

// moments begins with the worst move, and goes round in the order of play.
func (r *review) moments() (moments []play.Moment) {
	found := r.findings()
	if len(found) == 0 {
		return nil
	}
	worst := slices.MaxFunc(found, func(a, b finding) int { return cmp.Compare(a.blame(), b.blame()) })
	first := slices.IndexFunc(found, func(f finding) bool { return f.at == worst.at })
	for _, f := range slices.Concat(found[first:], found[:first]) {
		moment := play.Moment{At: f.at, Line: make([]match.Move, len(f.Line))}
		for i, move := range f.Line {
			moment.Line[i] = move
		}
		moments = append(moments, moment)
	}
	return moments
}

// findingAt is the latest at or before a place.
func (r *review) findingAt(at play.Place) (finding, bool) {
	for _, f := range r.findings() {
		if at.Moment != nil && f.at == at.Moment.At {
			return f, true
		}
	}
	return finding{}, false
}

// chanceAt is the latest estimate at or before a move, once the coach has come so far.
func (r *review) chanceAt(move int) (float64, bool) {
	chances := r.coach().Chances(r.seat)
	i, exact := slices.BinarySearchFunc(chances, move, func(e bot.Estimate, move int) int { return cmp.Compare(e.Moves, move) })
	switch {
	case exact:
		return chances[i].Chance, true
	case i == 0 || i == len(chances):
		return 0, false
	default:
		return chances[i-1].Chance, true
	}
}
