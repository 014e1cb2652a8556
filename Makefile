# Everyday tasks. The app itself needs only "go run .".

# With the same settings, the build, the linter and the tests compile each package once between them.
# -trimpath also lets a clone in another folder use what has been compiled here.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

GOLANGCI_LINT_VERSION := v2.15.0
NFPM_VERSION := v2.48.0
VERSION ?= $(shell packaging/version)
# Outside the checkout, so that a fresh clone does not have to build them again.
TOOLS ?= $(shell go env GOCACHE)-tools
GOLANGCI_LINT := $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
NFPM := $(TOOLS)/nfpm-$(NFPM_VERSION)/nfpm
NODE_BIN := .ci/node_modules/.bin
STATIC_SOURCES := static/css static/icons static/js static/tests static/worker

# Each page gets one stylesheet and one script, and the game screen fetches two more when it needs them.
# The targets are the first browsers with :has(), which the entry panel needs.
# esbuild rewrites only syntax for them and adds no missing feature, so static/css/ui/older.css has fallbacks.
PAGES := game site board
ESBUILD := go tool esbuild --bundle --minify --format=esm --charset=utf8 --log-level=warning \
	--target=safari15.4,chrome105,firefox121 \
	$(foreach page,$(PAGES),$(page)=static/css/pages/$(page).css js/$(page)=static/js/$(page).js) \
	ending=static/css/pages/ending.css js/extras=static/js/extras.js worker/sw=static/worker/sw.js

.PHONY: generate assets tmp/built test race tools lint format fresh wasm build dev dev-server screenshots bench fuzz dist

generate: assets
	go tool templ generate

assets: tmp/built
	rm -rf static/built
	cp -r tmp/built static/built

# The licence is committed beside the bundle, so that packaging/notices needs no Node.
tmp/built: static/node_modules
	rm -rf $@
	$(ESBUILD) --outdir=$@
	cp static/node_modules/idb/LICENSE $@/worker/idb.LICENSE

static/node_modules: static/package-lock.json
	npm ci --prefix static --no-audit --no-fund
	touch $@

test:
	go test -timeout 30m ./...

# The race detector makes SQLite many times slower, so it runs only the tests where goroutines meet.
race:
	CGO_ENABLED=1 go test -race ./db ./handlers ./internal/autohttps ./internal/backups \
		-run 'LargeImport|AtOnce|Stream|DoubleTap|During|SlowUploads|IdleServer|Certificate|Renewals|AnOrder|MountPoint|Hangs'

tools: $(GOLANGCI_LINT) .ci/node_modules static/node_modules

$(GOLANGCI_LINT):
	GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

.ci/node_modules: .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund
	touch $@

lint: tools
	$(GOLANGCI_LINT) run --config .ci/golangci.yml
	GOOS=js GOARCH=wasm $(GOLANGCI_LINT) run --config .ci/golangci.yml ./internal/offline/phoneapp/wasm
	$(NODE_BIN)/biome ci --colors=off --config-path .ci/biome.json --error-on-warnings $(STATIC_SOURCES)
	$(NODE_BIN)/tsc --project .ci/tsconfig.json
	$(NODE_BIN)/tsc --project .ci/tsconfig.worker.json

format: tools
	go tool templ fmt views
	$(GOLANGCI_LINT) fmt --config .ci/golangci.yml
	$(NODE_BIN)/biome check --config-path .ci/biome.json --write $(STATIC_SOURCES)
	$(MAKE) generate

# Fails if a generated file, go.mod or go.sum is out of date.
fresh: tmp/built
	go tool templ generate -check
	diff -rq tmp/built static/built
	go mod tidy -diff

# The app as WebAssembly, for phones with no signal. A build with the tag phoneapp embeds it.
wasm:
	go run ./internal/offline/phoneapp/pack internal/offline/phoneapp/built

build: wasm
	go build -tags phoneapp -ldflags "-s -w" -o tmp/amerikaner .

# Rebuilds and restarts on every change, and reloads the page at http://127.0.0.1:7331.
dev:
	go tool templ generate --watch --watch-pattern '\.(go|templ|css|js|sql)$$' --ignore-pattern '/built/' \
		--open-browser=false --proxy http://127.0.0.1:8052 --cmd 'make dev-server'

dev-server: assets
	go run . --addr 127.0.0.1:8052 --data tmp/dev

screenshots: .ci/node_modules
	mkdir -p tmp/screenshots
	SCREENSHOTS=$(CURDIR)/tmp/screenshots REQUIRE_BROWSER=1 go test -count=1 -run Look ./internal/e2e ./internal/picture

bench: build
	go run ./internal/bench tmp/amerikaner $(ONLY)

FUZZTIME ?= 3m
# Left to itself, Go spends up to a minute shrinking each new input, and tries no others meanwhile.
fuzz:
	go test ./internal/importer -run NONE -fuzz FuzzScoresheet -fuzztime $(FUZZTIME) -fuzzminimizetime 20x
	go test ./internal/importer -run NONE -fuzz FuzzGameFile -fuzztime $(FUZZTIME) -fuzzminimizetime 20x

$(NFPM):
	GOBIN=$(@D) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

dist: $(NFPM) wasm
	NFPM=$(NFPM) VERSION=$(VERSION) packaging/dist
