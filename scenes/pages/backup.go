package pages

import (
	"bytes"
	"errors"
	"slices"

	"pyramids/audio"
	"pyramids/internal/backup"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

func backupRows(stage *scenes.Stage, f *ui.Form) {
	f.Heading(text.T("Your data"))
	f.Aside(text.T("A backup is one file with your games, results, lessons and settings. Restoring one adds to what is here, and removes nothing."))
	f.Buttons(
		ui.Button{Label: text.T("Back up"), Glyph: sprites.Save, Do: func() { backUp(stage, stage.Host.Export) }},
		ui.Button{Label: text.T("Restore"), Glyph: sprites.Restart, Do: func() { stage.ChooseFile(func(data []byte) { Restore(stage, data) }) }})
}

// OfferBackup is for a browser that will not promise to keep what is stored.
func OfferBackup(stage *scenes.Stage) {
	accept := func() {
		stage.Pop()
		backUp(stage, stage.Host.Export)
	}
	offer := scenes.NewDialog(stage, text.T("Keep a backup?"), func(f *ui.Form) {
		f.Text(text.T("This browser may clear your games and results if it runs short of space, or if you stay away for a week."))
		f.Aside(text.T("A backup is one small file. You can make or restore one at any time in Settings."))
		f.Footer = []ui.Button{
			{Label: text.T("Not now"), Do: stage.Pop},
			{Label: text.T("Back up"), Glyph: sprites.Save, Primary: true, Do: accept},
		}
	})
	offer.Interrupts()
	stage.Push(offer)
}

// exporter gives the player a file, as scenes.Host.Export does.
type exporter func(name string, data []byte, done func(where string, err error))

// backUp gives the player everything that is stored, as one file.
func backUp(stage *scenes.Stage, export exporter) {
	var data []byte
	var err error
	write := func(pause func()) { data, err = backup.WritePausing(stage.Store, pause) }
	stage.Await(text.T("Backing up…"), write, func() {
		if err != nil {
			scenes.Tell(stage, text.T("No backup was made"), text.T("It could not be saved: {cause}.", text.Cause(err)))
			return
		}
		handOver(stage, export, data)
	})
}

func handOver(stage *scenes.Stage, export exporter, data []byte) {
	export("pyramids-backup-"+stage.Host.Now().Format(fileTime)+".json", data, func(where string, err error) {
		switch {
		case err == nil:
			scenes.Tell(stage, text.T("Backed up"), text.T("Saved as {place}", where))
		case errors.Is(err, scenes.ErrUnconfirmed):
			offerAsText(stage, text.T("Check your downloads"), wordDownload(where), data)
		default:
			offerAsText(stage, text.T("No backup was made"), text.T("It could not be saved: {cause}.", text.Cause(err)), data)
		}
	})
}

func wordDownload(name string) string {
	return text.T("The browser was asked to download {file}. Some pages forbid downloads.", name)
}

// offerAsText is another way out for a backup that may not have become a file.
func offerAsText(stage *scenes.Stage, title, words string, data []byte) {
	copyIt := func() {
		stage.Host.Copy(string(data), func(err error) {
			if err == nil {
				stage.Toast(text.T("Copied. To open it, paste it into Pyramids."))
			} else if host, ok := stage.Host.(scenes.TextOfferer); ok {
				host.OfferText(string(data))
			} else {
				stage.Toast(text.T("It could not be copied: {cause}.", text.Cause(err)))
			}
		})
	}
	stage.Push(scenes.NewDialog(stage, title, func(f *ui.Form) {
		f.Text(words)
		f.Buttons(ui.Button{Label: text.T("Copy as text"), Glyph: sprites.Copy, Do: copyIt})
		f.Footer = []ui.Button{{Label: text.T("OK"), Primary: true, Do: stage.Pop}}
	}))
}

// Restore merges a backup into what is stored, or says why it cannot.
func Restore(stage *scenes.Stage, data []byte) {
	var added backup.Added
	found, err := backup.Read(bytes.NewReader(data))
	if err == nil {
		added, err = found.RestoreTo(stage.Store)
	}
	if err != nil {
		stage.Play(audio.Refuse)
		scenes.Tell(stage, text.T("Cannot restore that"), text.Join(wordBadBackup(err), text.T("Nothing has been changed.")))
		return
	}
	if stage.Store.Flush() != nil {
		stage.Play(audio.Refuse)
		scenes.Tell(stage, text.T("Not saved"),
			text.T("The backup could not all be saved here: {cause}. Keep the file, and restore it again later.", text.Cause(stage.Store.Unsaved())))
		return
	}
	if added == (backup.Added{}) {
		scenes.Tell(stage, text.T("Nothing to restore"), text.T("All that the backup holds is here already."))
		return
	}
	stage.Push(scenes.NewDialog(stage, text.T("Restored"), func(f *ui.Form) {
		f.Text(text.T("The backup has been merged with what was here. This is what it added."))
		for row := range slices.Chunk(figuresOf(added), 2) {
			f.Figures(row...)
		}
		f.Footer = []ui.Button{{Label: text.T("OK"), Primary: true, Do: stage.Pop}}
	}))
}

func figuresOf(added backup.Added) (figures []ui.Figure) {
	add := func(label string, n int) {
		if n > 0 {
			figures = append(figures, ui.Figure{Label: label, Value: text.Number(n)})
		}
	}
	add(text.T("Games"), added.Games)
	add(text.T("Results"), added.Results)
	add(text.T("Replays"), added.Replays)
	add(text.T("Dynasty runs"), added.Runs)
	add(text.T("Climbs"), added.Climbs)
	add(text.T("People"), added.People)
	add(text.T("Honours"), added.Honours)
	add(text.T("Stars"), added.Stars)
	add(text.T("Days"), added.Days)
	add(text.T("Lessons"), added.Lessons)
	add(text.T("Settings"), added.Settings)
	add(text.T("Other progress"), added.Other)
	return figures
}

func wordBadBackup(err error) string {
	refused, ok := errors.AsType[*backup.Error](err)
	if !ok {
		return text.T("What is stored here could not be read: {cause}.", text.Cause(err))
	}
	switch refused.Cause {
	case backup.NotABackup:
		return text.T("That file is not a backup of Pyramids.")
	case backup.CutShort:
		return text.T("The backup is cut short.")
	case backup.TooLarge:
		return text.T("The backup is larger than the limit of {size} MB.", text.Number(backup.MaxBytes>>20))
	case backup.Newer:
		return text.T("The backup needs a newer version of Pyramids.")
	default:
		return text.T("The backup is damaged: {cause}.", text.Cause(refused.Detail))
	}
}

// OfferRestore is for an installed page with nothing in it, whose player may expect the games that they had in the browser.
func OfferRestore(stage *scenes.Stage, declined func()) {
	var offer scenes.Scene
	restore := func(data []byte) {
		if stage.Top() == offer {
			stage.Pop()
		}
		Restore(stage, data)
	}
	decline := func() {
		stage.Pop()
		declined()
	}
	offer = scenes.NewDialog(stage, text.T("Nothing is saved here"), func(f *ui.Form) {
		f.Text(text.T("This app may not see the games that you played in the browser. Make a backup there, in Settings, and restore it here."))
		f.Footer = []ui.Button{
			{Label: text.T("Not now"), Do: decline},
			{Label: text.T("Restore"), Glyph: sprites.Restart, Primary: true, Do: func() { stage.ChooseFile(restore) }},
		}
	})
	stage.Push(offer)
}
