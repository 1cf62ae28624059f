//go:build linux

package system

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"pyramids/internal/online/protocol"
)

// proxyTimeout is a little longer than the server waits to ping a quiet connection.
const proxyTimeout = 7 * time.Second

// nginxFrame stands for Debian's nginx.conf, with every file in the test's folder.
const nginxFrame = `daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
access_log off;
client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
%s}
`

// proxied is the packaged server behind nginx, as the manual sets it up.
type proxied struct {
	url   string
	roots *x509.CertPool
}

func behindNginx(t *testing.T) proxied {
	folder := t.TempDir()
	server := exec.Command(builtProgram(t), "serve", "--listen", "127.0.0.1:0", "--trust-proxy")
	server.Env = []string{"PYRAMIDS_HOME=" + t.TempDir()}
	behind := strings.TrimPrefix(launchServer(t, server), "listening on ")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	address := free.Addr().String()
	config := manualsNginx(t, map[string]string{
		"listen 443 ssl":                     "listen " + address + " ssl",
		"listen [::]:443 ssl;":               "",
		"http://127.0.0.1:8080":              behind,
		"/etc/letsencrypt/live/club.example": folder,
		"proxy_read_timeout 60s":             "proxy_read_timeout " + proxyTimeout.String(),
	})
	check(t, os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, nginxFrame, config), 0o600))
	p := proxied{"https://" + address + "/pyramids/", certify(t, folder)}
	check(t, free.Close())
	launch(t, exec.Command(need(t, "nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"))
	eventually(t, "nginx", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return p
}

// manualsNginx is the configuration that the manual shows, with some changes.
func manualsNginx(t *testing.T, changes map[string]string) string {
	manual, err := os.ReadFile(filepath.Join(projectRoot, "docs", "server.md"))
	check(t, err)
	_, config, _ := strings.Cut(string(manual), "```nginx\n")
	config, _, _ = strings.Cut(config, "```")
	for shown, used := range changes {
		if !strings.Contains(config, shown) {
			t.Fatalf("the manual's configuration lacks %q", shown)
		}
		config = strings.ReplaceAll(config, shown, used)
	}
	return config
}

// certify writes a certificate for loopback and its key, and gives a pool that trusts it.
func certify(t *testing.T, folder string) *x509.CertPool {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	check(t, err)
	own := &x509.Certificate{IPAddresses: []net.IP{{127, 0, 0, 1}}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, own, own, key.Public(), key)
	check(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	check(t, err)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	check(t, os.WriteFile(filepath.Join(folder, "fullchain.pem"), chain, 0o600))
	check(t, os.WriteFile(filepath.Join(folder, "privkey.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600))
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(chain)
	return roots
}

func (p proxied) clientAt(source string) *http.Client {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(source)}}
	return &http.Client{Timeout: patience, Transport: &http.Transport{DialContext: dialer.DialContext, TLSClientConfig: &tls.Config{RootCAs: p.roots}}}
}

func (p proxied) get(t *testing.T, url, encodings string) (http.Header, string) {
	t.Helper()
	request, err := http.NewRequest(http.MethodGet, url, nil)
	check(t, err)
	request.Header.Set("Accept-Encoding", encodings)
	answer, err := p.clientAt("127.0.0.1").Do(request)
	check(t, err)
	defer func() { _ = answer.Body.Close() }()
	body, err := io.ReadAll(answer.Body)
	check(t, err)
	if answer.StatusCode != http.StatusOK || !strings.HasPrefix(answer.Request.URL.String(), p.url) {
		t.Fatalf("%s answers %s", answer.Request.URL, answer.Status)
	}
	return answer.Header, string(body)
}

// caller has one socket, and never connects again. Of its own accord it only answers pings.
type caller struct {
	*testing.T
	conn    *websocket.Conn
	replies chan protocol.Reply
}

func (p proxied) call(t *testing.T, source, claimed string) caller {
	conn, _, err := websocket.Dial(t.Context(), p.url+protocol.SocketPath, &websocket.DialOptions{
		HTTPClient: p.clientAt(source), HTTPHeader: http.Header{"X-Forwarded-For": {claimed}},
	})
	check(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	c := caller{t, conn, make(chan protocol.Reply, 1)}
	go c.read()
	c.gets("", protocol.Request{Do: protocol.Hello, Protocol: protocol.Version, Key: rand.Text(), Name: "Ann"})
	return c
}

func (c caller) read() {
	defer close(c.replies)
	for {
		_, message, err := c.conn.Read(context.Background())
		var reply protocol.Reply
		if err != nil {
			return
		}
		if json.Unmarshal(message, &reply) == nil && reply.Re != nil {
			c.replies <- reply
		}
	}
}

func (c caller) ask(request protocol.Request) protocol.Reply {
	c.Helper()
	request.ID = json.RawMessage("1")
	message, err := json.Marshal(request)
	check(c.T, err)
	check(c.T, c.conn.Write(c.Context(), websocket.MessageText, message))
	select {
	case reply, open := <-c.replies:
		if open {
			return reply
		}
	case <-time.After(patience):
	}
	c.Fatal("no reply to " + request.Do)
	return protocol.Reply{}
}

func (c caller) gets(want protocol.Problem, request protocol.Request) protocol.Reply {
	c.Helper()
	reply := c.ask(request)
	if reply.Error != want {
		c.Fatalf("%s got %q, not %q: %s", request.Do, reply.Error, want, reply.Message)
	}
	return reply
}

// limitedWithin tries so many wrong codes, and reports whether a limit stopped it.
func (c caller) limitedWithin(tries int) bool {
	for range tries {
		if c.ask(protocol.Request{Do: protocol.Watch, Table: protocol.NewCode()}).Error == protocol.OverLimit {
			return true
		}
	}
	return false
}

func TestBehindNginx(t *testing.T) {
	t.Parallel()
	p := behindNginx(t)
	t.Run("the page is at its path", func(t *testing.T) {
		_, page := p.get(t, strings.TrimSuffix(p.url, "/"), "identity")
		game := regexp.MustCompile(`pyramids-\w+\.wasm\.gz`).FindString(page)
		if game == "" || !strings.Contains(page, `<meta name="pyramids-server">`) {
			t.Fatal("this is not the page of a server")
		}
		for offered, want := range map[string]string{"gzip, deflate, br, zstd": "br", "gzip, deflate": ""} {
			header, _ := p.get(t, p.url+game, offered)
			if header.Get("Content-Encoding") != want || !strings.Contains(header.Get("Cache-Control"), "immutable") {
				t.Errorf("for %s the game has %v", offered, header)
			}
		}
	})
	t.Run("limits see the true address", func(t *testing.T) {
		const guesser, neighbour = "127.0.0.2", "127.0.0.3"
		if !p.call(t, guesser, neighbour).limitedWithin(100) {
			t.Fatal("wrong codes meet no limit")
		}
		if !p.call(t, guesser, "127.0.0.4").limitedWithin(20) {
			t.Error("a forged address escapes the limit")
		}
		if p.call(t, neighbour, guesser).limitedWithin(20) {
			t.Error("one player's guesses count against another")
		}
	})
	t.Run("a quiet table outlives the time-out", func(t *testing.T) {
		host := p.call(t, "127.0.0.1", "")
		setup := protocol.Setup{Game: "flaming", Seats: []protocol.Occupant{protocol.Human, "novice"}}
		table := host.gets("", protocol.Request{Do: protocol.Create, Setup: setup}).Table
		host.gets("", protocol.Request{Do: protocol.Join, Table: table})
		time.Sleep(2*proxyTimeout + time.Second)
		host.gets("", protocol.Request{Do: protocol.Start, Table: table})
	})
}
