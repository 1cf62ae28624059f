package main

import (
	"cmp"
	"crypto/md5"
	_ "embed"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"pyramids/internal/cli"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Pyramids
Comment=Pyramid Solitaire and Flaming Pyramids
%sExec=%s
Icon=pyramids
Terminal=false
Categories=Game;CardGame;BoardGame;
StartupWMClass=pyramids
`

// service runs the server. No script of a package enables it.
//
//go:embed pyramids.service
var service string

// maintainer has an address because Debian's formats need one. It reaches nobody.
const maintainer = "Pyramids maintainers <maintainers@pyramids.invalid>"

const debianChangelog = `pyramids (%s) unstable; urgency=medium

  * Built from commit %s.

 -- ` + maintainer + `  %s
`

const manualPage = `.TH PYRAMIDS 6
.SH NAME
pyramids \- Pyramid Solitaire and Flaming Pyramids
.SH SYNOPSIS
.B pyramids
.RI [ command ]
.SH DESCRIPTION
.nf
%s.fi
.SH ENVIRONMENT
.TP
.B PYRAMIDS_HOME
The folder for saved games and settings, in place of the usual one.
`

// The engine loads its libraries at run time, so no tool can work out this list.
const debianControl = `Package: pyramids
Version: %s
Architecture: %s
Maintainer: ` + maintainer + `
Installed-Size: %d
Depends: libc6, libegl1, libgl1, libgles2, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1
Recommends: libasound2t64 | libasound2, xclip | xsel | wl-clipboard
Section: games
Priority: optional
Description: Pyramid Solitaire and Flaming Pyramids
 A solitaire with winnable deals and true hints, and a game for two to six
 players of tiles that collapse, burn and explode.
`

func linux(r release, arch string) ([]file, error) {
	if r.commits == "" {
		fmt.Fprintln(os.Stderr, "build: without git's whole history, the .deb's version may be lower than an earlier one's")
	}
	p := platform{"linux", arch}
	data, programErr := r.compileDesktop(p, "", nil)
	terms, termsErr := p.licences()
	loose := under("pyramids", file{"pyramids", data, true}, launcher("pyramids"), unit("/usr/local/bin/pyramids"), terms, file{name: "pyramids.png", data: icon(256)})
	return []file{
		{name: "pyramids-linux-" + arch + ".tar.gz", data: tarred(loose)},
		{name: "pyramids-linux-" + arch + ".deb", data: debian(r, arch, debianFiles(r, data, terms.data))},
	}, cmp.Or(programErr, termsErr)
}

func launcher(command string) file {
	return file{name: "pyramids.desktop", data: fmt.Appendf(nil, desktopEntry, desktopComments(), command)}
}

func unit(program string) file {
	return file{name: "pyramids.service", data: []byte(strings.ReplaceAll(service, "/usr/games/pyramids", program))}
}

// manual is written from the program's own help.
func manual() []byte {
	var help strings.Builder
	cli.Program{Out: &help}.Run([]string{"help"})
	return fmt.Appendf(nil, manualPage, strings.ReplaceAll(help.String(), "-", `\-`))
}

// debianFiles is what the .deb installs, where Debian's policy has a game put it.
func debianFiles(r release, program, terms []byte) []file {
	changelog := fmt.Appendf(nil, debianChangelog, r.debianVersion(), r.commit, stamp.Format(time.RFC1123Z))
	installed := slices.Concat(
		under("usr/games", file{"pyramids", program, true}),
		under("usr/lib/systemd/system", unit("/usr/games/pyramids")),
		under("usr/share/applications", launcher("/usr/games/pyramids")),
		under("usr/share/doc/pyramids", file{name: "copyright", data: terms}, file{name: "changelog.gz", data: gzipped(changelog)}),
		under("usr/share/man/man6", file{name: "pyramids.6.gz", data: gzipped(manual())}))
	for _, size := range []int{16, 32, 48, 128, 256, 512} {
		installed = append(installed, file{name: fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/pyramids.png", size), data: icon(size)})
	}
	return installed
}

// debian is a .deb: an ar archive of a version, the control files and the data.
func debian(r release, arch string, installed []file) []byte {
	var sums []byte
	size := 0
	for _, f := range installed {
		sums, size = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.name), size+len(f.data)
	}
	control := []file{{name: "control", data: fmt.Appendf(nil, debianControl, r.debianVersion(), arch, size>>10)}, {name: "md5sums", data: sums}}
	out := []byte("!<arch>\n")
	for _, member := range []file{
		{name: "debian-binary", data: []byte("2.0\n")}, {name: "control.tar.gz", data: tarred(control)}, {name: "data.tar.gz", data: tarred(installed)},
	} {
		out = fmt.Appendf(out, "%-16s%-12d%-6d%-6d%-8s%-10d`\n%s", member.name, stamp.Unix(), 0, 0, "100644", len(member.data), member.data)
		if len(out)%2 == 1 {
			out = append(out, '\n')
		}
	}
	return out
}
