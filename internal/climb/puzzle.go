package climb

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"pyramids/internal/journey"
	"pyramids/rules"
	"pyramids/rules/flaming"
)

// A line of the pool is: id band kind count board hands piles solution…
// A tile is a letter. Rows, from the ground up, and seats are parted by slashes. Row r starts at x = -r.
const (
	letters   = ".ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrs" // by flaming.Tile
	separator = "/"
	idPrefix  = "climb-"
)

// Puzzle is a line of the pool, whose position is read only when it is needed.
type Puzzle struct {
	// ID comes from the position and the goal, so it can never mean another puzzle.
	ID   journey.ID
	Band Band
	Goal rules.Goal

	board, hands, piles, solution string
}

// layout is a record's start.
type layout struct {
	Board map[flaming.Cell]flaming.Tile `json:"board"`
	Hands [][]flaming.Tile              `json:"hands"`
	Piles [][]flaming.Tile              `json:"piles"`
	Turn  int                           `json:"turn"`
}

func readLine(line string) (Puzzle, bool) {
	var fields [7]string
	for i := range fields {
		fields[i], line, _ = strings.Cut(line, " ")
	}
	band, _ := strconv.Atoi(fields[1])
	count, err := strconv.Atoi(fields[3])
	p := Puzzle{
		ID: journey.ID(fields[0]), Band: Band(band), Goal: rules.Goal{Kind: rules.GoalKind(fields[2]), Count: count},
		board: fields[4], hands: fields[5], piles: fields[6], solution: line,
	}
	return p, err == nil && p.Band >= 1 && p.Band <= Bands && strings.HasSuffix(line, "\n")
}

// Level is the puzzle in the form of the journey's.
func (p Puzzle) Level() journey.Level {
	start := layout{Board: map[flaming.Cell]flaming.Tile{}, Hands: readRuns(p.hands), Piles: readRuns(p.piles)}
	for row, tiles := range readRuns(p.board) {
		for i, tile := range tiles {
			if tile != flaming.NoTile {
				start.Board[flaming.Cell{Row: row, X: 2*i - row}] = tile
			}
		}
	}
	record := rules.Record{
		Format: rules.Format, Game: rules.Flaming, Rules: rules.Encode(flaming.Options{Players: len(start.Hands), Curse: true}),
		Start: rules.Encode(start), Moves: []string{}, Notes: rules.Notes{OpenHands: true},
	}
	return journey.Level{ID: p.ID, Record: record, Goal: p.Goal, Solution: strings.Fields(p.solution)}
}

func readRuns(text string) (runs [][]flaming.Tile) {
	for run := range strings.SplitSeq(text, separator) {
		tiles := []flaming.Tile{}
		for _, letter := range run {
			tiles = append(tiles, flaming.Tile(max(0, strings.IndexRune(letters, letter))))
		}
		runs = append(runs, tiles)
	}
	return runs
}

// Line writes a level for the pool. Its ground row must start at 0,0.
func Line(l journey.Level, band Band) (string, error) {
	var start layout
	if err := rules.Decode(l.Record.Start, &start); err != nil {
		return "", err
	}
	task := fmt.Sprintf("%s %d %s %s %s", l.Goal.Kind, l.Goal.Count, writeRuns(start.rows()), writeRuns(start.Hands), writeRuns(start.Piles))
	return fmt.Sprintf("%s%08x %d %s %s\n", idPrefix, crc32.ChecksumIEEE([]byte(task)), band, task, strings.Join(l.Solution, " ")), nil
}

func (l layout) rows() (rows [][]flaming.Tile) {
	for cell, tile := range l.Board {
		for len(rows) <= cell.Row {
			rows = append(rows, nil)
		}
		i := (cell.X + cell.Row) / 2
		for len(rows[cell.Row]) <= i {
			rows[cell.Row] = append(rows[cell.Row], flaming.NoTile)
		}
		rows[cell.Row][i] = tile
	}
	return rows
}

func writeRuns(runs [][]flaming.Tile) string {
	texts := make([]string, len(runs))
	for i, tiles := range runs {
		for _, tile := range tiles {
			texts[i] += string(letters[tile])
		}
	}
	return strings.Join(texts, separator)
}
