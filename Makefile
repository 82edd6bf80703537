VERSION := $(shell sed -n 's/^Version *= *"\(.*\)"/\1/p' FyneApp.toml)
PREFIX  ?= /usr/local
DESTDIR ?=

# Tools are built once, outside the checkout and outside go.mod.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tavoliere-tools
LINT  := $(TOOLS)/golangci-lint-2.15.0/golangci-lint
NFPM  := $(TOOLS)/nfpm-2.48.0/nfpm
FYNE  := $(TOOLS)/fyne-1.7.4/fyne

CONCURRENT := ./internal/gtp ./internal/persist/safefile ./internal/marking/sandbox

.PHONY: build run test lint fuzz bench lesson install package package-mac package-test marking-wine screenshots clean

build:
	@scripts/need build
	go run ./tools/licences >licences/LICENCES.txt
	go build -o bin/tavoliere ./cmd/app

run: build
	bin/tavoliere

# The end-to-end tests build the program themselves, which the test cache cannot see.
# The race detector is slow, so of the large packages it gets only the tests with work in the background.
test:
	@scripts/need build display pdf portal compilers
	go test -count=1 ./...
	go test -race $(CONCURRENT)
	go test -race -short -run 'RandomUse|Save|Restart|Engine|Cancel|Thread|Ponder' ./internal/gui ./internal/engine/hex/computer ./internal/engine/hex/mcts ./internal/engine/hex/solver

lint: $(LINT)
	@scripts/need build
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "not formatted: $$unformatted"; exit 1; }
	go build ./...
	$(LINT) run

FUZZTIME ?= 2m
fuzz:
	scripts/fuzz $(FUZZTIME)

bench: build
	@scripts/need display compilers
	go build -o bin/emptywindow ./tools/emptywindow
	xvfb-run -a -s '-noreset -screen 0 1280x800x24' go run ./tools/startbench bin/tavoliere bin/emptywindow
	xvfb-run -a -s '-noreset -screen 0 1920x1080x24' go run ./tools/startbench -frames bin/tavoliere
	xvfb-run -a -s '-noreset -screen 0 1920x1080x24' go run ./tools/startbench -cellar bin/tavoliere
	go test -p 1 -run '^$$' -bench . -timeout 1h ./internal/...

# An hour of mixed use of the real window, with its memory at each ten minutes.
lesson: build
	@scripts/need display pictures
	xvfb-run -a -s '-noreset -screen 0 1366x768x24' go run ./tools/startbench -lesson bin/tavoliere

install: build
	scripts/install bin/tavoliere "$(DESTDIR)$(PREFIX)" $(VERSION)
ifeq ($(DESTDIR),)
	-update-mime-database "$(PREFIX)/share/mime"
	-update-desktop-database "$(PREFIX)/share/applications"
endif

package: $(NFPM)
	@scripts/need build windows
	NFPM=$(NFPM) scripts/package $(VERSION)

# For a Mac only, and untested. The tool edits FyneApp.toml, so it works on a copy.
package-mac: $(FYNE)
	rm -rf dist/mac && mkdir -p dist/mac && cp Icon.png FyneApp.toml dist/mac
	go run ./tools/licences >licences/LICENCES.txt
	go build -trimpath -o dist/mac/tavoliere ./cmd/app
	cd dist/mac && $(FYNE) package --os darwin --executable tavoliere --release

package-test: package
	@scripts/need display wine
	xvfb-run -a -s '-noreset -screen 0 1280x800x24' scripts/package-test $(VERSION)

# CORPUS is a folder of hand-ins, with their labels.tsv.
CORPUS ?= internal/marking/testdata
marking-wine:
	@scripts/need windows wine
	scripts/marking-wine "$(TOOLS)/marking-wine" "$(CORPUS)"

screenshots: build
	@scripts/need display pictures
	xvfb-run -a -s '-noreset -screen 0 1920x1080x24' scripts/screenshots docs/pictures

clean:
	rm -rf bin dist licences/LICENCES.txt

$(LINT):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(NFPM):
	GOBIN=$(dir $@) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0

$(FYNE):
	GOBIN=$(dir $@) go install fyne.io/tools/cmd/fyne@v1.7.4
