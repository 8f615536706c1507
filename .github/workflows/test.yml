name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: 1.26.x
          check-latest: true
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: go test ./...

  # Without --unconfined, a probe that fails is a refusal, and so fails the job.
  confinement:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, compiler: clang }
          - { os: windows-latest, compiler: mingw }
          - { os: windows-latest, compiler: cl }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      CGO_ENABLED: "0"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version: 1.26.x
          check-latest: true
      - name: See that MinGW is there, as it comes before cl.exe
        if: matrix.compiler == 'mingw'
        run: g++ --version
      - name: Leave only cl.exe to be found
        if: matrix.compiler == 'cl'
        run: |
          { type -ap g++.exe clang++.exe c++.exe || true; } | xargs -d '\n' rm -f
          rm -f /c/msys64/*/bin/g++.exe /c/MinGW/bin/g++.exe
      - name: Test the confinement
        run: go test -v ./internal/course/sandbox
      - name: Build and test a correct program, confined
        if: ${{ !cancelled() }}
        run: |
          go run . test internal/course/testdata/right.cpp --format json | tee "$RUNNER_TEMP/result.json"
          jq -e '.ok and .score == .max_score' <"$RUNNER_TEMP/result.json"
