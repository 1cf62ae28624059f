//go:build unix

package app

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// zoneData is the file of a zone that is always so many hours ahead.
func zoneData(hours uint32) []byte {
	data := append([]byte("TZif"), make([]byte, 32)...)
	for _, number := range []uint32{1, 1, hours * 60 * 60} { // one zone, one byte of names, and the offset
		data = binary.BigEndian.AppendUint32(data, number)
	}
	return append(data, 0, 0, 0)
}

func TestTheClockFollowsAChangeOfTimeZone(t *testing.T) {
	t.Setenv("TZ", "") // to have it restored
	if err := os.Unsetenv("TZ"); err != nil {
		t.Fatal(err)
	}
	own := systemZone
	t.Cleanup(func() { systemZone = own })
	systemZone = &zoneFile{path: filepath.Join(t.TempDir(), "localtime")}
	for _, step := range []struct {
		data  []byte
		hours int
	}{{zoneData(3), 3}, {zoneData(13), 13}, {nil, 13}} {
		if err := os.WriteFile(systemZone.path, step.data, 0o600); err != nil {
			t.Fatal(err)
		}
		systemZone.read = systemZone.read.Add(-time.Second)
		if _, offset := new(game).Now().Zone(); offset != step.hours*60*60 {
			t.Errorf("the clock is %d seconds ahead, not %d hours", offset, step.hours)
		}
	}
}

func TestTheClipboardsProgramsAreToldToUseUTF8(t *testing.T) {
	t.Setenv("LANG", "")
	t.Setenv("LC_ALL", "C")
	haveProgramsUseUTF8()
	out, err := exec.Command("sh", "-c", `echo "$LANG $LC_ALL"`).Output()
	if err != nil || strings.Count(string(out), ".UTF-8") != 2 {
		t.Errorf("%q, %v", out, err)
	}
}
