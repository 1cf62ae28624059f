// Build makes the packages for every system, with nothing but Go. Run it from the project's root.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

const usage = `usage: go run ./build [-o FOLDER] [-quick] [TARGET...]
       go run ./build [-o FOLDER] program
       go run ./build serve [PORT] [FLAG...]
       go run ./build version

Targets: windows, macos, linux, web, or one processor's, such as linux-arm64. The default is all.
-quick spends seconds, not minutes, on packing the web game for the server. So do program and serve.
program writes web/, and the game for this machine with the web game in it, as pyramids.exe.
serve builds that game and runs its server, to which it passes the flags.
version prints the version that the Debian package would have.
`

type target struct {
	name string
	make func(release) (packages []file, err error)
}

var targets = []target{
	{"windows-amd64", windows},
	{"macos-arm64", func(r release) ([]file, error) { return macOS(r, "arm64") }},
	{"macos-amd64", func(r release) ([]file, error) { return macOS(r, "amd64") }},
	{"linux-amd64", func(r release) ([]file, error) { return linux(r, "amd64") }},
	{"linux-arm64", func(r release) ([]file, error) { return linux(r, "arm64") }},
	{"web", web},
}

func (t target) answersTo(name string) bool {
	return t.name == name || strings.HasPrefix(t.name, name+"-")
}

var errUsage = errors.New("no such target")

func main() {
	folder := flag.String("o", "dist", "")
	quick := flag.Bool("quick", false, "")
	flag.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	flag.Parse()
	if err := run(*folder, *quick, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		if errors.Is(err, errUsage) {
			flag.Usage()
			os.Exit(2)
		}
		os.Exit(1)
	}
}

func run(folder string, quick bool, args []string) error {
	if _, err := os.Stat("go.mod"); err != nil {
		return errors.New("run this from the project's root")
	}
	scratch, err := os.MkdirTemp("", "pyramids-build")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	serving, programOnly := len(args) > 0 && args[0] == "serve", slices.Equal(args, []string{"program"})
	quality := bestQuality
	if quick || serving || programOnly {
		quality = quickQuality
	}
	r := describeRelease(folder, scratch)
	if slices.Equal(args, []string{"version"}) {
		fmt.Println(r.debianVersion())
		return nil
	}
	r.carried = sync.OnceValues(func() ([]byte, error) { return r.buildCarried(quality) })
	if serving {
		return serve(r, args[1:])
	}
	if programOnly {
		if _, err := web(r); err != nil {
			return err
		}
		return r.writeProgram(folder)
	}
	for _, name := range args {
		if !slices.ContainsFunc(targets, func(t target) bool { return t.answersTo(name) }) {
			return fmt.Errorf("%w: %q", errUsage, name)
		}
	}
	for _, t := range targets {
		if len(args) == 0 || slices.ContainsFunc(args, t.answersTo) {
			packages, err := t.make(r)
			if err == nil {
				err = writeFiles(folder, packages)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", t.name, err)
			}
			for _, p := range packages {
				fmt.Printf("%s (%.1f MB)\n", filepath.Join(folder, p.name), float64(len(p.data))/1e6)
			}
		}
	}
	return writeChecksums(folder)
}

// writeChecksums covers every package in the folder, from this run or an earlier one.
func writeChecksums(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var sums []byte
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "pyramids-") {
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), entry.Name())
		}
	}
	return writeFiles(folder, []file{{name: "SHA256SUMS", data: sums}})
}
