# The module with threads. It is freestanding, since Debian's wasi-libc refuses shared memory, and
# Emscripten does not build it. Its test runs under ThreadSanitizer.
THREADED := $(CORE) $(sort $(wildcard c_src/broad/threads/*.c))
parallel_SOURCES := $(THREADED) c_src/wasm/kernel.c c_src/wasm/parallel.c
parallel_FLAGS := -matomics
$(eval $(call wasi_objects,parallel))

wasm: js/generated/parallel.js

# The stack is 64 KiB for each of 32 workers and for the main thread.
STACK_BYTES := 2162688
MAX_MEMORY_BYTES := 2147483648
MEMORY_FLAGS := -DSTACK_BYTES=$(STACK_BYTES) -DMAX_MEMORY_BYTES=$(MAX_MEMORY_BYTES)

build/wasi/layout/broad.wasm: c_src/wasm/layout/broad.c $(HEADERS) make/parallel.mk
	@$(LAYOUT_CC) $(MEMORY_FLAGS)

build/wasi/parallel.wasm: $(parallel_OBJECTS) scripts/reset-stack.js | $(NPM)
	@$(WASI_CC) -nostdlib -Wl,--no-entry,--stack-first,-z,stack-size=$(STACK_BYTES) $(STRIP) \
	  -Wl,--shared-memory,--import-memory,--max-memory=$(MAX_MEMORY_BYTES) $(filter %.o,$^) -o $@
	@node scripts/reset-stack.js $@
	@$(WASM_OPT) $@ -o $@

build/native/threads_test: tests/native/threads/team_test.c $(THREADED) $(HEADERS)
	@mkdir -p $(@D)
	@$(NATIVE_CC) $(NATIVE_FLAGS) -fsanitize=thread $(filter %.c,$^) -lm -o $@

test-native: build/native/threads_test.run

.PHONY: tidy-threads
tidy: tidy-threads
tidy-threads:
	printf '%s\n' $(filter-out $(CORE),$(THREADED)) tests/native/threads/team_test.c \
	  | xargs -P2 -I{} clang-tidy-19 --quiet {} -- $(NATIVE_FLAGS)
	clang-tidy-19 --quiet c_src/wasm/parallel.c c_src/wasm/unpack.c c_src/wasm/layout/broad.c \
	  -- --target=wasm32 $(WASM_FLAGS) $(parallel_FLAGS) $(MEMORY_FLAGS)
