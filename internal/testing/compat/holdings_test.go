package compat

import (
	"encoding/json"
	"testing"
	"time"

	"pyramids/internal/journey"
	"pyramids/internal/match"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// lastDay is after every day on which the players played.
var lastDay = journey.DayOf(time.Date(2099, time.December, 31, 0, 0, 0, 0, time.UTC))

// holding is one thing that a player has: a game, a result, a level's stars, a day.
type holding struct {
	Name  string
	Value any
}

type object = map[string]any

func names(holdings []holding) (names []string) {
	for _, held := range holdings {
		names = append(names, held.Name)
	}
	return names
}

// holdingsOf asks of today's code what the generator in build/samples asked of the release.
func holdingsOf(t *testing.T, saves *store.Store) (all []holding) {
	add := func(name string, value any) { all = append(all, holding{name, value}) }
	results := saves.Results()
	journey.CatchUp(saves)
	add("settings", saves.Settings)
	add("marks", saves.Progress())
	for _, save := range saves.Games() {
		add("game "+save.Record.ID, storedGame(t, saves, save))
	}
	for _, result := range results {
		value := object{"result": result, "helped": result.Helped}
		if result.Cards != nil {
			value["medal"] = result.Cards.Earned()
		}
		if result.Series != "" {
			series := stats.SeriesOf(results, result.Series)
			value["series"] = object{"games": series.Games, "wins": series.Wins}
		}
		if replay, kept := saves.Replay(result); kept {
			value["replay"] = storedGame(t, saves, replay)
		}
		add("result "+result.ID, value)
	}
	summary := stats.Summarise(results)
	for _, s := range summary.ByVariant {
		add("variant "+s.Variant.String(), object{
			"played": s.Played, "won": s.Won, "helped": s.Helped, "streak": s.Streak, "bestStreak": s.BestStreak,
			"medals": medals(s.Medals), "helpedMedals": medals(s.HelpedMedals),
		})
	}
	for _, p := range summary.Players {
		add("player "+p.Name+string(p.Level), object{"played": p.Played, "won": p.Won, "helped": p.Helped, "mayhem": p.Mayhem})
	}
	progress := journey.Progress(saves.Progress())
	for _, level := range journey.Levels() {
		if stars := progress.Stars(level.ID); stars > 0 {
			add("stars "+string(level.ID), stars)
		}
	}
	add("journey", object{"reached": progress.Reached(), "firstMatch": progress.Has(journey.MatchID(1), journey.Solved)})
	habit := journey.HabitOf(saves)
	for _, day := range habit.Days(lastDay) {
		add("day "+day.String(), object{
			"medal": habit.Medal(day), "helped": habit.Helped(day), "stars": habit.Stars(day),
			"onTime": habit.OnTime(day), "streak": habit.Streak(day),
		})
	}
	return all
}

func storedGame(t *testing.T, saves *store.Store, save store.Save) object {
	t.Helper()
	var game match.Game
	_, err := saves.Load(save, func(record rules.Record) (err error) {
		game, err = match.Open(record)
		return err
	})
	must(t, err)
	record := game.Record()
	_, isTry := journey.LevelOf(record)
	position := json.RawMessage(run(t, rules.Encode(record), "replay"))
	return object{"record": record, "position": position, "try": isTry, "time": save.Time}
}

func medals(counts map[stats.Medal]int) object {
	return object{"bronze": counts[stats.Bronze], "silver": counts[stats.Silver], "gold": counts[stats.Gold]}
}
