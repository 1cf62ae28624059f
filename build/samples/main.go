// Samples records what a release produces, for the tests in internal/testing/compat:
//
//	go run ./build/samples 9b0e261 internal/testing/compat/testdata/format2
//	go run ./build/samples -server 989dc02 internal/testing/compat/testdata/server1
//
// It exports the commit from git, and runs testdata/generator inside it, so that only the release's code makes the samples.
// The generator uses the Go names of the latest release that was recorded. The same commit always gives the same files.
//
// With -server it runs testdata/server instead, which needs sqlite3. A server shuffles in secret, so those files differ each time.
package main

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	server := flag.Bool("server", false, "record the server's database")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage, from the top of the repository: go run ./build/samples [-server] COMMIT NEW-FOLDER")
	}
	generator := "build/samples/testdata/generator"
	if *server {
		generator = "build/samples/testdata/server"
	}
	if err := record(generator, flag.Arg(0), flag.Arg(1)); err != nil {
		log.Fatal(err)
	}
}

func record(generator, commit, folder string) error {
	if _, err := os.Stat(folder); err == nil {
		return fmt.Errorf("%s exists, and a release's samples never change", folder)
	}
	work, err := os.MkdirTemp("", "pyramids-samples-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()

	source, made := filepath.Join(work, "source"), filepath.Join(work, "samples")
	if err := export(commit, source); err != nil {
		return fmt.Errorf("exporting %s: %w", commit, err)
	}
	if err := os.CopyFS(filepath.Join(source, "generator"), os.DirFS(generator)); err != nil {
		return err
	}
	generate := exec.Command("go", "run", "./generator", made)
	generate.Dir, generate.Stderr = source, os.Stderr
	if err := generate.Run(); err != nil {
		return fmt.Errorf("running the generator in %s: %w", commit, err)
	}
	return os.CopyFS(folder, os.DirFS(made))
}

func export(commit, folder string) error {
	git := exec.Command("git", "archive", "--format=zip", "--end-of-options", commit)
	git.Stderr = os.Stderr
	archive, err := git.Output()
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}
