#!/bin/sh
# Makes $WINEPREFIX fit for Go programs.
set -eu

wineboot --init 2>/dev/null
wineserver --wait

# Go needs ProcessPrng, which Wine 8 lacks. Windows has it, so this is no part of a package.
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
C
