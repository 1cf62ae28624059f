//go:build linux

// Package postgrestest runs Debian's PostgreSQL for a test, on a socket in a folder of its own.
package postgrestest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

// Password is in every URL, and must be in no log.
const Password = "hush-7f3a9c"

// Cluster ends with its test.
type Cluster struct {
	t                testing.TB
	programs, folder string
	owner            *syscall.Credential
	running          *exec.Cmd
	databases        atomic.Int64
}

// Start skips the test if PostgreSQL is not installed, except in CI.
func Start(t testing.TB) *Cluster {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(found) == 0 && os.Getenv("CI") == "true" {
		t.Fatal("PostgreSQL is not installed: run .ci/install")
	} else if len(found) == 0 {
		t.Skip("PostgreSQL is not installed: run .ci/install")
	}
	folder, err := os.MkdirTemp("", "postgres") // a socket's path must be short
	c := &Cluster{t: t, programs: filepath.Dir(found[len(found)-1]), folder: folder}
	c.must(err)
	t.Cleanup(func() {
		c.Crash()
		c.must(os.RemoveAll(folder))
	})
	if os.Getuid() == 0 { // which PostgreSQL refuses to be
		owner, err := user.Lookup("postgres")
		c.must(err)
		uid, _ := strconv.Atoi(owner.Uid)
		gid, _ := strconv.Atoi(owner.Gid)
		c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		c.must(os.Chown(folder, uid, gid))
	}
	if said, err := c.command("initdb", "-U", "pyramids", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput(); err != nil {
		t.Fatal(err, string(said))
	}
	c.Resume()
	return c
}

func (c *Cluster) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(c.programs, program), append(args, "-D", filepath.Join(c.folder, "data"))...)
	command.Dir, command.SysProcAttr = c.folder, &syscall.SysProcAttr{Credential: c.owner, Pdeathsig: syscall.SIGQUIT}
	return command
}

// Crash stops it with no checkpoint, so that it must recover from its log.
func (c *Cluster) Crash() {
	if c.running != nil {
		_ = c.running.Process.Signal(syscall.SIGQUIT)
		_ = c.running.Wait()
		c.running = nil
	}
}

// Resume waits until it answers. It does not sync, since no test stops the machine.
func (c *Cluster) Resume() {
	command := c.command("postgres", "-k", c.folder, "-h", "", "-F")
	c.must(command.Start())
	c.running = command
	for began := time.Now(); c.exec(`SELECT 1`) != nil; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			c.t.Fatal("PostgreSQL did not start:", c.exec(`SELECT 1`))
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
func (c *Cluster) Exec(statement string) { c.must(c.exec(statement)) }

// Empty is the URL of a place with no tables yet. It is a schema, which is quicker to make than a database.
func (c *Cluster) Empty() string {
	name := fmt.Sprint("test", c.databases.Add(1))
	c.Exec(`CREATE SCHEMA ` + name)
	return c.url() + "&search_path=" + name
}
