version: "2"

run:
  build-tags: [e2e]
  timeout: 30m

linters:
  enable: [errorlint, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions:
        # Only files that were opened for reading are closed unchecked.
        - (*os.File).Close
        - (io.ReadCloser).Close
        - (io/fs.File).Close
        - os.Remove
    misspell:
      mode: restricted

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
