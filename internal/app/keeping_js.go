package app

import (
	"syscall/js"
	"time"

	"pyramids/internal/dom"
	"pyramids/scenes"
	"pyramids/scenes/pages"
)

const (
	// reminderName is the entry that says when to ask next. It is about this browser, so it is in no backup.
	reminderName = "reminder.txt"
	// firstReminder is well within the seven days after which Safari clears a site that is not used.
	firstReminder = 12 * time.Hour
	laterReminder = 30 * 24 * time.Hour
)

// keeper asks the browser never to clear the saved data, and offers a backup where it will not promise that.
type keeper struct {
	onMenu  bool
	decided bool // for this visit
	owed    bool // the offer, which waits for the menu
}

// follow asks only on the menu, as Firefox puts the question to the player, over the top of the page.
func (k *keeper) follow(g *game) {
	wasOnMenu := k.onMenu
	k.onMenu = g.stage.Top() == scenes.Scene(g.menu)
	if k.onMenu && !wasOnMenu {
		k.ask(g)
	}
	if k.owed && k.onMenu {
		k.owed = false
		if remindIn(laterReminder) == nil { // or it would come on every visit
			pages.OfferBackup(g.stage)
		}
	}
}

func (k *keeper) ask(g *game) {
	if k.decided || !g.stage.Store.HasPlayed() {
		return
	}
	k.decided = true
	due, err := nextReminder()
	switch {
	case err != nil && framed: // Safari clears a frame's data on closing, so there may be no later visit
		k.owed = true
		askToPersist(func() {})
	case err != nil:
		_ = remindIn(firstReminder) // the store tells the player if nothing can be written
		askToPersist(func() {})
	case time.Now().After(due):
		askToPersist(func() { k.owed = true })
	}
}

func nextReminder() (time.Time, error) {
	data, err := backend().Read(reminderName)
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339, string(data))
}

func remindIn(wait time.Duration) error {
	return backend().Write(reminderName, []byte(time.Now().Add(wait).Format(time.RFC3339)))
}

func askToPersist(refused func()) {
	storage := js.Global().Get("navigator").Get("storage")
	if !storage.Truthy() || !storage.Get("persist").Truthy() { // as over plain HTTP
		refused()
		return
	}
	answer := dom.Callback(func(granted js.Value) {
		if !granted.Equal(js.ValueOf(true)) {
			refused()
		}
	})
	storage.Call("persist").Call("then", answer, answer)
}
