package pages

import (
	"bytes"
	"errors"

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
		ui.Button{Label: text.T("Back up"), Glyph: sprites.Save, Do: func() { backUp(stage) }},
		ui.Button{Label: text.T("Restore"), Glyph: sprites.Restart, Do: func() { stage.ChooseFile(func(data []byte) { Restore(stage, data) }) }})
}

// OfferBackup is for a browser that will not promise to keep what is stored.
func OfferBackup(stage *scenes.Stage) {
	accept := func() {
		stage.Pop()
		backUp(stage)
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

// backUp gives the player everything that is stored, as one file.
func backUp(stage *scenes.Stage) {
	report := func(where string, err error) {
		if err != nil {
			scenes.Tell(stage, text.T("No backup was made"), text.T("It could not be saved: {cause}.", text.Cause(err)))
			return
		}
		scenes.Tell(stage, text.T("Backed up"), text.T("Saved as {place}", where))
	}
	data, err := backup.Write(stage.Store)
	if err != nil {
		report("", err)
		return
	}
	stage.Host.Export("pyramids-backup-"+stage.Host.Now().Format(fileTime)+".json", data, report)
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
	stage.Push(scenes.NewDialog(stage, text.T("Restored"), func(f *ui.Form) {
		f.Text(text.T("The backup has been merged with what was here. This is what it added."))
		f.Figures(
			ui.Figure{Label: text.T("Games"), Value: text.Number(added.Games)},
			ui.Figure{Label: text.T("Results"), Value: text.Number(added.Results)},
			ui.Figure{Label: text.T("Replays"), Value: text.Number(added.Replays)})
		f.Footer = []ui.Button{{Label: text.T("OK"), Primary: true, Do: stage.Pop}}
	}))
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
