# `make demo` and `make test` do all their own set-up. docs/contributing.md lists the rest.
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:
.DEFAULT_GOAL := demo
.PHONY: demo site bench test tools lint format types clean

BIN := node_modules/.bin
NPM := node_modules/.package-lock.json

include make/sources.mk make/wasm.mk make/native.mk

$(NPM): package-lock.json
	npm ci

demo: $(NPM)
	$(BIN)/vite

site: $(NPM)
	$(BIN)/vite build

bench: $(NPM)
	node scripts/bench.js $(ARGS)

tools:
	scripts/install-tools.sh

test: tools $(NPM)
	$(MAKE) -j2 wasm emscripten test-native
	$(BIN)/vitest run --project unit --project emscripten --project browser --project package

C_FILES = $(shell find c_src tests examples -name '*.[ch]' 2>/dev/null)

lint: $(NPM) tidy
	clang-format-19 --dry-run --Werror $(C_FILES)
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc

format: $(NPM)
	clang-format-19 -i $(C_FILES)
	$(BIN)/biome check --write

types: $(NPM)
	rm -rf js/generated/types
	$(BIN)/tsc -p tsconfig.types.json

clean:
	rm -rf build dist
