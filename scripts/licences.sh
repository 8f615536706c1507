#!/bin/sh
# Prints the licences of all that is linked for the GOOS and CGO_ENABLED in the environment.
set -eu

show() { printf '\n\n======== %s ========\n\n' "$1"; cat "$2"; }

echo "Maze Workbench includes the following works, under these licences."
for file in "$(go env GOROOT)/LICENSE" "$(go env GOROOT)/../LICENSE"; do
	[ ! -f "$file" ] || show Go "$file"
done
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u | tr '\\' / |
	while read -r module folder; do
		# Fonts and C libraries inside a module have licences of their own.
		files=$(cd "$folder" && find . -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -path '*/gofont/ttfs/README' \) \
			! -name '*.go' ! -path '*/testdata/*' | sort)
		[ -n "$files" ] || { echo "licences.sh: $module has no licence file" >&2; exit 1; }
		echo "$files" | while read -r file; do show "$module${file#.}" "$folder/$file"; done
	done
