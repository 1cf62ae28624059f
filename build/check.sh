#!/usr/bin/env bash
# Installs the packages in dist/ and plays each. Run it as root on a throw-away amd64 Debian, from the project's
# root, after `go run ./build`. It needs what .ci/install installs, and wine, wine64, unzip, file and
# binutils-mingw-w64-x86-64.
set -euo pipefail
project=$PWD
work=$(mktemp -d)
chmod 777 "$work"
game=
trap 'set +e; kill $game $server; wait; dpkg -r pyramids >/dev/null 2>&1; rm -rf "$work"' EXIT
Xvfb -displayfd 3 -noreset -screen 0 800x600x24 3>"$work/display" 2>/dev/null &
server=$!
(cd dist && sha256sum --check --quiet SHA256SUMS)
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY
commit=$(git rev-parse --short=12 HEAD)
cd "$work"

player=(setpriv --reuid=nobody --regid=nogroup --clear-groups env HOME="$work/home" WINEDEBUG=-all)
as_player() { "${player[@]}" "$@"; }
as_player mkdir home

# plays passes once a draw has been saved as a move, in the system's usual folder.
plays() {
	"${player[@]}" "$@" play solitaire --deal 1 & # through a function, $! would be a subshell's id
	game=$!
	for _ in $(seq 120); do
		sleep 1
		xdotool search --onlyvisible --name '^Pyramids$' mousemove --window %1 400 30 windowfocus %1 sleep 0.2 key --window 0 d || continue
		if grep -rqs '"moves":\["draw"' --include='*.json' home; then
			kill $game
			wait $game || true
			game=
			find home -ipath '*pyramids/games/*.json' -print -delete
			echo "plays: $*"
			return
		fi
	done
	echo "does not play: $*" >&2
	exit 1
}

apt-get install -y -qq "$project/dist/pyramids-linux-amd64.deb" >/dev/null
as_player /usr/games/pyramids version | grep "$commit"
plays /usr/games/pyramids

tar xzf "$project/dist/pyramids-linux-amd64.tar.gz"
plays "$work/pyramids/pyramids"

git clone --quiet "file://$project" clone
(cd clone && GOBIN=$work/bin CGO_ENABLED=0 go install .)
plays "$work/bin/pyramids"

unzip -q "$project/dist/pyramids-windows-amd64.zip"
file Pyramids/Pyramids.exe | grep -q GUI
file Pyramids/pyramids-console.exe | grep -q console
grep -q 'permonitorv2' Pyramids/Pyramids.exe
as_player wine wineboot --init
# Wine 8 lacks a library of Windows 10 that Go's runtime needs. This stand-in forwards its one function.
system=home/.wine/drive_c/windows/system32
if [ ! -e $system/bcryptprimitives.dll ]; then
	printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >forward.def
	x86_64-w64-mingw32-ld --shared --entry=0 -o $system/bcryptprimitives.dll forward.def
fi
as_player wine Pyramids/pyramids-console.exe version | grep "$commit"
echo 2 | as_player wine Pyramids/pyramids-console.exe solve | grep -q '^winnable'
plays wine Pyramids/Pyramids.exe
(cd clone && GOOS=windows CGO_ENABLED=0 go test -c -o "$work/app.test.exe" ./internal/app)
as_player wine app.test.exe -test.run TestFailuresReachALogThatIsHeldOpen

for pair in arm64:arm64 amd64:x86_64; do
	unzip -qo "$project/dist/pyramids-macos-${pair%:*}.zip"
	(
		cd Pyramids.app/Contents
		test -x MacOS/pyramids
		test -s _CodeSignature/CodeResources
		grep -q '<string>pyramids</string>' Info.plist
		file Resources/Pyramids.icns | grep -q 'Mac OS X icon'
		file MacOS/pyramids | grep "Mach-O 64-bit ${pair#*:} executable"
	)
done
echo "All packages pass."
