#!/bin/sh
# Builds tests for Windows and runs them under Wine, in $WINEPREFIX. The arguments are go test's.
set -eu

export GOOS=windows GOARCH=amd64 CGO_ENABLED=0 WINEDEBUG=-all LANG=C.UTF-8
mkdir -p "$(dirname "$WINEPREFIX")"
[ -d "$WINEPREFIX" ] || scripts/wine-prefix.sh

# Started by a test, Wine's services would keep its output open, and go test would wait for them.
wineserver --persistent
wineboot >/dev/null 2>&1

# Wine 8 lacks the call by which os.RemoveAll deletes, so every t.TempDir would fail its test. Each
# package is given one more test file, which switches Go to its way for older versions of Windows.
work=$(mktemp -d)
trap 'rm -rf "$work"; wineserver --kill' EXIT
files=$(go list -tags ci -f '{{if or .TestGoFiles .XTestGoFiles}}{{.Name}} {{.Dir}}{{end}}' ./... |
	while read -r name folder; do
		cat >"$work/$name.go" <<GO
package $name

import _ "unsafe"

//go:linkname deleteTheOldWay internal/syscall/windows.TestDeleteatFallback
var deleteTheOldWay bool

func init() { deleteTheOldWay = true }
GO
		printf '"%s/wine_test.go": "%s",' "$folder" "$work/$name.go"
	done)
printf '{"Replace": {%s}}' "${files%,}" >"$work/overlay.json"

# Wine counts neither a job's processor time nor its memory.
uncounted='TestEachLimitEndsARun/(loop|memory)'

go test -p 1 -tags ci -vet=off -skip "$uncounted" -overlay "$work/overlay.json" -ldflags '-s -w -checklinkname=0' -exec wine "$@"
