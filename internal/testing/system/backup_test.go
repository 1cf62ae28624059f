package system

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pyramids/internal/testing/playtest"
)

// chooseFile answers the next file chooser that the page opens, as a player would.
func (b *tab) chooseFile(path string, open func()) {
	_, err := chromedp.Call(b.ctx, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	check(b.TB, err)
	opened := chromedp.Events(b.ctx, page.FileChooserOpened)
	open()
	for event, err := range opened {
		check(b.TB, err)
		_, err = chromedp.Call(b.ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: event.BackendNodeID})
		check(b.TB, err)
		return
	}
}

func (s site) backups(t *testing.T) {
	program, folder := builtProgram(t), t.TempDir()
	desktop := func(home string, args ...string) []byte {
		command := exec.Command(program, args...)
		command.Env, command.Stderr = []string{"PYRAMIDS_HOME=" + filepath.Join(folder, home)}, t.Output()
		out, err := command.Output()
		check(t, err)
		return out
	}
	check(t, os.CopyFS(filepath.Join(folder, "old"), os.DirFS(filepath.Join(projectRoot, "internal", "store", "testdata", "format1"))))
	fromDesktop := filepath.Join(folder, "backup.json")
	desktop("old", "backup", fromDesktop)

	b := newTab(t, laptop, playtest.Mouse)
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	check(t, err)
	b.visit(s.url)
	b.Chosen, err = os.ReadFile(fromDesktop)
	check(t, err)
	b.Tap("Not now", "Settings")
	b.chooseFile(fromDesktop, func() { b.Tap("Restore") })
	b.hears("Games: 2. Results: 2. Replays: 2.", 1)
	b.Tap("OK", "Back up")
	var downloaded []string
	eventually(t, "the download", func() bool {
		downloaded, _ = filepath.Glob(filepath.Join(folder, "pyramids-backup-*.json"))
		return len(downloaded) == 1
	})

	desktop("new", "restore", downloaded[0])
	var before, after map[string]any
	check(t, json.Unmarshal(b.Chosen, &before))
	check(t, json.Unmarshal(desktop("new", "backup"), &after))
	for _, part := range []string{"games", "results", "replays"} {
		if !reflect.DeepEqual(before[part], after[part]) {
			t.Errorf("the %s came back as %v, not %v", part, after[part], before[part])
		}
	}
}
