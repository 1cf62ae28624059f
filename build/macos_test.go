package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"debug/macho"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// smallProgram is laid out by the same linker as the game, in much less time.
func smallProgram(t *testing.T, arch string) []byte {
	folder := t.TempDir()
	check(t, writeFiles(folder, []file{
		{name: "go.mod", data: []byte("module small\n")},
		{name: "main.go", data: []byte("package main\nfunc main() {}\n")},
	}))
	t.Chdir(folder)
	program, err := release{scratch: folder}.compile(platform{"darwin", arch}, "", nil)
	check(t, err)
	return program
}

// signatureReading is what testdata/readsign prints.
type signatureReading struct {
	Identifier                                          string
	Flags                                               int
	CodeLimit, SignatureStart, SignatureEnd, SegmentEnd int
	Outer                                               map[int][]byte
	Pages                                               [][]byte
	Seal                                                struct {
		Files  map[string][]byte
		Files2 map[string]map[string][]byte
	}
}

func hashes(hash, data []byte) bool {
	sum := sha256.Sum256(data)
	return bytes.Equal(hash, sum[:])
}

func TestTheMacAppIsSignedAndSealed(t *testing.T) {
	reader, err := filepath.Abs("testdata/readsign")
	check(t, err)
	root, err := filepath.Abs("..")
	check(t, err)
	for _, arch := range []string{"arm64", "amd64"} {
		t.Run(arch, func(t *testing.T) {
			program := smallProgram(t, arch)
			t.Chdir(root)
			r := release{version: "1.2.3", scratch: t.TempDir()}
			terms := file{name: "LICENCES.txt", data: []byte("terms")}
			app, err := bundle(r, program, terms)
			check(t, err)
			again, err := bundle(r, program, terms)
			check(t, err)
			if !bytes.Equal(app, again) {
				t.Error("the same program gives different apps")
			}
			archive, err := zip.NewReader(bytes.NewReader(app), int64(len(app)))
			check(t, err)
			folder := t.TempDir()
			check(t, os.CopyFS(folder, archive))
			contents := filepath.Join(folder, "Pyramids.app", "Contents")

			read := exec.Command("go", "run", "-C", reader, ".", contents)
			read.Stderr = t.Output()
			out, err := read.Output()
			check(t, err)
			var got signatureReading
			check(t, json.Unmarshal(out, &got))
			checkSignature(t, got, os.DirFS(contents))
			checkSeal(t, got, os.DirFS(contents))
			checkUnchanged(t, program, content(t, os.DirFS(contents), "MacOS/pyramids"))
		})
	}
}

func content(t *testing.T, folder fs.FS, name string) []byte {
	data, err := fs.ReadFile(folder, name)
	check(t, err)
	return data
}

func checkSignature(t *testing.T, got signatureReading, contents fs.FS) {
	const adHocAndNotByTheLinker = 2
	if got.Identifier != "game.pyramids" || got.Flags != adHocAndNotByTheLinker {
		t.Errorf("signed as %q, with the flags %#x", got.Identifier, got.Flags)
	}
	program := content(t, contents, "MacOS/pyramids")
	if got.CodeLimit != got.SignatureStart || got.SignatureEnd != len(program) || got.SegmentEnd != len(program) {
		t.Errorf("of %d bytes, %d are signed, %d mapped, and %d to %d the signature",
			len(program), got.CodeLimit, got.SegmentEnd, got.SignatureStart, got.SignatureEnd)
	}
	pages := slices.Collect(slices.Chunk(program[:got.CodeLimit], 4096))
	if !slices.EqualFunc(got.Pages, pages, hashes) {
		t.Error("the pages do not match their hashes")
	}
	for slot, data := range map[int][]byte{
		1: content(t, contents, "Info.plist"),
		2: []byte("\xfa\xde\x0c\x01\x00\x00\x00\x0c\x00\x00\x00\x00"), // no requirements
		3: content(t, contents, "_CodeSignature/CodeResources"),
	} {
		if !hashes(got.Outer[slot], data) {
			t.Errorf("slot -%d holds %x", slot, got.Outer[slot])
		}
	}
}

// checkUnchanged holds signing, which writes the whole program afresh, to what the linker made.
func checkUnchanged(t *testing.T, program, signed []byte) {
	const headerSize, codeSignature = 32, 0x1d
	before, err := macho.NewFile(bytes.NewReader(program))
	check(t, err)
	after, err := macho.NewFile(bytes.NewReader(signed))
	check(t, err)
	start := headerSize + int(after.Cmdsz)
	end := len(program)
	for i, load := range before.Loads {
		raw := load.Raw()
		switch {
		case before.ByteOrder.Uint32(raw) == codeSignature:
			end = int(before.ByteOrder.Uint32(raw[8:]))
		case load != before.Segment("__LINKEDIT") && !bytes.Equal(raw, after.Loads[i].Raw()):
			t.Errorf("load command %d was %x, and is %x", i, raw, after.Loads[i].Raw())
		}
	}
	if !bytes.Equal(program[start:end], signed[start:end]) {
		t.Error("signing changed the program's code or data")
	}
}

func checkSeal(t *testing.T, got signatureReading, contents fs.FS) {
	inSignature := []string{"MacOS/pyramids", "Info.plist", "_CodeSignature/CodeResources"}
	resources := 0
	check(t, fs.WalkDir(contents, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || slices.Contains(inSignature, name) {
			return err
		}
		resources++
		data := content(t, contents, name)
		old := sha1.Sum(data)
		if !bytes.Equal(got.Seal.Files[name], old[:]) || !hashes(got.Seal.Files2[name]["hash2"], data) {
			t.Errorf("%s is not sealed", name)
		}
		return nil
	}))
	if resources == 0 || resources != len(got.Seal.Files2) {
		t.Errorf("%d resources, and %d sealed", resources, len(got.Seal.Files2))
	}
}
