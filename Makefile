# `make demo` and `make test` do all their own set-up. docs/contributing.md lists the rest.
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.DEFAULT_GOAL := demo
.PHONY: demo site bench test tools lint format types size startup check-generated pin clean

BIN := node_modules/.bin
NPM := node_modules/.package-lock.json

include make/sources.mk make/wasm.mk make/native.mk make/parallel.mk make/lib.mk make/engines.mk

$(NPM): package-lock.json
	npm ci

demo: $(NPM)
	$(BIN)/vite

site: $(NPM)
	$(BIN)/vite build

bench: $(NPM)
	node bench/cli/main.js $(ARGS)

tools:
	scripts/install-tools.sh test

test: tools $(NPM)
	$(MAKE) -j2 wasm emscripten examples test-native
	$(MAKE) types
	$(BIN)/vitest run --project unit --project emscripten --project browser --project package

C_FILES = $(shell find c_src tests examples -name '*.[ch]' 2>/dev/null)

lint: $(NPM)
	scripts/install-tools.sh lint
	clang-format-19 --dry-run --Werror $(C_FILES)
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc
	$(MAKE) tidy

format: $(NPM)
	clang-format-19 -i $(C_FILES)
	$(BIN)/biome check --write

types: wasm $(NPM)
	rm -rf js/generated/types
	$(BIN)/tsc -p tsconfig.types.json

size: $(NPM)
	node scripts/size.js

startup: $(NPM)
	node scripts/startup.js

# Builds js/generated from nothing, so that no timestamp can vouch for a stale file. Other
# compilers give other bytes: this holds with Debian 12's clang-19.
check-generated: $(NPM)
	rm -rf js/generated/* build/wasi
	$(MAKE) -j2 wasm
	$(MAKE) types
	@changes=$$(git status --porcelain --ignored js/generated) && test -z "$$changes" || { \
	  printf '%s\n' "$$changes" 'js/generated is not what the sources build: commit it.' >&2; \
	  exit 1; }

pin: wasm
	$(BIN)/vitest run --project unit tests/determinism --update

clean:
	rm -rf build dist

# The headers that each object was compiled from.
-include $(shell find build/wasi build/native build/objects -name '*.d' 2>/dev/null)
