// Sign binds the program of a macOS app to its Info.plist and resource seal, in nobody's name.
// It is a module of its own, to keep go-macho out of the game's.
//
//	go run . IDENTIFIER PROGRAM INFO SEAL
package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"log"
	"os"
	"slices"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 5 {
		log.Fatal("usage: sign IDENTIFIER PROGRAM INFO SEAL")
	}
	if err := sign(os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		log.Fatal(err)
	}
}

// sign rewrites the program.
func sign(identifier, programPath, infoPath, sealPath string) error {
	program, programErr := os.ReadFile(programPath)
	info, infoErr := os.ReadFile(infoPath)
	seal, sealErr := os.ReadFile(sealPath)
	if err := cmp.Or(programErr, infoErr, sealErr); err != nil {
		return err
	}
	f, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return err
	}
	sealHash := sha256.Sum256(seal)
	err = f.CodeSign(&codesign.Config{ID: identifier, Flags: types.ADHOC, InfoPlist: info, ResourceDirSlotHash: sealHash[:]})
	if err != nil {
		return err
	}
	var saved bytes.Buffer
	if err := f.SaveBuffer(&saved); err != nil {
		return err
	}
	// SaveBuffer drops the padding that Go's linker leaves between segments,
	// so only what signing changes is taken from it: the header and the last segment.
	const headerSize = 32
	last := f.Segment("__LINKEDIT")
	copy(program, saved.Bytes()[:headerSize+f.SizeCommands])
	signed := slices.Concat(program[:last.Offset], saved.Bytes()[saved.Len()-int(last.Filesz):])
	return os.WriteFile(programPath, signed, 0o755)
}
