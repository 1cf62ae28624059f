package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func inUTF16(t *testing.T, text string, order unicode.Endianness, mark unicode.BOMPolicy) string {
	data, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	must(t, err)
	return data
}

func TestEveryCommandReadsTheSameEncodings(t *testing.T) {
	releasedHome(t)
	inputs := map[string]string{"solve": "2\r\n", "suggest": dealOne + "\n2\n", "replay": dealOne, "open": dealOne, "restore": run("", "backup").out}
	for command, text := range inputs {
		want := run(text, command, "-")
		wantOutcome(t, want, 0, "")
		for name, data := range map[string]string{
			"UTF-8":         "\ufeff" + text,
			"UTF-16 little": inUTF16(t, text, unicode.LittleEndian, unicode.UseBOM),
			"UTF-16 big":    inUTF16(t, text, unicode.BigEndian, unicode.UseBOM),
		} {
			file := filepath.Join(t.TempDir(), "input")
			must(t, os.WriteFile(file, []byte(data), 0o600))
			for _, got := range []outcome{run(data, command, "-"), run("", command, file)} {
				if got.status != 0 || got.out != want.out {
					t.Errorf("%s of %s: %+v, want %+v", command, name, got, want)
				}
			}
		}
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			wantOutcome(t, run(inUTF16(t, text, order, unicode.IgnoreBOM), command, "-"), 1, "UTF-16 with a byte-order mark")
		}
	}
}

func TestJoinedFilesMayEachHaveAMark(t *testing.T) {
	for command, files := range map[string][]string{
		"solve":   {"1\r\n", "", "# a comment\n2\n", deckTwo},
		"replay":  {dealOne, dealOne + "\r\n", dealOne, ""},
		"suggest": {"1\n", dealOne, " " + dealOne + "\n", "2"},
	} {
		want := run(strings.Join(files, ""), command)
		got := run("\ufeff"+strings.Join(files, "\ufeff"), command)
		if got != want || got.status != 0 || strings.Count(got.out, "\n") < 3 {
			t.Errorf("%s: %+v, want %+v", command, got, want)
		}
	}
}
