#!/bin/sh
# Builds a package into dist/. Usage: package.sh linux|windows|darwin|commands
set -eu

target=$1
dist=$PWD/dist
version=$(sed -n 's/^Version = "\(.*\)".*/\1/p' FyneApp.toml)
name="Maze Workbench"

# Fyne's tool writes into the source folder and raises Build in FyneApp.toml, so it gets a copy.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$dist" "$work/maze"
cp -R go.mod go.sum ./*.go Icon.png FyneApp.toml LICENSE gui internal model persistence scripts "$work/maze"
cd "$work/maze"

# begin FOLDER starts a package's folder, $out, with the licences.
begin() {
	out=$work/$1
	mkdir "$out"
	cp LICENSE "$out/LICENSE.txt"
	scripts/licences.sh >"$out/THIRD-PARTY.txt"
}

commands() { CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o "$out/"; }

# finish tar.gz|zip packs $out.
finish() (
	cd "$work"
	folder=${out##*/}
	rm -f "$dist/$folder.$1"
	if [ "$1" = tar.gz ]; then
		tar -czf "$dist/$folder.$1" "$folder"
	elif command -v zip >/dev/null; then
		zip -qry "$dist/$folder.$1" "$folder"
	else
		"$SYSTEMROOT/System32/tar.exe" -acf "$dist/$folder.$1" "$folder" # Windows' own writes zip files
	fi
	echo "dist/$folder.$1"
)

case $target in
linux)
	begin "maze-workbench-$version-linux-$(go env GOARCH)"
	XZ_OPT=-0 "$FYNE" package --target linux --release # its archive is unpacked at once
	# Fyne's own installer fails where the home folder has a space in its name.
	mkdir "$work/fyne" && tar -xf "$name.tar.xz" -C "$work/fyne"
	find "$work/fyne" -type f ! -name Makefile -exec cp {} "$out" \;
	cp scripts/install.sh "$out"
	finish tar.gz
	;;
windows)
	[ "$(go env GOHOSTOS)" = windows ] || export CC=x86_64-w64-mingw32-gcc
	export GOOS=windows GOARCH=amd64 CGO_ENABLED=1
	begin "maze-workbench-$version-windows-amd64"
	commands
	"$FYNE" package --target windows --release
	cp "$name.exe" "$out"
	finish zip
	;;
darwin)
	begin "maze-workbench-$version-macos-$(go env GOARCH)"
	"$FYNE" package --target darwin --release
	cp "$out"/*.txt "$name.app/Contents/Resources"
	# Fyne's tool claims macOS 10.11, but Go 1.26 needs 12.
	plutil -replace LSMinimumSystemVersion -string 12.0 "$name.app/Contents/Info.plist"
	# Without any signature, macOS calls a downloaded app damaged and offers no way to open it.
	codesign --force --deep --sign - "$name.app"
	mv "$name.app" "$out"
	finish zip
	;;
commands)
	for system in linux/amd64/tar.gz linux/arm64/tar.gz darwin/amd64/tar.gz darwin/arm64/tar.gz windows/amd64/zip; do
		rest=${system#*/}
		export GOOS="${system%%/*}" GOARCH="${rest%/*}" CGO_ENABLED=0
		begin "maze-commands-$version-$(echo "$GOOS" | sed s/darwin/macos/)-$GOARCH"
		commands
		finish "${rest#*/}"
	done
	;;
*) echo "package.sh: no package for $target" >&2; exit 2 ;;
esac
