package lobby

import (
	"slices"

	"pyramids/internal/online/client"
	"pyramids/internal/online/contacts"
	"pyramids/internal/online/protocol"
	"pyramids/internal/text"
	"pyramids/scenes/kit/ui"
	"pyramids/sprites"
)

// blocked reports whether the browser would keep this page from a server.
func (f *Friends) blocked(server protocol.Address) bool {
	return f.stage.Host.Network().Secure && !server.Secure() && !contacts.Loopback(server)
}

func wordConnecting(server protocol.Address) string {
	return text.T("Connecting to {server}…", server.Shown())
}

func wordUnreachable(server protocol.Address) string {
	return text.T("{server} does not answer. Check your connection, and that the server is running. Pyramids keeps trying.", server.Shown())
}

func wordCrowded(server protocol.Address) string {
	return text.T("{server} has reached a limit on connections. Close any other window that has the game. Pyramids keeps trying.", server.Shown())
}

func wordRefused(server protocol.Address) string {
	return text.T("{server} has refused the request.", server.Shown())
}

func wordHostHere() string {
	return text.T("Friends on your Wi-Fi need no server: choose Host here in the desktop game.")
}

func wordLimit() string {
	return text.T("The server has reached a limit on tables, watchers or tries. Wait a minute, or leave a table that you no longer need.")
}

// wordBar says why a server cannot be used at all. There is no session with one that is blocked.
func wordBar(server protocol.Address, session *client.Session) string {
	if session == nil {
		return text.T("This page is secure (https), so the browser does not let it reach {server}, which is not. Use the server's own page.", server.Shown())
	}
	switch why := session.Rejection(); {
	case why.Error != protocol.WrongVersion:
		return wordRefused(server)
	case slices.ContainsFunc(why.Protocols, func(version int) bool { return version > protocol.Version }):
		return text.T("{server} is newer than this game. Update Pyramids, or use the server's own page.", server.Shown())
	default:
		return text.T("{server} is older than this game. Whoever runs it must update it. Until then, use the server's own page.", server.Shown())
	}
}

// wordSession says what keeps a server from being used, if anything does.
func wordSession(server protocol.Address, session *client.Session) string {
	switch {
	case session == nil || session.State() == client.Rejected:
		return wordBar(server, session)
	case session.Limited():
		return wordCrowded(server)
	case session.State() == client.Unreachable || session.State() == client.Reconnecting:
		return wordUnreachable(server)
	default:
		return ""
	}
}

// pageButton offers the web game that a server serves itself, which always suits it.
func (f *Friends) pageButton(link string) ui.Button {
	if browse := f.stage.Host.Network().Browse; browse != nil {
		return ui.Button{Label: text.T("Open its page"), Glyph: sprites.Globe, Primary: true, Do: func() { browse(link) }}
	}
	return ui.Button{Label: text.T("Copy its page's link"), Glyph: sprites.Copy, Primary: true, Do: func() { f.stage.Copy(link) }}
}
