package cli

import (
	"fmt"
	"io"
	"time"

	"pyramids/internal/backup"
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
	return p.write(files, data)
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
	return p.answer(fmt.Sprintf("Added %s, %s and %s.",
		counted(added.Games, "game"), counted(added.Results, "result"), counted(added.Replays, "replay")))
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
