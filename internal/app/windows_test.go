//go:build !js

package app

import (
	"go/build"
	"os"
	"strings"
	"testing"
)

// Only Windows can run these calls. Any system can see that its build makes them.
func TestWindowsIsAskedForDisplayLanguagesAndNoConsole(t *testing.T) {
	windows := build.Default
	windows.GOOS = "windows"
	pkg, err := windows.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	var source strings.Builder
	for _, name := range pkg.GoFiles {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		source.Write(data)
	}
	for call, want := range map[string]bool{
		"GetUserPreferredUILanguages(": true, "locale.GetLocales(": false,
		"CREATE_NO_WINDOW": true, "withoutConsole(exec.Command(chooser": true,
	} {
		if strings.Contains(source.String(), call) != want {
			t.Errorf("that it has %s should be %v", call, want)
		}
	}
}
