package main

import (
	"cmp"
	"fmt"
	"path/filepath"
)

const resourceTool = "github.com/tc-hib/go-winres@v0.3.3"

const resources = `{
	"RT_GROUP_ICON": {"APP": {"0000": ["16.png", "24.png", "32.png", "48.png", "64.png", "256.png"]}},
	"RT_MANIFEST": {"#1": {"0409": {
		"description": "Pyramids", "minimum-os": "win10", "execution-level": "as invoker", "dpi-awareness": "per monitor v2"}}},
	"RT_VERSION": {"#1": {"0000": {
		"fixed": {"file_version": "%[1]s.0", "product_version": "%[1]s.0"},
		"info": {"0409": {"ProductName": "Pyramids", "FileDescription": "Pyramids", "FileVersion": "%[1]s", "ProductVersion": "%[1]s (%[2]s)"}}}}}
}`

// windows is a program that opens no console, and a twin with one for the commands.
func windows(r release) ([]file, error) {
	inputs := []file{{name: "winres.json", data: fmt.Appendf(nil, resources, r.version, r.commit)}}
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		inputs = append(inputs, file{name: fmt.Sprint(size, ".png"), data: icon(size)})
	}
	if err := writeFiles(r.scratch, inputs); err != nil {
		return nil, err
	}
	addResources := func(program string) error {
		_, err := platform{}.goTool("run", resourceTool, "patch", "--no-backup", "--in", filepath.Join(r.scratch, inputs[0].name), program)
		return err
	}
	p := platform{"windows", "amd64"}
	game, gameErr := r.compileDesktop(p, "-H=windowsgui", addResources)
	console, consoleErr := r.compileDesktop(p, "", addResources)
	terms, termsErr := p.licences()
	return []file{{name: "pyramids-windows-amd64.zip", data: zipped(under("Pyramids",
		file{"Pyramids.exe", game, true}, file{"pyramids-console.exe", console, true}, terms))}}, cmp.Or(gameErr, consoleErr, termsErr)
}
