GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := bin/golangci-lint-$(GOLANGCI_LINT_VERSION)

.PHONY: help run build test lint generate check-generated bench soak

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Start the server on its embedded Postgres; ARGS passes flags
	exec bin/thoughtline $(ARGS)

build: ## Build bin/thoughtline
	go build -o bin/thoughtline .

test: node_modules ## Run every test, with the race detector
	go test -race -timeout 12m ./...

lint: $(GOLANGCI_LINT) node_modules ## Run the linters and the type checker
	go vet ./...
	$(GOLANGCI_LINT) run
	npm run --silent lint

generate: ## Regenerate graph/generated from the schema
	go tool gqlgen generate

check-generated: ## Fail where generated code or go.mod is out of date
	@before=$$(cat graph/generated/*.go | cksum) && $(MAKE) --silent generate && \
		test "$$before" = "$$(cat graph/generated/*.go | cksum)" || \
		{ echo "graph/generated was out of date: commit what make generate wrote"; exit 1; }
	go mod tidy -diff

bench: build ## Measure latency and memory; ARGS picks the benchmarks
	go run ./bench $(ARGS)

soak: ## Run the fault test for a long time
	go test -timeout 0 -count 1 -v -run TestNoEventIsLostUnderFaults ./tests/faults -args -duration 10m $(ARGS)

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/bin go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	mv bin/golangci-lint $@
