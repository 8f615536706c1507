name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-15, macos-15-intel, windows-latest]
        include:
          # Debian 12, so that the program runs with older C libraries than the runner's.
          - os: ubuntu-latest
            container: buildpack-deps:bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      GOFLAGS: -buildvcs=false # in a container, Git refuses the checkout as another user's
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: 1.26.x
          check-latest: true
      - name: Check that the tag is the version
        run: grep -qx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: make test package
      - if: runner.os == 'Linux'
        run: scripts/package.sh commands
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum maze-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes maze-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
