package protocol

import "testing"

func TestACodeIsReadHoweverItIsTyped(t *testing.T) {
	for _, typed := range []string{"K3QX7A10", "k3qx-7a10", " K3QX 7AIO\n", "k3qx–7a\u200blo"} {
		if code, err := ParseCode(typed); code != "K3QX7A10" {
			t.Errorf("%q gives %q, %v", typed, code, err)
		}
	}
	for _, typed := range []string{"", "K3QX7A1", "K3QX7A100", "K3QU7A10", "K3QX7AЖ"} {
		if code, err := ParseCode(typed); err == nil {
			t.Errorf("%q gives %q", typed, code)
		}
	}
	if code := NewCode(); code == NewCode() || code.Shown()[4] != '-' {
		t.Error(code)
	}
}

func TestOneServerHasOneAddress(t *testing.T) {
	for typed, want := range map[string]Address{
		"Games.Example.org": "https://games.example.org/", "HTTPS://games.example.org:443/index.html?x#y": "https://games.example.org/",
		"192.168.1.20:8080": "http://192.168.1.20:8080/", "localhost": "http://localhost/", "[::1]:80": "http://[::1]/",
		" http://example.org/a/../pyramids ": "http://example.org/pyramids/", "example.org:8080": "http://example.org:8080/",
		"": "", "ftp://example.org": "", "https://ann@example.org": "", "two words": "", "javascript://x": "",
	} {
		if got, err := ParseAddress(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
	if socket := Address("https://example.org/p/").Socket(); socket != "wss://example.org/p/socket" {
		t.Error(socket)
	}
}

func TestALinkIsFoundAmongWhatWasPastedWithIt(t *testing.T) {
	whole := Invitation{"http://10.0.0.2:8080/p/", "K3QX7A2B", "ABC123"}
	plain := Invitation{"https://example.org/", "K3QX7A2B", ""}
	for pasted, want := range map[string]Invitation{
		whole.Link(): whole, "Join me (" + plain.Link() + ").": plain, "<https://example.org/%23table=k3qx7a2b>": plain,
		"example.org/#table=K3QX-7A2B": plain, "table=K3QX-7A2B": {Table: "K3QX7A2B"}, "#table=K3QX-7A2B": {Table: "K3QX7A2B"},
	} {
		if got, err := ParseInvitation(pasted); got != want || err != nil {
			t.Errorf("%q gives %+v, %v", pasted, got, err)
		}
	}
	const cutShort = "https://example.org/#table=K3QX-7"
	if _, err := ParseInvitation(cutShort); err == nil || !IsInvitation(cutShort) || IsInvitation("PYR1.abc") {
		t.Error("a link that is cut short is not told from other text")
	}
}
