//go:build unix

package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestServeSaysWhereItListensAndEndsOnSIGTERM(t *testing.T) {
	home := t.TempDir()
	t.Setenv("PYRAMIDS_HOME", home)
	output, out := io.Pipe()
	var errs strings.Builder
	status := make(chan int, 1)
	go func() {
		status <- Program{Out: out, Err: &errs}.Run([]string{"serve", "--listen", "127.0.0.1:0", "--trust-proxy", "--limits=false"})
		_ = out.Close()
	}()
	line, _ := bufio.NewReader(output).ReadString('\n')
	found := regexp.MustCompile(`^listening on http://(127\.0\.0\.1:[1-9]\d*)\n$`).FindStringSubmatch(line)
	if found == nil {
		t.Fatal(line, errs.String())
	}
	if health, err := http.Get("http://" + found[1] + "/healthz"); err != nil || health.Body.Close() != nil || health.StatusCode != http.StatusOK {
		t.Error(health, err)
	}
	if second := run("", "serve", "--listen", found[1]); second.status != 1 || second.out != "" {
		t.Errorf("on a port that is in use: %+v", second)
	}
	if second := run("", "serve", "--listen", "127.0.0.1:0"); second.status != 1 || second.out != "" {
		t.Errorf("on a folder that is in use: %+v", second)
	}
	if backup := run("", "backup-server", filepath.Join(home, "backup.db")); backup.status != 0 {
		t.Errorf("%+v", backup)
	}
	if err := syscall.Kill(os.Getpid(), syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if <-status != 0 || !strings.Contains(errs.String(), "--listen 0.0.0.0:") || !strings.Contains(errs.String(), "go run ./build serve") {
		t.Error(errs.String())
	}
	if files, err := os.ReadDir(filepath.Join(home, "server")); len(files) != 2 {
		t.Error("the database was not closed:", files, err)
	}
}

func TestServeRefusesWrongFlags(t *testing.T) {
	for _, args := range []string{"--listen 8080", "--data=", "--limits=perhaps", "now", "--database=", "postgres://u:hush@/db", "--data postgres://u:hush@/db"} {
		if got := run("", strings.Fields("serve "+args)...); got.status != 2 || strings.Contains(got.err, "hush") {
			t.Errorf("%s: %+v", args, got)
		}
	}
}
