package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// Folder is a Backend of files.
type Folder string

// Home is PYRAMIDS_HOME, or else the platform's usual folder for a program's data.
func Home() Folder {
	if home := os.Getenv("PYRAMIDS_HOME"); home != "" {
		return Folder(home)
	}
	base, err := os.UserConfigDir()
	name := "Pyramids"
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		base, err = os.UserHomeDir()
		base, name = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(base, ".local", "share")), "pyramids"
	}
	if err != nil && !filepath.IsAbs(base) {
		base = os.TempDir()
	}
	return Folder(filepath.Join(base, name))
}

// Path is where an entry is on the disk.
func (f Folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// absent also takes in a folder that cannot exist, because a file has its name.
func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

func (f Folder) Read(name string) (data []byte, err error) {
	err = patiently(runtime.GOOS, func() error {
		data, err = os.ReadFile(f.Path(name))
		return err
	})
	if absent(err) {
		return nil, fs.ErrNotExist
	}
	return data, err
}

const unfinishedWrite = ".writing-"

func isUnfinishedWrite(name string) bool { return strings.Contains(name, "/"+unfinishedWrite) }

// Write fills a new file, and then renames it over the old.
func (f Folder) Write(name string, data []byte) error {
	folder := filepath.Dir(f.Path(name))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, unfinishedWrite+"*")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err == nil {
		err = patiently(runtime.GOOS, func() error { return os.Rename(file.Name(), f.Path(name)) })
	}
	if err != nil {
		_ = os.Remove(file.Name())
		return err
	}
	// The rename is durable only once its folder is. Windows cannot do this, and need not.
	if dir, err := os.Open(folder); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return nil
}

// The errors with which Windows refuses a file that another program has open, or has just removed.
const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)

// patiently tries again on Windows, where another window's read stands in the way for a moment.
func patiently(system string, do func() error) (err error) {
	for range 10 {
		err = do()
		if system != "windows" || !errors.Is(err, accessDenied) && !errors.Is(err, sharingViolation) {
			break
		}
		time.Sleep(30 * time.Millisecond)
	}
	return err
}

func (f Folder) Remove(name string) error {
	if err := patiently(runtime.GOOS, func() error { return os.Remove(f.Path(name)) }); !absent(err) {
		return err
	}
	return nil
}

// List includes what was left by writes that were killed long ago, for the store to remove.
func (f Folder) List(folder string) (names []string, err error) {
	files, err := os.ReadDir(f.Path(folder))
	if absent(err) {
		return nil, nil
	}
	for _, file := range files {
		name := path.Join(folder, file.Name())
		if strings.HasPrefix(file.Name(), unfinishedWrite) {
			if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				names = append(names, name)
			}
		} else if path.Ext(name) == ".json" && !strings.HasPrefix(file.Name(), ".") {
			names = append(names, name)
		}
	}
	return names, err
}
