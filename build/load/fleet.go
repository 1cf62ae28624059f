package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// tick is the unit of processor time in /proc.
const tick = 10 * time.Millisecond

// fleet is the servers that are being measured.
type fleet struct {
	folder    string
	processes []*exec.Cmd
	logs      []*bytes.Buffer
	sockets   []string
}

// startFleet gives a fleet that must be stopped, even with an error.
func startFleet() (f *fleet, err error) {
	f = &fleet{}
	f.folder, err = os.MkdirTemp("", "pyramids-load")
	for err == nil && len(f.sockets) < *servers {
		err = f.add()
	}
	return f, err
}

func (f *fleet) add() error {
	storage := "--data=" + f.folder
	if *database != "" {
		storage = "--database=" + *database
	}
	process, log := exec.Command(*program, "serve", "--limits=false", "--listen=127.0.0.1:0", storage), &bytes.Buffer{}
	process.Stderr = log
	output, err := process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	f.processes, f.logs = append(f.processes, process), append(f.logs, log)
	line, _ := bufio.NewReader(output).ReadString('\n')
	address, listening := strings.CutPrefix(strings.TrimSpace(line), "listening on http://")
	if !listening {
		return errors.New("the server did not start")
	}
	f.sockets = append(f.sockets, "ws://"+address+"/socket")
	return nil
}

func (f *fleet) stop() (err error) {
	for i, process := range f.processes {
		_ = process.Process.Signal(os.Interrupt) // Wait says if it had ended
		if failure := process.Wait(); failure != nil {
			err = errors.Join(err, fmt.Errorf("%w: %s", failure, f.logs[i]))
		}
	}
	return errors.Join(err, os.RemoveAll(f.folder))
}

// usage is that of all the servers together.
type usage struct {
	processor time.Duration
	kilobytes int // resident
	files     int
}

func (f *fleet) usage() (u usage, err error) {
	for _, process := range f.processes {
		folder := fmt.Sprint("/proc/", process.Process.Pid)
		stat, statErr := os.ReadFile(folder + "/stat")
		status, statusErr := os.ReadFile(folder + "/status")
		files, filesErr := os.ReadDir(folder + "/fd")
		if err := errors.Join(statErr, statusErr, filesErr); err != nil {
			return u, err
		}
		times := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		user, userErr := strconv.Atoi(times[11])
		system, systemErr := strconv.Atoi(times[12])
		resident, residentErr := strconv.Atoi(string(bytes.TrimSpace(between(status, "VmRSS:", "kB"))))
		if err := errors.Join(userErr, systemErr, residentErr); err != nil {
			return u, err
		}
		u.processor += time.Duration(user+system) * tick
		u.kilobytes += resident
		u.files += len(files)
	}
	return u, nil
}
