package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"pyramids/internal/backup"
	"pyramids/internal/plaintext"
	"pyramids/internal/store"
)

func (p Program) backup(args []string) error {
	files, err := parse(newFlags(), args, 1)
	if err != nil {
		return err
	}
	saves := store.Open(store.Home(), time.Now)
	data, err := backup.Write(saves)
	_ = saves.Flush() // reading may have set damaged entries aside, but a folder that cannot be written can be backed up
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	p.warn(saves.TakeTroubles(), "left out")
	aside, err := keepEarlier(files, data)
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	if aside != "" {
		_, _ = fmt.Fprintf(p.Err, "pyramids: %s held something that the new backup lacks, and is kept as %s\n", files[0], aside)
	}
	return p.write(files, data)
}

// keepEarlier copies a file that is about to be replaced, unless the new backup holds all that it does. It gives the copy's name.
func keepEarlier(files []string, data []byte) (aside string, err error) {
	if len(files) == 0 || isStandardOutput(files[0]) || isStream(files[0]) {
		return "", nil
	}
	earlier, err := os.Open(files[0])
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	defer func() { _ = earlier.Close() }()
	if info, err := earlier.Stat(); err != nil || info.Size() == 0 {
		return "", err
	}
	fresh, err := backup.Read(bytes.NewReader(data))
	if err != nil {
		return "", err
	}
	if old, err := backup.Read(plaintext.NewReader(earlier)); err == nil && fresh.Holds(old) {
		return "", nil
	}
	if _, err := earlier.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	return copyBeside(earlier)
}

// copyBeside copies only.json to only.kept-1.json, or to the first such name that is free.
func copyBeside(file *os.File) (name string, err error) {
	extension := filepath.Ext(file.Name())
	for n := 1; ; n++ {
		name = fmt.Sprintf("%s.kept-%d%s", strings.TrimSuffix(file.Name(), extension), n, extension)
		aside, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = io.Copy(aside, file)
		if err := cmp.Or(err, aside.Sync(), aside.Close()); err != nil {
			return "", errors.Join(err, os.Remove(name))
		}
		return name, nil
	}
}

func (p Program) restore(args []string) error {
	files, err := parse(newFlags(), args, 1)
	if err != nil {
		return err
	}
	var offered *backup.Backup
	if err := p.read(files, func(r io.Reader) (err error) {
		offered, err = backup.Read(r)
		return err
	}); err != nil {
		return err
	}
	// Opening the store may mend it, so that waits until the backup is known to be good.
	saves := store.Open(store.Home(), time.Now)
	added, err := offered.RestoreTo(saves)
	unwritten := saves.Flush()
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	p.warn(saves.TakeTroubles(), "passed over")
	if unwritten != nil {
		return fmt.Errorf("not all of the backup could be saved, and it is safe to restore it again: %w", unwritten)
	}
	return p.answer(wordAdded(added))
}

func wordAdded(added backup.Added) string {
	words := fmt.Sprintf("Added %s, %s and %s.", counted(added.Games, "game"), counted(added.Results, "result"), counted(added.Replays, "replay"))
	var more []string
	for _, part := range []struct {
		n         int
		one, many string
	}{
		{added.Runs, "Dynasty run", "Dynasty runs"},
		{added.Climbs, "climb", "climbs"},
		{added.People, "person", "people"},
		{added.Honours, "honour", "honours"},
		{added.Stars, "star", "stars"},
		{added.Days, "day", "days"},
		{added.Lessons, "lesson", "lessons"},
		{added.Settings, "setting", "settings"},
		{added.Other, "other piece of progress", "other pieces of progress"},
	} {
		if part.n == 1 {
			more = append(more, "1 "+part.one)
		} else if part.n > 1 {
			more = append(more, fmt.Sprint(part.n, " ", part.many))
		}
	}
	if len(more) > 0 {
		words += "\nAlso added: " + strings.Join(more, ", ") + "."
	}
	return words
}

// warn names each stored entry that could not be used, and what was done about it.
func (p Program) warn(troubles []store.Trouble, done string) {
	for _, trouble := range troubles {
		subject := trouble.Name
		switch trouble.Harm {
		case store.Damaged:
			subject = "the damaged " + subject
		case store.BadSetting:
			subject = "the setting " + subject
		}
		_, _ = fmt.Fprintf(p.Err, "pyramids: warning: %s %s: %v\n", done, subject, trouble.Cause)
	}
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
