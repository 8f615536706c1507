#!/bin/sh
# Before a release: does the main job with the Linux package, a fresh clone and the Windows zip (under
# Wine), outside the checkout, as an ordinary user, in a folder with spaces and Turkish letters.
set -eu

top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
place="$top/Ödev 1 çalışması ğİş"
mkdir "$place"
go test -c -tags e2e -o "$place/e2e.test" ./e2e

tar -xzf dist/maze-workbench-*-linux-*.tar.gz -C "$place" && mv "$place"/maze-workbench-*-linux-* "$place/linux"
unzip -q dist/maze-workbench-*-windows-*.zip -d "$place" && mv "$place"/maze-workbench-*-windows-* "$place/windows"
git clone -q "file://$PWD" "$place/clone"
make -C "$place/clone"

# Go needs ProcessPrng, which Wine 8 lacks. Windows has it, so this is no part of the package.
cat >"$top/prng.c" <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C
x86_64-w64-mingw32-gcc -shared -o "$place/bcryptprimitives.dll" "$top/prng.c" -ladvapi32

user=
if [ "$(id -u)" = 0 ]; then
	chown -R nobody "$top"
	user="runuser -u nobody --"
fi
ordinary() { $user env -i PATH="$PATH" HOME="$place" LANG=C.UTF-8 WINEPREFIX="$place/wine" WINEDEBUG=-all "$@"; }
main_job() {
	echo "== $1"
	shift
	ordinary ./e2e.test -test.run TestMainJob "$@"
}
cd "$place"

main_job "Linux package" -program "$place/linux/maze"
ordinary linux/install.sh
main_job "Linux package, installed" -program "$place/.local/bin/maze"
ordinary linux/install.sh remove
main_job "Clone" -program "$place/clone/maze"

ordinary wineboot --init 2>/dev/null
ordinary cp -n bcryptprimitives.dll wine/drive_c/windows/system32/
ordinary wineserver --wait
main_job "Windows zip" -runner wine -program "$place/windows/Maze Workbench.exe"
ordinary wine windows/maze.exe check windows
ordinary wineserver --wait
echo "All did the main job."
