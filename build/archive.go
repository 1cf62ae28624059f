package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"

	"pyramids/sprites"
)

// file is an entry of a package, or a package.
type file struct {
	name       string
	data       []byte
	executable bool
}

// stamp is every file's time, so that the same source gives the same bytes.
var stamp = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func under(folder string, files ...file) (moved []file) {
	for _, f := range files {
		f.name = folder + "/" + f.name
		moved = append(moved, f)
	}
	return moved
}

func writeFiles(folder string, files []file) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(folder, f.name), f.data, f.mode()); err != nil {
			return err
		}
	}
	return nil
}

// inMemory is for writing to a buffer, which only a mistake in this program can make fail.
func inMemory(errs ...error) {
	for _, err := range errs {
		if err != nil {
			panic(err)
		}
	}
}

func zipped(files []file) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode())
		entry, err := w.CreateHeader(header)
		inMemory(err)
		_, err = entry.Write(f.data)
		inMemory(err)
	}
	inMemory(w.Close())
	return out.Bytes()
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, err := w.Write(data)
	inMemory(err, w.Close())
	return out.Bytes()
}

// tarred lists each folder before what is in it, as dpkg requires.
func tarred(files []file) []byte {
	var out bytes.Buffer
	w, listed := tar.NewWriter(&out), map[string]bool{".": true}
	var list func(folder string)
	list = func(folder string) {
		if !listed[folder] {
			listed[folder] = true
			list(path.Dir(folder))
			inMemory(w.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: "./" + folder + "/", Mode: 0o755, ModTime: stamp}))
		}
	}
	for _, f := range files {
		list(path.Dir(f.name))
		inMemory(w.WriteHeader(&tar.Header{Name: "./" + f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: stamp}))
		_, err := w.Write(f.data)
		inMemory(err)
	}
	inMemory(w.Close())
	return gzipped(out.Bytes())
}

func picture(img image.Image) []byte {
	var out bytes.Buffer
	inMemory(png.Encode(&out, img))
	return out.Bytes()
}

func icon(size int) []byte { return picture(sprites.AppIcon(size)) }
