package outage

import (
	"bufio"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"pyramids/internal/cli"
	"pyramids/internal/online/client"
	"pyramids/internal/online/protocol"
)

// TestMain lets the test program stand in for `pyramids`.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == "--limits=false" {
		os.Exit(cli.Program{Out: os.Stdout, Err: os.Stderr}.Run(os.Args[1:]))
	}
	m.Run()
}

// process is a real server, and the games that are being played on it.
type process struct {
	*testing.T
	*exec.Cmd
	store        []string // the flags that name its database
	address      string
	dial         client.Dialer
	said         strings.Builder
	games, ended []*game
	begun        int
	news         chan struct{}
}

func startProcess(t *testing.T) *process { return startProcessWith(t, "--data", t.TempDir()) }

func startProcessWith(t *testing.T, store ...string) *process {
	p := &process{T: t, store: store, address: "127.0.0.1:0", news: make(chan struct{}, 1)}
	p.dial = client.WebSockets(p.wake)
	p.start()
	t.Cleanup(p.kill)
	return p
}

func (p *process) start() {
	p.Cmd = exec.Command(os.Args[0], "serve", "--listen", p.address, p.store[0], p.store[1], "--limits=false")
	p.Stderr = &p.said
	out, err := p.StdoutPipe()
	if err != nil || p.Start() != nil {
		p.Fatal("the server did not start", err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	address, found := strings.CutPrefix(strings.TrimSpace(line), "listening on http://")
	if !found {
		p.Fatalf("the server said %q and %q", line, &p.said)
	}
	p.address = address
}

func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func (p *process) wake() {
	select {
	case p.news <- struct{}{}:
	default:
	}
}

// play keeps so many games going until something is so. The players come back with no back-off.
func (p *process) play(games int, what string, done func() bool) {
	for giveUp := time.Now().Add(2 * time.Minute); !done(); {
		if time.Now().After(giveUp) {
			p.Fatal("gave up waiting for", what)
		}
		for ; len(p.games) < games; p.begun++ {
			p.games = append(p.games, newGame(p.begun, protocol.Address("http://"+p.address+"/"), p.dial))
		}
		p.games = slices.DeleteFunc(p.games, p.step)
		select {
		case <-p.news:
		case <-time.After(5 * time.Millisecond):
		}
	}
}

func (p *process) step(g *game) (over bool) {
	for _, player := range g.players {
		player.session.RetryNow()
	}
	if over = g.step(time.Now()); over {
		g.audit(p.T)
		g.close()
		p.ended = append(p.ended, g)
	}
	return over
}

// progress is how far the games have come, and how many moves are waiting for an answer.
func (p *process) progress() (told, inFlight int) {
	for _, g := range p.games {
		for _, player := range g.players {
			if player.deciding {
				inFlight++
			}
			if player.table != nil && player.table.News() != nil {
				told += player.table.News().N
			}
		}
	}
	return told + 10_000*len(p.ended), inFlight
}

func (p *process) playOn(amount int) {
	before, _ := p.progress()
	p.play(4, "moves", func() bool {
		told, inFlight := p.progress()
		return told >= before+amount && inFlight > 0
	})
}

func (p *process) finish() { p.play(0, "the last games", func() bool { return len(p.games) == 0 }) }

func TestAHundredKillsWithMovesInFlightLoseNothing(t *testing.T) {
	t.Parallel()
	p, random := startProcess(t), rand.New(rand.NewPCG(1, 0))
	for range 100 {
		p.playOn(1 + random.IntN(30))
		time.Sleep(time.Duration(random.IntN(1500)) * time.Microsecond)
		p.kill()
		p.start()
	}
	p.finish()
	t.Log(len(p.ended), "games")
}

func (p *process) healthy() bool {
	answer, err := http.Get("http://" + p.address + "/healthz")
	if err != nil {
		p.Fatal(err)
	}
	_ = answer.Body.Close()
	return answer.StatusCode == http.StatusOK
}

// limitFiles stands for a disk's size, since making a small disk takes root.
func (p *process) limitFiles(bytes uint64) {
	if err := unix.Prlimit(p.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
		p.Fatal(err)
	}
}

func TestAFullDiskLosesNothingAndPlayGoesOnOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	p := startProcess(t)
	for _, killed := range []bool{false, true} {
		p.playOn(100)
		p.limitFiles(1)
		full := time.Now()
		p.play(4, "a while", func() bool { return time.Since(full) > 1500*time.Millisecond })
		if p.healthy() {
			t.Fatal("the server is healthy on a full disk")
		}
		if killed {
			p.kill()
			p.start()
		} else {
			p.limitFiles(unix.RLIM_INFINITY)
		}
		if p.playOn(100); !p.healthy() {
			t.Fatal("the server has not recovered")
		}
	}
	p.finish()
}

func TestTheExampleBotPlaysAWholeGame(t *testing.T) {
	t.Parallel()
	p := startProcess(t)
	g := newGame(3, protocol.Address("http://"+p.address+"/"), client.WebSockets(p.wake))
	g.players = slices.Delete(g.players, 1, 2) // to leave a seat free
	p.games = append(p.games, g)
	p.play(0, "the table", func() bool { return g.code != "" })
	bot := exec.CommandContext(t.Context(), "go", "run", "pyramids/docs/bot", "ws://"+p.address+"/socket", g.code.Shown())
	var said strings.Builder
	bot.Stderr = &said
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	p.finish()
	if err := bot.Wait(); err != nil {
		t.Error(err, said.String())
	}
}
