package lobby

import (
	"errors"
	"slices"
	"time"

	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// night is the window's own server, as it was last seen. Friends has one only while it is hosting.
type night struct {
	server    contacts.Night
	session   *client.Session
	entrances []contacts.Entrance
	since     time.Time // that guests have had the address
	lonely    bool      // nobody has connected for lonelyAfter
	changes   int
}

// lonelyAfter is time enough to find a phone and scan a code.
const lonelyAfter = 45 * time.Second

// follow keeps the last address in links while there is no network, as that is the likeliest to come back.
func (n *night) follow(now time.Time) {
	entrances := n.server.Entrances()
	if len(entrances) > 0 && entrances[0].Address != n.session.Public {
		n.session.Public, n.since = entrances[0].Address, now
	}
	lonely := len(entrances) > 0 && !n.server.Visited() && now.Sub(n.since) > lonelyAfter
	if lonely != n.lonely || !slices.Equal(entrances, n.entrances) {
		n.entrances, n.lonely = entrances, lonely
		n.changes++
	}
}

// answersAt reports whether an address is one of this night's.
func (n *night) answersAt(address protocol.Address) bool {
	return slices.ContainsFunc(n.entrances, func(e contacts.Entrance) bool { return e.Address == address })
}

// hostHere starts hosting if need be, and goes on to set a table up.
func (f *Friends) hostHere(newPort bool) {
	if f.night == nil {
		server := f.stage.Host.Network().Night
		if err := f.book.Host(server, newPort); err != nil {
			f.adviseOnStarting(err)
			return
		}
		f.night = &night{server: server, session: f.book.Open(contacts.Here, f.name())}
		f.night.follow(f.stage.Host.Now())
		f.stage.Hosting = true
	}
	f.host(contacts.Here)
}

func (f *Friends) askToStopHosting() {
	f.stage.Push(scenes.NewDialog(f.stage, text.T("Stop hosting?"), func(form *ui.Form) {
		form.Text(text.T("Your guests will be cut off. Every game is saved, and Host here takes it up again."))
		form.Footer = []ui.Button{{Label: text.T("Cancel"), Do: f.stage.Pop}, {Label: text.T("Stop hosting"), Do: f.stopHosting}}
	}))
}

func (f *Friends) stopHosting() {
	f.book.StopHosting(f.night.server)
	f.night, f.stage.Hosting = nil, false
	f.stage.Pop()
	f.stage.Toast(text.T("This computer is no longer hosting."))
}

// nightTables is the latest that can be taken up again. A night that was closed between games goes on from its last.
func (f *Friends) nightTables() (tables []contacts.Table) {
	const most, evening = 2, 12 * time.Hour
	all := slices.DeleteFunc(f.book.Tables(), func(t contacts.Table) bool { return t.Server != contacts.Here })
	slices.SortStableFunc(all, func(a, b contacts.Table) int { return b.Changed.Compare(a.Changed) })
	for i, t := range all {
		if t.Phase != protocol.Over || i == 0 && f.stage.Host.Now().Sub(t.Changed) < evening {
			tables = append(tables, t)
		}
	}
	return tables[:min(len(tables), most)]
}

func wordNoNetwork() string {
	return text.T("This computer is not on a network. Connect it to the Wi-Fi that your guests use, or to a phone's hotspot. It does not need the internet.")
}

func (f *Friends) adviseOnStarting(err error) {
	again := func(newPort bool) func() {
		return func() {
			f.stage.Pop()
			f.hostHere(newPort)
		}
	}
	f.stage.Push(scenes.NewDialog(f.stage, text.T("Cannot host yet"), func(form *ui.Form) {
		switch {
		case errors.Is(err, contacts.ErrNoNetwork):
			form.Text(wordNoNetwork())
		case errors.Is(err, contacts.ErrOtherWindow):
			form.Text(text.T("Another Pyramids window is hosting already. Use that one, or close it and try again."))
		case errors.Is(err, contacts.ErrPortBusy):
			form.Text(text.T("Another program is using the port by which guests reach this computer. Close other programs or restart the computer, and try again."))
			form.Buttons(ui.Button{Label: text.T("Use another port"), Detail: text.T("Earlier guests must scan again"), Glyph: sprites.Shuffle, Do: again(true)})
		default:
			form.Text(text.T("The night's tables cannot be opened: {cause}.", text.Cause(err)))
		}
		form.Footer = []ui.Button{{Label: text.T("Cancel"), Do: f.stage.Pop}, {Label: text.T("Try again"), Primary: true, Do: again(false)}}
	}))
}

// addLoneliness offers help once nobody has got in for a while.
func (v *visit) addLoneliness(f *ui.Form) {
	if n := v.night(); n != nil && n.lonely {
		addSheet(f, func(sheet *ui.Form) {
			sheet.Styled(text.T("Nobody has connected yet."), boldOnPapyrus)
			sheet.Buttons(ui.Button{Label: text.T("What to try"), Glyph: sprites.Hint, Do: v.friends.adviseOnJoining})
		})
	}
}

func (f *Friends) adviseOnJoining() {
	page := scenes.NewDialog(f.stage, text.T("What to try"), func(form *ui.Form) {
		form.Entry(text.T("Same Wi-Fi"), text.T("Put each phone on the same Wi-Fi as this computer. Turn off any VPN."))
		form.Entry(text.T("Firewall"), text.T("If this computer asks whether Pyramids may use the network, allow it. If not, search its settings for “firewall”, and allow Pyramids there."))
		form.Entry(text.T("Guest networks"), text.T("Guest, hotel and school Wi-Fi often keeps devices apart. Turn on one phone's hotspot, and connect this computer and the other phones to it."))
		if len(f.night.entrances) > 1 {
			form.Buttons(f.addressButton())
		}
		form.Footer = []ui.Button{{Label: text.T("OK"), Primary: true, Do: f.stage.Pop}}
	})
	page.Width = 620
	f.stage.Push(page)
}

func (f *Friends) addressButton() ui.Button {
	return ui.Button{Label: text.T("Change address"), Glyph: sprites.Globe, Do: f.chooseEntrance}
}

func (f *Friends) chooseEntrance() {
	n := f.night
	f.stage.Push(scenes.NewDialog(f.stage, text.T("Change address"), func(form *ui.Form) {
		form.Text(text.T("This computer is on several networks. Choose the one that your guests are on."))
		for i, entrance := range n.entrances {
			button := ui.Button{Label: entrance.Address.Shown(), Detail: entrance.Network, Glyph: sprites.Globe, Do: func() {
				n.server.Choose(entrance)
				n.follow(f.stage.Host.Now())
				f.stage.Pop()
			}}
			if i == 0 {
				button.Glyph, button.Primary, button.Detail = sprites.Check, true, text.Facts(entrance.Network, text.T("chosen"))
			}
			form.Buttons(button)
		}
	}))
}
