package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pyramids/internal/store"
)

// write puts data in the named file, or on standard output.
func (p Program) write(files []string, data []byte) error {
	if len(files) == 0 || isStandardOutput(files[0]) {
		_, err := p.Out.Write(data)
		return err
	}
	if files[0] == "" {
		return wrongCallf("the file's name is empty")
	}
	name, put := files[0], replaceFile
	if isStream(name) {
		put = appendTo
	}
	if err := put(name, data); err != nil {
		// The cause alone, without a temporary file's name.
		return fmt.Errorf("%s cannot be written: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func isStandardOutput(name string) bool { return name == "-" || name == "/dev/stdout" }

// isStream is true of a pipe, a device or an open descriptor, which renaming would destroy or miss.
func isStream(name string) bool {
	if name == "/dev/stderr" || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/self/fd/") {
		return true
	}
	info, err := os.Stat(name)
	return err == nil && !info.Mode().IsRegular()
}

func appendTo(name string, data []byte) error {
	stream, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = stream.Write(data)
	return cmp.Or(err, stream.Close())
}

// replaceFile is all or nothing, and leaves a file that only its owner can read.
func replaceFile(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	folder := filepath.Dir(name)
	if _, err := os.Stat(folder); err != nil { // a mistyped folder is not to be made
		return err
	}
	return store.Folder(folder).Write(filepath.Base(name), data)
}
