// Brotli packs a file: brotli QUALITY FROM TO. It is a module of its own, to keep the compressor out of the game's.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"

	"github.com/andybalholm/brotli"
)

// window is 16 MB, the most that browsers take.
const window = 24

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: brotli QUALITY FROM TO")
	}
	if err := pack(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal("brotli: ", err)
	}
}

func pack(level, from, to string) error {
	quality, qualityErr := strconv.Atoi(level)
	plain, readErr := os.ReadFile(from)
	if err := cmp.Or(qualityErr, readErr); err != nil {
		return err
	}
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: window})
	_, err := w.Write(plain)
	if err := cmp.Or(err, w.Close()); err != nil {
		return err
	}
	unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(packed.Bytes())))
	if err != nil {
		return fmt.Errorf("unpacking %s: %w", from, err)
	}
	if !bytes.Equal(unpacked, plain) {
		return fmt.Errorf("%s does not unpack to what was packed", from)
	}
	return os.WriteFile(to, packed.Bytes(), 0o644)
}
