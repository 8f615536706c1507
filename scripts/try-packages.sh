#!/bin/sh
# Before a release: does the main job with the Linux package, a fresh clone and the Windows zip (under
# Wine), outside the checkout, as an ordinary user, in a folder with spaces and Turkish letters.
set -eu

top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
place="$top/Ödev 1 çalışması ğİş"
mkdir "$place"
go test -c -tags e2e -o "$place/e2e.test" ./e2e

version=$(sed -n 's/^Version = "\(.*\)".*/\1/p' FyneApp.toml)
tar -xzf dist/maze-workbench-"$version"-linux-*.tar.gz -C "$place" && mv "$place"/maze-workbench-*-linux-* "$place/linux"
unzip -q dist/maze-workbench-"$version"-windows-*.zip -d "$place" && mv "$place"/maze-workbench-*-windows-* "$place/windows"
git clone -q "file://$PWD" "$place/clone"
make -C "$place/clone"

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

ordinary clone/scripts/wine-prefix.sh
# A running Wine keeps the pointer within the first screen that it saw, so it ends between the scales.
for scale in 1 2; do
	main_job "Windows zip, scale $scale" -test.run "TestMainJob/scale_$scale" -runner wine -program "$place/windows/Maze Workbench.exe"
	ordinary wineserver --wait
done
ordinary ./e2e.test -test.run TestWindowsOwnOpenDialog -runner wine -program "$place/windows/Maze Workbench.exe"
ordinary wine windows/maze.exe check 'windows\maze_*.txt'
ordinary wine windows/maze.exe test windows/maze.exe --course ecs60 --unconfined # it is a right ECS 60 program itself, and Wine has no AppContainers
ordinary wineserver --wait
echo "All did the main job."
