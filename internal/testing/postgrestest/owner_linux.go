package postgrestest

import (
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// ownerOf gives a folder to the user whom PostgreSQL must run as, since it refuses to be root.
func ownerOf(folder string) (*syscall.SysProcAttr, error) {
	process := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Getuid() != 0 {
		return process, nil
	}
	owner, err := user.Lookup("postgres")
	if err != nil {
		return nil, err
	}
	uid, _ := strconv.Atoi(owner.Uid)
	gid, _ := strconv.Atoi(owner.Gid)
	process.Credential = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	return process, os.Chown(folder, uid, gid)
}
