package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var sample = under("usr/bin", file{"pyramids", []byte("odd"), true})

func TestAZipKeepsItsProgramExecutable(t *testing.T) {
	data := zipped(sample)
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || r.File[0].Name != "usr/bin/pyramids" || r.File[0].Mode() != 0o755 || !r.File[0].Modified.Equal(stamp) {
		t.Errorf("%+v, %v", r.File[0], err)
	}
}

func TestAppleIconsHoldEachSize(t *testing.T) {
	data := appleIcons()
	if int(binary.BigEndian.Uint32(data[4:])) != len(data) {
		t.Fatal("the length is wrong")
	}
	want := map[string]int{"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512, "ic10": 1024}
	for data = data[8:]; len(data) > 0; data = data[binary.BigEndian.Uint32(data[4:]):] {
		if config, err := png.DecodeConfig(bytes.NewReader(data[8:])); err == nil && config.Width == want[string(data[:4])] {
			delete(want, string(data[:4]))
		}
	}
	if len(want) > 0 {
		t.Errorf("missing %v", want)
	}
}

func TestAnUnknownTargetBuildsNothing(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "dist")
	t.Chdir("..")
	err := run(folder, false, []string{"web", "amiga"})
	if _, missing := os.Stat(folder); !errors.Is(err, errUsage) || missing == nil {
		t.Error(err)
	}
}
