package main

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
)

const bundleID = "game.pyramids"

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
	<key>CFBundleName</key><string>Pyramids</string>
	<key>CFBundleIdentifier</key><string>%[2]s</string>
	<key>CFBundleExecutable</key><string>pyramids</string>
	<key>CFBundleIconFile</key><string>Pyramids.icns</string>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleInfoDictionaryVersion</key><string>6.0</string>
	<key>CFBundleShortVersionString</key><string>%[1]s</string>
	<key>CFBundleVersion</key><string>%[1]s</string>
	<key>LSApplicationCategoryType</key><string>public.app-category.board-games</string>
	<key>LSMinimumSystemVersion</key><string>12.0</string>
	<key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
`

func macOS(r release, arch string) ([]file, error) {
	p := platform{"darwin", arch}
	program, programErr := r.compileDesktop(p, "", nil)
	terms, termsErr := p.licences()
	if err := cmp.Or(programErr, termsErr); err != nil {
		return nil, err
	}
	app, err := bundle(r, program, terms)
	return []file{{name: "pyramids-macos-" + arch + ".zip", data: app}}, err
}

// bundle is the zipped app.
func bundle(r release, program []byte, terms file) ([]byte, error) {
	resources := under("Resources", terms, file{name: "Pyramids.icns", data: appleIcons()})
	info := file{name: "Info.plist", data: fmt.Appendf(nil, infoPlist, r.version, bundleID)}
	seal := file{name: "_CodeSignature/CodeResources", data: resourceSeal(resources)}
	signed, err := r.sign(program, info.data, seal.data)
	if err != nil {
		return nil, err
	}
	contents := append([]file{info, seal, {"MacOS/pyramids", signed, true}}, resources...)
	return zipped(under("Pyramids.app/Contents", contents...)), nil
}

// sign runs build/sign, which takes files.
func (r release) sign(program, info, seal []byte) ([]byte, error) {
	inputs := []file{{name: "program", data: program}, {name: "info", data: info}, {name: "seal", data: seal}}
	if err := writeFiles(r.scratch, inputs); err != nil {
		return nil, err
	}
	args := []string{"run", "-C", "build/sign", ".", bundleID}
	for _, f := range inputs {
		args = append(args, filepath.Join(r.scratch, f.name))
	}
	if _, err := (platform{}).goTool(args...); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(r.scratch, "program"))
}

// appleIcons is an ICNS file: tagged chunks, each with its length, that hold PNGs.
func appleIcons() []byte {
	chunk := func(tag string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(8+len(data))), data...)
	}
	var chunks []byte
	for i, tag := range []string{"ic11", "ic12", "ic07", "ic08", "ic09", "ic10"} {
		chunks = append(chunks, chunk(tag, icon(32<<i))...)
	}
	return chunk("icns", chunks)
}
