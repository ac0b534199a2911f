GOLANGCI_LINT_VERSION := 2.12.2
LINTER_HOME := bin/golangci-lint-$(GOLANGCI_LINT_VERSION)
GOLANGCI_LINT := $(LINTER_HOME)/bin/golangci-lint
# Each checkout has its own linter cache. A shared one reports findings under another checkout's paths,
# which the exclusions do not match.
export GOLANGCI_LINT_CACHE := $(CURDIR)/$(LINTER_HOME)-cache

CLIENT := clients/typescript/dist/index.js
CLIENT_SOURCES := schema.graphqls $(shell find clients/typescript/src | grep -v /generated) $(wildcard clients/typescript/*.json)
PYTHON_CLIENT := $(MAKE) --no-print-directory -C clients/python

# The sources include folders, because deleting a file changes only the date of its folder.
# The app also imports the playground's examples.
APP := web/dist/app/index.html
APP_SOURCES := $(CLIENT) schema.graphqls internal/api/playground/static/examples.js \
	$(shell find web/src web/public 2>/dev/null | grep -v /generated) $(wildcard web/*.html web/*.json web/*.ts)

# web/ and examples/ each hold a copy of the built client.
WEB_PACKAGES := web/node_modules/thoughtline/dist
TEST_PACKAGES := tests/node_modules examples/node_modules/thoughtline/dist

# The set-up script uses this folder for the programs that it installs without root.
SETUP := tools/setup/setup.sh
export PATH := $(CURDIR)/bin/test-programs/bin:$(PATH)

# The embedded Postgres's tests are left out, since they spend their time creating and crashing clusters.
FAST_TESTS = ./tests/api ./tests/stores ./tests/structure $(filter-out %/postgres/embedded, $(shell go list -e \
	-f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' ./graph/... ./internal/... ./migrations/... ./models/...))

REAL_MODEL_HOME := bin/real-model
LLAMA_SERVER := $(REAL_MODEL_HOME)/bin/llama-server
REAL_MODEL := $(REAL_MODEL_HOME)/SmolLM2-135M-Instruct.gguf

.PHONY: help run build app client setup python-tools test test-go test-app test-firefox test-clients test-fast test-real tools lint generate check-generated bench soak dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Start the server on its embedded Postgres; ARGS passes flags
	exec bin/thoughtline $(ARGS)

build: ## Build bin/thoughtline, with the web app in it where npm is installed
ifeq ($(shell command -v npm),)
	@echo "npm is not installed, so the web app is not being built; the API and a playground are."
else
	@$(MAKE) --no-print-directory --silent app
endif
	go build -o bin/thoughtline .

app: $(APP) ## Build the web app into web/dist, if its sources changed

client: $(CLIENT) ## Build the TypeScript client into clients/typescript/dist, if its sources changed

setup: ## Install the programs that the tests need and that are missing
	@$(SETUP) postgres pgbouncer chromium font gcc curl

python-tools:
	+@$(PYTHON_CLIENT) tools

test: test-go test-clients test-app ## Run every test, after installing what is missing

# The linter runs go vet. The timeout applies to each package, and is only there to end a test that hangs.
test-go: setup $(TEST_PACKAGES) python-tools ## Run the server's tests, with the race detector
	go test -race -vet=off -timeout 40m ./...

test-clients: setup build $(TEST_PACKAGES) ## Run the tests of the TypeScript and Python clients
	cd clients/typescript && npm test --silent
	+$(PYTHON_CLIENT) test

test-app: setup app build ## Run the app's tests in Chromium; ARGS goes to Playwright
	cd web && npm test --silent -- $(ARGS)

test-firefox: setup app build ## Run the app's main flows in the installed Firefox; ARGS goes to Playwright
	cd web && npm test --silent -- --config playwright.firefox.config.ts $(ARGS)

test-fast: ## Run the unit tests and the API's tests, without the race detector; ARGS goes to go test
	@$(SETUP) postgres
	@go test -vet=off $(FAST_TESTS) $(ARGS)

test-real: $(REAL_MODEL) build $(TEST_PACKAGES) python-tools ## Test with a small real model and with Patroni, after installing them; ARGS goes to go test
	@$(SETUP) postgres patroni
	go test -tags real -count 1 -v -timeout 30m ./tests/real $(ARGS) \
		-args -llama-server "$(CURDIR)/$(LLAMA_SERVER)" -model "$(CURDIR)/$(REAL_MODEL)"

tools: $(GOLANGCI_LINT) $(TEST_PACKAGES) $(WEB_PACKAGES) python-tools ## Install the linters, and the npm and Python packages

lint: tools ## Run the linters and the type checker
	$(GOLANGCI_LINT) run
	cd tests && npm run --silent lint
	cd web && npm run --silent lint
	cd clients/typescript && npm run --silent lint
	+$(PYTHON_CLIENT) lint

generate: ## Regenerate graph/generated from the schema
	go run ./tools/generate

check-generated: ## Fail if generated code or go.mod is out of date
	@before=$$(cat graph/generated/*.go | cksum) && $(MAKE) --silent generate && \
		test "$$before" = "$$(cat graph/generated/*.go | cksum)" || \
		{ echo "graph/generated was out of date: commit what make generate wrote"; exit 1; }
	go mod tidy -diff

bench: build ## Measure speed and memory, also against peers; ARGS picks the benchmarks
	go run ./bench $(ARGS)

soak: $(CLIENT) python-tools ## Run the fault test for a long time
	@$(SETUP) postgres
	go test -timeout 0 -count 1 -v -run TestNoEventIsLostUnderFaults ./tests/faults -args -duration 10m $(ARGS)

dist: app ## Build the release archives and the clients' packages into dist/; ARGS picks platforms, such as linux/amd64
	mkdir -p dist
	cd clients/typescript && npm pack --silent --pack-destination ../../dist
	+$(PYTHON_CLIENT) dist
	go run ./tools/dist $(ARGS)

%/node_modules: %/package-lock.json
	@echo "Installing the npm packages of $*/"
	cd $* && THOUGHTLINE_SKIP_BUILD=1 npm ci --no-audit --no-fund
	@touch $@

$(CLIENT): $(CLIENT_SOURCES) | clients/typescript/node_modules
	@echo "Building the TypeScript client"
	rm -rf $(@D)
	cd clients/typescript && npm run --silent build

web/node_modules examples/node_modules: | $(CLIENT)

%/node_modules/thoughtline/dist: $(CLIENT) | %/node_modules
	rm -rf $@ && cp -R $(<D) $@

# A newer node_modules does not cause a rebuild, because tools write their caches into it.
$(APP): $(APP_SOURCES) | $(WEB_PACKAGES)
	@echo "Building the web app"
	cd web && npm run --silent build -- --logLevel warn

# Compiling the linter takes minutes, so conda-forge's build is tried first.
$(GOLANGCI_LINT):
	micromamba create -q -y -p $(CURDIR)/$(LINTER_HOME) -c conda-forge golangci-lint=$(GOLANGCI_LINT_VERSION) 2>/dev/null || \
		GOBIN=$(CURDIR)/$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION)

$(LLAMA_SERVER):
	@conda=$$(command -v micromamba || command -v mamba || command -v conda) || \
		{ echo "make test-real needs micromamba, mamba or conda, to install llama.cpp from conda-forge."; exit 1; }; \
		"$$conda" create -q -y -p "$(CURDIR)/$(REAL_MODEL_HOME)" --override-channels -c conda-forge 'llama.cpp=*=cpu*' gguf huggingface_hub safetensors

$(REAL_MODEL): tests/real/fetch_model.py | $(LLAMA_SERVER)
	$(REAL_MODEL_HOME)/bin/python $< HuggingFaceTB/SmolLM2-135M-Instruct $@
