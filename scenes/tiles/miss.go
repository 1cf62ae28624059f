package tiles

import (
	"slices"

	"pyramids/internal/local"
	"pyramids/internal/match"
	"pyramids/internal/text"
	"pyramids/rules"
	"pyramids/rules/flaming"
	"pyramids/rules/flaming/puzzle"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/scenes/play"
	"pyramids/scenes/play/table"
)

// miss is a failed try at a puzzle, with its refutation.
type miss struct {
	puzzle.Miss
	goal  rules.Goal
	tried int           // moves
	game  *flaming.Game // which goes on through the Line
}

func newMiss(goal rules.Goal, record rules.Record) *miss {
	game := reopen(record)
	m := &miss{Miss: puzzle.Explain(game.After(0), goal, game.Played()), goal: goal, tried: len(game.Played())}
	record.Moves, record.Undone = slices.Concat(record.Moves, rules.Strings(m.Line)), nil
	m.game = reopen(record)
	return m
}

func (m *miss) explain(stage *scenes.Stage) play.Miss {
	return play.Miss{
		Words: m.words(), Marks: m.marks(m.tried), Refutation: m.refutation(),
		Study: func(onward ui.Button) scenes.Scene { return m.study(stage, onward) },
	}
}

func (m *miss) refutation() *play.Refutation {
	if len(m.Line) == 0 {
		return nil
	}
	moves := len(m.game.Played())
	end := local.NewReplay(reopen(m.game.Record()), moves)
	end.SeeAs(rules.FirstPerson(m.players()))
	finding, _ := match.Of(m.game).Judge(m.goal)() // a goal that is plainly lost needs no search
	return &play.Refutation{View: end.View(), Recent: end.Recent(), Finding: finding, Marks: m.marks(moves)}
}

// sitToStudy shows a try at a puzzle through its player's eyes, after so many moves.
func sitToStudy(stage *scenes.Stage, goal rules.Goal, tried rules.Record, moves int) (*Table, *local.Replay) {
	replay := local.NewReplay(reopen(tried), moves)
	t := sit(stage, replay)
	t.MarkGoal(goal)
	replay.SeeAs(rules.FirstPerson(t.players()))
	return t, replay
}

// study plays what the player has not yet seen, or else shows the slip again.
func (m *miss) study(stage *scenes.Stage, onward ui.Button) scenes.Scene {
	t, replay := sitToStudy(stage, m.goal, m.game.Record(), m.Slip)
	study := t.screen.Study(t, replay, play.Subject{
		Moments: func() []play.Moment { return []play.Moment{{At: m.Slip}} },
		Explain: func(at play.Place) (string, []table.Mark) { return m.words(), m.marks(at.Move) },
		Onward:  func() ui.Button { return onward },
	})
	if len(m.Line) > 0 {
		study.Go(m.tried)
	}
	study.PlayOut()
	return t.screen
}

func (m *miss) players() players { return text.Players(match.Tiles{Game: m.game}.Players()) }

// marks light the tiles that the words are about, after so many moves. At the end, gaps stand for those that were taken.
func (m *miss) marks(moves int) []table.Mark {
	view := m.game.After(moves).View(rules.NoSeat)
	mark := table.Mark{Tone: table.Bad}
	if moves == m.Slip {
		mark.Move = m.game.Played()[moves]
	}
	for _, p := range m.Tiles {
		mark.Tiles = append(mark.Tiles, p.Tile)
		if moves == len(m.game.Played()) && view.Board().At(p.Cell) == flaming.NoTile && m.Cause != puzzle.Blocked {
			mark.Cells = append(mark.Cells, p.Cell)
		}
	}
	return []table.Mark{mark, {Tone: table.Notable, Tiles: []flaming.Tile{m.Answer.Tile}}}
}

func (m *miss) words() string {
	rival, goal := m.players().rivalIn(m.goal), text.Number(m.goal.Count)
	switch {
	case m.Cause == puzzle.TooMany && m.goal.Kind == rules.GoalWin:
		return text.N(m.Count, "After that move you take {n} tile, and cannot be rid of them all in time.", "After that move you take {n} tiles, and cannot be rid of them all in time.")
	case m.Cause == puzzle.TooMany && (m.goal.Kind == rules.GoalTrap || m.goal.Count == 0):
		return text.N(m.Count, "That move costs you {n} tile, and the goal allows none.", "That move costs you {n} tiles, and the goal allows none.")
	case m.Cause == puzzle.TooMany:
		return text.N(m.Count, "With that move you must take {n} tile, and the goal allows {goal}.", "With that move you must take {n} tiles, and the goal allows {goal}.", goal)
	case m.Cause == puzzle.TooFew && m.Count == 0:
		return text.N(m.goal.Count, "That move brings you no tile, and the goal needs {n}.", "That move brings you no tile, and the goal needs {n}.")
	case m.Cause == puzzle.TooFew:
		return text.N(m.Count, "With that move you can take only {n} tile, and the goal needs {goal}.", "With that move you can take only {n} tiles, and the goal needs {goal}.", goal)
	case m.Cause == puzzle.NoCurse:
		return text.T("That move leads to no triangle of equal weights, so the Curse spares {player}.", rival)
	case m.Cause == puzzle.Mild:
		return text.N(m.Count, "That Curse hands {player} only {n} tile, and the goal needs {goal}.", "That Curse hands {player} only {n} tiles, and the goal needs {goal}.", rival, goal)
	case m.Cause == puzzle.Answered && m.Count == 0:
		return text.T("That move lets {player} play the {tile} and take nothing.", rival, text.Tile(m.Answer.Tile))
	case m.Cause == puzzle.Answered:
		return text.N(m.Count, "{player} answers with the {tile} and takes only {n} tile, and the goal needs {goal}.",
			"{player} answers with the {tile} and takes only {n} tiles, and the goal needs {goal}.", rival, text.Tile(m.Answer.Tile), goal)
	case m.Cause == puzzle.Blocked:
		return text.T("{player} answers with the {tile}, which leaves no safe spot for your {last}.", rival, text.Tile(m.Answer.Tile), text.Tile(m.Tiles[0].Tile))
	default:
		return text.T("That move lets {player} win first, with the {tile}.", m.players()[m.game.Now().Winner()].Name, text.Tile(m.Answer.Tile))
	}
}
