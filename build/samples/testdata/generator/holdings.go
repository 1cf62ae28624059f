package main

import (
	"encoding/json"
	"os"
	"path/filepath"

	"pyramids/internal/journey"
	"pyramids/internal/referee"
	"pyramids/internal/stats"
	"pyramids/internal/store"
	"pyramids/rules"
)

// writePlayer records a player's saved data, its backup, and all that the release finds on opening it again.
func writePlayer(folder string, play func(store.Folder)) {
	home := filepath.Join(folder, "home")
	play(store.Folder(home))

	// Opening may mend a folder, so a copy is opened.
	spare := must(os.MkdirTemp(".", "home"))
	check(os.CopyFS(spare, os.DirFS(home)))
	w := openWindow(store.Folder(spare))
	writeLines(filepath.Join(folder, "holdings.jsonl"), w.holdings())
	check(w.Flush())
	check(os.Setenv("PYRAMIDS_HOME", spare))
	check(os.WriteFile(filepath.Join(folder, "backup.json"), run(nil, "backup"), 0o644))
}

// holdings has a counterpart in internal/testing/compat, which asks the same of today's code.
func (w window) holdings() (lines []object) {
	add := func(name string, value any) { lines = append(lines, object{"name": name, "value": value}) }
	results := w.Results()
	journey.CatchUp(w.Store)
	add("settings", w.Settings)
	add("marks", w.Progress())
	for _, save := range w.Games() {
		add("game "+save.Record.ID, w.game(save))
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
		if replay, kept := w.Replay(result); kept {
			value["replay"] = w.game(replay)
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
	progress := journey.Progress(w.Progress())
	for _, level := range journey.Levels() {
		if stars := progress.Stars(level.ID); stars > 0 {
			add("stars "+string(level.ID), stars)
		}
	}
	add("journey", object{"reached": progress.Reached(), "firstMatch": progress.Has(journey.MatchID(1), journey.Solved)})
	habit := journey.HabitOf(w.Store)
	for _, day := range habit.Days(must(journey.ParseDay("2099-12-31"))) {
		add("day "+day.String(), object{
			"medal": habit.Medal(day), "helped": habit.Helped(day), "stars": habit.Stars(day),
			"onTime": habit.OnTime(day), "streak": habit.Streak(day),
		})
	}
	return lines
}

func (w window) game(save store.Save) object {
	game, _, err := referee.Load(w.Store, save)
	check(err)
	record := game.Record()
	_, isTry := journey.LevelOf(record)
	return object{"record": json.RawMessage(rules.Encode(record)), "position": position(record), "try": isTry, "time": save.Time}
}

func medals(counts map[stats.Medal]int) object {
	return object{"bronze": counts[stats.Bronze], "silver": counts[stats.Silver], "gold": counts[stats.Gold]}
}
