package main

import (
	"context"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
)

// programName has an ending that Windows needs, and that other systems do not mind.
const programName = "pyramids.exe"

// writeProgram builds the game for this machine, with the web game in it.
func (r release) writeProgram(folder string) error {
	program, err := r.compileDesktop(platform{}, "", nil)
	if err != nil {
		return err
	}
	return writeFiles(folder, []file{{programName, program, true}})
}

// serve builds the game and runs its server, until that ends or this program is told to.
func serve(r release, args []string) error {
	if err := r.writeProgram(r.scratch); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server := exec.CommandContext(ctx, filepath.Join(r.scratch, programName), append([]string{"serve"}, serverFlags(args, usualAddress)...)...)
	server.Stdout, server.Stderr = os.Stdout, os.Stderr
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	if err := server.Run(); ctx.Err() == nil {
		return err
	}
	return nil
}

const usualAddress = "127.0.0.1:8080"

// serverFlags turns a leading port into a flag. With no arguments it takes the usual address, or any port if that is in use.
func serverFlags(args []string, usual string) []string {
	if len(args) == 0 {
		listener, err := net.Listen("tcp", usual)
		if err != nil {
			return []string{"--listen", "127.0.0.1:0"}
		}
		_ = listener.Close()
		return []string{"--listen", usual}
	}
	if strings.HasPrefix(args[0], "-") {
		return args
	}
	return append([]string{"--listen", net.JoinHostPort("127.0.0.1", args[0])}, args[1:]...)
}
