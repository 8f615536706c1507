#!/bin/sh
# Installs Go and the system packages for some jobs, where they are missing.
# Usage: setup.sh [build] [programs] [screen] [archive] [windows] [wine]
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

if [ "$(uname)" != Linux ]; then
	has go || { echo "Install Go from https://go.dev/dl/ first." >&2; exit 1; }
	exit 0
fi

for manager in apt-get dnf pacman none; do has $manager && break; done

missing=
# need TEST APT DNF PACMAN: the packages to install unless TEST succeeds.
need() {
	eval "$1" >/dev/null 2>&1 && return
	case $manager in
	dnf) missing="$missing $3" ;;
	pacman) missing="$missing $4" ;;
	*) missing="$missing $2" ;;
	esac
}

need "has go" golang-go golang go
for job; do
	case $job in
	build)
		need "has gcc && has pkg-config" "gcc libc6-dev pkg-config" "gcc pkgconf" "gcc pkgconf"
		need "pkg-config gl x11 xcursor xrandr xinerama xi xxf86vm xkbcommon" "libgl1-mesa-dev xorg-dev libxkbcommon-dev" \
			"mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel libxkbcommon-devel" \
			"libglvnd libxcursor libxrandr libxinerama libxi libxxf86vm libxkbcommon xorgproto"
		;;
	programs)
		need "has g++" g++ "gcc-c++ libasan libubsan" gcc
		need "has gcc" gcc gcc gcc
		need "has make" make make make
		need "javac -version" default-jdk-headless java-devel jdk-openjdk
		need "python3 --version" python3 python3 python
		;;
	screen)
		need "has Xvfb" xvfb xorg-x11-server-Xvfb xorg-server-xvfb
		need "has xdotool" xdotool xdotool xdotool
		need "has import" imagemagick ImageMagick imagemagick
		need "find /usr/lib* -name swrast_dri.so -o -name 'libgallium*.so' | grep ." libgl1-mesa-dri mesa-dri-drivers mesa
		;;
	archive) need "has zip && has unzip && has xz" "zip unzip xz-utils" "zip unzip xz" "zip unzip xz" ;;
	windows) need "has x86_64-w64-mingw32-gcc" gcc-mingw-w64-x86-64 mingw64-gcc mingw-w64-gcc ;;
	wine) need "has wine" "wine wine64" wine wine ;;
	*) echo "setup.sh: unknown job $job" >&2; exit 2 ;;
	esac
done

if [ -n "$missing" ]; then
	echo "These system packages are missing, and will now be installed:$missing" >&2
	admin=
	[ "$(id -u)" = 0 ] || admin=sudo
	# shellcheck disable=SC2086 # $missing is a list
	case $manager in
	apt-get) $admin apt-get update -q && $admin env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends $missing ;;
	dnf) $admin dnf install -y $missing ;;
	pacman) $admin pacman -S --needed --noconfirm $missing ;;
	none) echo "There is no apt, dnf or pacman here; install their equivalents by hand." >&2; exit 1 ;;
	esac
fi

# From 1.21 on, Go fetches the version that go.mod asks for.
case $(go version) in
*go1.1[0-9][.\ ]* | *go1.20[.\ ]*) echo "This Go is too old; install a current one from https://go.dev/dl/." >&2; exit 1 ;;
esac
