# `make demo` and `make test` do all their own set-up. docs/contributing.md lists the rest.
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.DEFAULT_GOAL := demo
.PHONY: demo site bench tools lint format generated types bundles size startup check-generated pin clean
.PHONY: test test-browser test-package test-node check

BIN := node_modules/.bin
# By its path, since the bundler of declarations brings an older tsc.
TSC := node_modules/typescript/bin/tsc
NPM := node_modules/.package-lock.json
CONSUMERS := tests/package/tools/$(NPM)
JOBS ?= $(shell nproc 2>/dev/null || echo 2)

include make/sources.mk make/wasm.mk make/native.mk make/parallel.mk make/lib.mk make/engines.mk

$(NPM): package-lock.json
	npm ci

$(CONSUMERS): tests/package/tools/package-lock.json
	cd $(<D) && npm ci

demo: $(NPM)
	$(BIN)/vite

site: $(NPM)
	$(BIN)/vite build

bench: $(NPM)
	node bench/cli/main.js $(ARGS)

tools:
	scripts/install-tools.sh test

# The generated files come first, for the tests to read. The site's tests run one at a time and spend
# much of it waiting, so they start next, and the other builds and tests fill the cores beside them.
test: tools $(NPM)
	$(MAKE) -j$(JOBS) generated
	$(MAKE) -j$(JOBS) test-browser emscripten examples test-native test-node

test-browser: $(NPM)
	$(BIN)/vitest run --project browser

test-package: generated examples $(NPM) $(CONSUMERS)
	$(BIN)/vitest run --project package

test-node: emscripten examples $(NPM) $(CONSUMERS)
	$(BIN)/vitest run --project unit --project emscripten --project package

check: $(NPM)
	scripts/install-tools.sh test lint
	$(MAKE) -j$(JOBS) generated
	$(CHECK_STYLE)
	$(BIN)/vitest run --project quick

C_FILES = $(shell find c_src tests/native examples -name '*.[ch]')

define CHECK_STYLE
@clang-format-19 --dry-run --Werror $(C_FILES)
$(BIN)/biome ci --error-on-warnings
$(TSC)
endef

lint: $(NPM)
	scripts/install-tools.sh lint
	$(CHECK_STYLE)
	$(MAKE) tidy

format: $(NPM)
	@clang-format-19 -i $(C_FILES)
	$(BIN)/biome check --write

generated: types bundles

types: wasm $(NPM)
	rm -rf build/types js/generated/types
	$(TSC) -p tsconfig.types.json
	node scripts/bundle-types.js

bundles: wasm $(NPM)
	rm -rf bundles
	node scripts/bundle-scripts.js

size: $(NPM)
	node scripts/size.js

startup: $(NPM)
	node scripts/startup.js $(ARGS)

# Builds js/generated and bundles from nothing, so that no timestamp can vouch for a stale file. Other
# compilers give other bytes: this holds with Debian 12's clang-19.
check-generated: $(NPM)
	rm -rf js/generated/* bundles build/wasi
	$(MAKE) -j$(JOBS) generated
	@changes=$$(git status --porcelain --ignored js/generated bundles) && test -z "$$changes" || { \
	  printf '%s\n' "$$changes" 'These are not what the sources build: commit them.' >&2; \
	  exit 1; }

pin: wasm
	$(BIN)/vitest run --project unit tests/determinism --update

clean:
	rm -rf build dist

# The headers that each object was compiled from.
-include $(shell find build/wasi build/native build/objects -name '*.d' 2>/dev/null)
