#!/bin/sh
# Fails if an exported name of the release has gone or changed its type. Usage: check-api.sh APIDIFF
# testdata/api has a file for each package, written at the release by
#   GOFLAGS=-trimpath apidiff -w testdata/api/model-stack.api maze/model/stack
set -eu

status=0
for released in testdata/api/*.api; do
	package=maze/$(basename "$released" .api | tr - /)
	# apidiff succeeds whatever it finds, so its output is the verdict.
	breaks=$("$1" -incompatible "$released" "$package")
	if [ -n "$breaks" ]; then
		printf '%s breaks programs that were written against the release:\n%s\n' "$package" "$breaks" >&2
		status=1
	fi
done
exit $status
