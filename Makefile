# Each target installs what it needs first; scripts/setup.sh says what that is.

TOOLS := $(CURDIR)/.tools
LINT := $(TOOLS)/golangci-lint
export FYNE := $(TOOLS)/fyne

.PHONY: maze run test test-wine lint api e2e bench fuzz soak screenshots package cross try-packages clean

maze:
	@scripts/setup.sh build
	go build

run: maze
	./maze

test:
	@scripts/setup.sh build programs
	go test ./...

PACKAGES ?= ./...
test-wine:
	@scripts/setup.sh windows wine
	WINEPREFIX="$(TOOLS)/wine" scripts/test-wine.sh $(PACKAGES)

# The packages with files for particular systems. Those of gui itself need that system's C compiler.
SYSTEM_FILES = $(shell find gui/internal internal model persistence \
	-name '*_windows.go' -o -name '*_darwin.go' -o -name '*_unix.go' -o -name '*_other.go')
SYSTEM_PACKAGES = $(addprefix ./,$(sort $(dir $(SYSTEM_FILES))))

lint:
	@scripts/setup.sh build
	go vet -tags e2e ./...
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go vet $(SYSTEM_PACKAGES)
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go vet $(SYSTEM_PACKAGES)
	GOBIN="$(TOOLS)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
	"$(LINT)" run

api:
	@scripts/setup.sh build
	GOBIN="$(TOOLS)" go install golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
	scripts/check-api.sh "$(TOOLS)/apidiff"

# Clicks the real window under Xvfb.
e2e: maze
	@scripts/setup.sh screen programs
	go test -tags e2e -count 1 ./e2e

bench:
	go test -run '^$$' -bench . -p 1 ./...

FUZZTIME ?= 20s
fuzz:
	for folder in $$(grep -rl --include '*_test.go' '^func Fuzz' . | xargs -n 1 dirname | sort -u); do \
		for target in $$(go test -list '^Fuzz' $$folder | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) $$folder || exit; done; done

# So many for each page.
ACTIONS ?= 2500
SEED ?= 1
soak:
	go test -race -count 1 -timeout 2h -v -run TestRandomUse ./gui/internal/*page -actions $(ACTIONS) -seed $(SEED)

screenshots: maze
	@scripts/setup.sh screen
	go test -tags e2e -count 1 -run TestScreenshots ./e2e -screenshots "$(CURDIR)/docs/images"
	./maze trace --rows 5 --cols 5 --seed 5 --algorithm kruskal --width 960 --force -o docs/images/union-find.gif

package: fyne
	@scripts/setup.sh build archive
	scripts/package.sh "$$(go env GOOS)"

cross: fyne
	@scripts/setup.sh archive windows
	scripts/package.sh windows
	scripts/package.sh commands

try-packages: package cross
	@scripts/setup.sh screen wine
	scripts/try-packages.sh

.PHONY: fyne
fyne:
	@scripts/setup.sh
	GOBIN="$(TOOLS)" go install fyne.io/tools/cmd/fyne@v1.7.4

clean:
	rm -rf maze maze.exe dist .tools
