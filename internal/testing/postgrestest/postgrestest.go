// Package postgrestest runs Debian's PostgreSQL for tests, on a socket in a folder of its own.
// Where it is not installed they are skipped, except in CI.
package postgrestest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Password is in every URL, and must be in no log.
const Password = "hush-7f3a9c"

// Cluster is one PostgreSQL.
type Cluster struct {
	programs, folder string
	owner            *syscall.SysProcAttr
	running          *exec.Cmd
	schemas          atomic.Int64
}

var common struct {
	sync.Mutex
	*Cluster
}

// Main runs the tests of a package that uses Empty.
func Main(m *testing.M) {
	m.Run()
	if common.Cluster != nil {
		common.remove()
	}
}

// Empty is the URL of a place with no tables, in a cluster that the package's tests share.
func Empty(t testing.TB) string {
	common.Lock()
	defer common.Unlock()
	if common.Cluster == nil {
		common.Cluster = start(t)
	}
	return common.Empty(t)
}

// Start runs a cluster for one test, which may break it.
func Start(t testing.TB) *Cluster {
	c := start(t)
	t.Cleanup(c.remove)
	return c
}

func start(t testing.TB) *Cluster {
	const missing = "PostgreSQL is not installed: run .ci/install"
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(found) == 0 && os.Getenv("CI") == "true" {
		t.Fatal(missing)
	} else if len(found) == 0 {
		t.Skip(missing)
	}
	folder, err := os.MkdirTemp("", "postgres") // a socket's path must be short
	must(t, err)
	c := &Cluster{programs: filepath.Dir(found[len(found)-1]), folder: folder}
	c.owner, err = ownerOf(folder)
	must(t, err)
	if said, err := c.command("initdb", "-U", "pyramids", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput(); err != nil {
		t.Fatal(err, string(said))
	}
	c.Resume(t)
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(c.programs, program), append(args, "-D", filepath.Join(c.folder, "data"))...)
	command.Dir, command.SysProcAttr = c.folder, c.owner
	return command
}

func (c *Cluster) remove() {
	c.Crash()
	_ = os.RemoveAll(c.folder)
}

// Crash stops it with no checkpoint, so that it must recover from its log.
func (c *Cluster) Crash() {
	_ = c.running.Process.Signal(syscall.SIGQUIT)
	_ = c.running.Wait()
}

// Resume waits until it answers. It does not sync, since no test stops the machine.
func (c *Cluster) Resume(t testing.TB) {
	c.running = c.command("postgres", "-k", c.folder, "-h", "", "-F")
	must(t, c.running.Start())
	for began := time.Now(); c.exec(`SELECT 1`) != nil; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("PostgreSQL did not start:", c.exec(`SELECT 1`))
		}
	}
}

func (c *Cluster) url() string {
	return "postgres://pyramids:" + Password + "@/postgres?host=" + c.folder
}

func (c *Cluster) exec(statement string) error {
	conn, err := pgx.Connect(context.Background(), c.url())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(context.Background()) }()
	_, err = conn.Exec(context.Background(), statement)
	return err
}

// Exec runs a statement as the cluster's owner.
func (c *Cluster) Exec(t testing.TB, statement string) { must(t, c.exec(statement)) }

// Empty is the URL of a new schema, which is quicker to make than a database.
func (c *Cluster) Empty(t testing.TB) string {
	name := fmt.Sprint("test", c.schemas.Add(1))
	c.Exec(t, `CREATE SCHEMA `+name)
	return c.url() + "&search_path=" + name
}
