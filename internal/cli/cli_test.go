package cli

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pyramids/rules/flaming"
	"pyramids/rules/solitaire"
)

type outcome struct {
	status   int
	out, err string
	launch   *Launch
}

func run(input string, args ...string) (o outcome) {
	var out, errs strings.Builder
	o.status = Program{In: strings.NewReader(input), Out: &out, Err: &errs, Window: func(l Launch) error {
		o.launch = &l
		return nil
	}}.Run(args)
	o.out, o.err = out.String(), errs.String()
	return o
}

// publicRows reads other people's data, which is kept beside the project and not in it.
func publicRows(t *testing.T, name string) (rows [][]string) {
	data, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "public", name))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("no %s beside the project", name)
	}
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows
}

func TestDealsMatchPySolFC(t *testing.T) {
	for _, row := range publicRows(t, "pysolfc-deals.tsv") {
		if got := run("", "deal", row[0]); got.out != row[1]+"\n" || got != run("", "deal", "ms"+row[0]) {
			t.Errorf("deal %s: %+v", row[0], got)
		}
	}
}

const dealOne = `{"format":1,"game":"solitaire","deal":1}`

func TestStatusesAndMessages(t *testing.T) {
	for _, c := range []struct {
		args, input string
		status      int
		want        string
	}{
		{"deal 1", "", 0, "Jd 2d 9h Jc 5d 7h "},
		{"help", "", 0, "pyramids replay"},
		{"replay --help", "", 0, "pyramids replay"},
		{"version", "", 0, "pyramids "},
		{"replay", dealOne, 0, `"status":"playing"`},
		{"replay", dealOne + `{"format":1}`, 1, "record 2: "},
		{"replay missing.json", "", 1, "missing.json"},
		{"open missing.json", "", 1, "missing.json"},
		{"deal 0", "", 1, "no deal 0"},
		{"deal x", "", 1, "not a deal number"},
		{"deal", "", 2, "one deal number"},
		{"dance", "", 2, `no command "dance"`},
		{"open", "", 2, "needs the name"},
		{"replay a b", "", 2, `unexpected argument "b"`},
		{"play", "", 2, "solitaire or flaming"},
		{"play solitaire --deal 0", "", 2, "no deal 0"},
		{"play solitaire --redeals 9", "", 2, "0 to 3"},
		{"play solitaire --win half", "", 2, `not "half"`},
		{"play solitaire --fire-die", "", 2, "fire-die"},
		{"play flaming --seats human", "", 2, "2 to 6 players"},
		{"play flaming --seats human,cat", "", 2, `"cat"`},
	} {
		got := run(c.input, strings.Fields(c.args)...)
		said := got.err
		if c.status == 0 {
			said = got.out
		}
		if got.status != c.status || !strings.Contains(said, c.want) || got.launch != nil ||
			strings.Contains(got.err, usage) != (c.status == 2) {
			t.Errorf("%s: %+v", c.args, got)
		}
	}
}

func TestPlayAndOpenLaunchTheRightGame(t *testing.T) {
	cards := run("", "play", "solitaire", "--deal", "1,234", "--win", "pyramid", "--redeals=1").launch.Game.(*solitaire.Game)
	if cards.Deal != 1234 || cards.Options != (solitaire.Options{Win: solitaire.Relaxed, Redeals: 1}) {
		t.Errorf("%v %v", cards.Deal, cards.Options)
	}
	tiles := run("", "play", "flaming", "--seats", "human,human,human", "--fire-die", "--curse=false", "--deal", "9").launch.Game.(*flaming.Game)
	if tiles.Deal != 9 || tiles.Options != (flaming.Options{Players: 3, FireDie: true}) {
		t.Errorf("%v %v", tiles.Deal, tiles.Options)
	}
	file := filepath.Join(t.TempDir(), "game.json")
	if err := os.WriteFile(file, []byte(`{"format":1,"game":"solitaire","deal":1,"moves":["draw"]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := run("", "open", file).launch.Game.Record().Moves; len(got) != 1 {
		t.Error(got)
	}
}

// converse fails by deadlock if an answer waits for more input.
func converse(t *testing.T, command, question, want string) {
	t.Helper()
	in, ask := io.Pipe()
	hear, out := io.Pipe()
	status := make(chan int)
	go func() { status <- Program{In: in, Out: out, Err: io.Discard}.Run([]string{command}) }()
	answers := bufio.NewReader(hear)
	for range 3 {
		go func() { _, _ = io.WriteString(ask, question+"\n") }()
		if line, _ := answers.ReadString('\n'); !strings.HasPrefix(line, want) {
			t.Fatalf("%s answered %q", command, line)
		}
	}
	_ = ask.Close()
	if got := <-status; got != 0 {
		t.Errorf("%s exited %d", command, got)
	}
}

func TestCommandsConverseThroughAPipe(t *testing.T) {
	converse(t, "replay", dealOne, `{"pyramid"`)
	converse(t, "replay", "\ufeff"+dealOne, `{"pyramid"`)
	converse(t, "solve", "1", "winnable ") // shorter than a byte-order mark
	converse(t, "solve", "\ufeff1", "winnable ")
}
