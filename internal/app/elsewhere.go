//go:build !js

package app

import "pyramids/internal/store"

// folderChoosers are programs that ask for a folder and print its path.
var folderChoosers = map[string][][]string{
	"darwin": {{"osascript", "-e", "POSIX path of (choose folder)"}},
	"windows": {{
		"powershell", "-NoProfile", "-STA", "-Command",
		"[Console]::OutputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Windows.Forms; " +
			"$d = New-Object Windows.Forms.FolderBrowserDialog; if ($d.ShowDialog() -eq 'OK') { $d.SelectedPath }",
	}},
	"linux": {{"zenity", "--file-selection", "--directory"}, {"kdialog", "--getexistingdirectory"}},
}

// ExportElsewhere writes a file to a folder of the player's choice. It does not call done if they choose none.
func (g *game) ExportElsewhere(name string, data []byte, done func(where string, err error)) {
	go func() {
		path, err := choosePath(folderChoosers)
		if path == "" && err == nil {
			return
		}
		folder := store.Folder(path)
		if err == nil {
			err = folder.Write(name, data)
		}
		g.post(func() { done(folder.Path(name), err) })
	}()
}
