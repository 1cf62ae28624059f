package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var linuxPC = platform{"linux", "amd64"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheLicencesHoldEveryNoticeOfWhatIsLinkedIn(t *testing.T) {
	t.Chdir("..")
	terms := string(must(linuxPC.licences()).data)
	for _, want := range []string{
		"harfbuzz/LICENSE", "SDL_GameControllerDB", "Sam Lantinga", "Keith Packard", "Jonas Obrist", "Sun Microsystems",
		"NOTICE.md", "Bigelow & Holmes", "LICENSE-GUST", "SIL OPEN FONT LICENSE",
	} {
		if !strings.Contains(terms, want) {
			t.Errorf("%q is missing", want)
		}
	}
	if strings.Contains(terms, "LICENSE-oboe") {
		t.Error("Android's sound library is not linked in")
	}
}

func TestTheDebianPackageDependsOnWhatTheEngineLoads(t *testing.T) {
	t.Chdir("..")
	packages := map[string]string{
		"X11": "libx11-6", "Xi": "libxi6", "Xrandr": "libxrandr2", "Xcursor": "libxcursor1", "Xinerama": "libxinerama1",
		"Xrender": "libxrender1", "Xext": "libxext6", "GL": "libgl1", "EGL": "libegl1", "GLESv2": "libgles2",
		"GLX": "libgl1", "OpenGL": "libgl1", // the first comes with it, and it stands in for the second
		"GLESv1_CM": "libgles2", "GLES_CM": "libgles2", // the engine never asks for version 1
		"asound": "libasound2", "c": "libc6", "dl": "libc6", "pthread": "libc6",
	}
	sources := must(linuxPC.goTool("list", "-deps", "-f", `{{if .Module}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`, "."))
	library := regexp.MustCompile(`"lib(\w+)\.so`)
	named := regexp.MustCompile(`lib[\w-]+`).FindAllString(debianControl, -1)
	loaded := 0
	for source := range strings.Lines(sources) {
		for _, found := range library.FindAllSubmatch(must(os.ReadFile(strings.TrimSpace(source))), -1) {
			loaded++
			if name := string(found[1]); !slices.Contains(named, packages[name]) {
				t.Errorf("no package is named for lib%s", name)
			}
		}
	}
	if loaded == 0 {
		t.Error("no library was found in the sources")
	}
}

func TestTheWorkflowUsesTheLatestPatchOfGoAndNode24(t *testing.T) {
	workflow := string(must(os.ReadFile("../.github/workflows/ci.yml")))
	if strings.Contains(workflow, "go-version-file") || !strings.Contains(workflow, "check-latest: true") {
		t.Error("go.mod names the oldest Go that works, which is not the one to release with")
	}
	firstOnNode24 := map[string]int{"checkout": 5, "cache": 5, "setup-go": 6, "upload-artifact": 6}
	for _, use := range regexp.MustCompile(`actions/(.+)@v(\d+)`).FindAllStringSubmatch(workflow, -1) {
		if first, known := firstOnNode24[use[1]]; !known || must(strconv.Atoi(use[2])) < first {
			t.Error(use[0], "is not known to run on Node 24")
		}
	}
}

func TestTheReadmeTurnsCgoOffBeforeItsFirstCommand(t *testing.T) {
	before, _, _ := bytes.Cut(must(os.ReadFile("../README.md")), []byte("go run ."))
	if !bytes.Contains(before, []byte("CGO_ENABLED=0")) {
		t.Error("a Mac would ask for a compiler")
	}
}

func TestTheDebianPackageFollowsThePolicyForGames(t *testing.T) {
	installed := map[string][]byte{}
	for _, f := range debianFiles(release{version: "1.2.3", commit: "abc", commits: "4"}, []byte("program"), nil) {
		installed[f.name] = f.data
		if strings.HasSuffix(f.name, ".gz") {
			installed[f.name] = must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(f.data)))))
		}
	}
	for name, want := range map[string]string{
		"usr/games/pyramids":                      "program",
		"usr/share/applications/pyramids.desktop": "Exec=/usr/games/pyramids\n",
		"usr/lib/systemd/system/pyramids.service": "ExecStart=/usr/games/pyramids serve ",
		"usr/share/doc/pyramids/changelog.gz":     "pyramids (1.2.3+r4.gabc) ",
		"usr/share/man/man6/pyramids.6.gz":        `\-\-shortest`,
	} {
		if !bytes.Contains(installed[name], []byte(want)) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
}
