package main

import (
	"cmp"
	"crypto/md5"
	"fmt"
	"os"
	"slices"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Pyramids
Comment=Pyramid Solitaire and Flaming Pyramids
%sExec=pyramids
Icon=pyramids
Terminal=false
Categories=Game;CardGame;BoardGame;
StartupWMClass=pyramids
`

// The engine loads its libraries at run time, so no tool can work out this list.
const debianControl = `Package: pyramids
Version: %s
Architecture: %s
Maintainer: Pyramids maintainers
Installed-Size: %d
Depends: libc6, libgl1, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1, libxxf86vm1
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
	data, programErr := r.compile(p, "", nil)
	terms, termsErr := p.licences()
	program, entry := file{"pyramids", data, true}, file{name: "pyramids.desktop", data: fmt.Appendf(nil, desktopEntry, desktopComments())}

	installed := slices.Concat(under("usr/bin", program), under("usr/share/applications", entry),
		under("usr/share/doc/pyramids", file{name: "copyright", data: terms.data}))
	for _, size := range []int{16, 32, 48, 128, 256, 512} {
		installed = append(installed, file{name: fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/pyramids.png", size), data: icon(size)})
	}
	return []file{
		{name: "pyramids-linux-" + arch + ".tar.gz", data: tarred(under("pyramids", program, entry, terms, file{name: "pyramids.png", data: icon(256)}))},
		{name: "pyramids-linux-" + arch + ".deb", data: debian(r, arch, installed)},
	}, cmp.Or(programErr, termsErr)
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
