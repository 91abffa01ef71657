# The module with threads. It is freestanding, since Debian's wasi-libc refuses shared memory, and
# Emscripten does not build it. Its test runs under ThreadSanitizer.
THREADED := $(CORE) $(sort $(wildcard c_src/broad/threads/*.c))
parallel_SOURCES := $(THREADED) c_src/wasm/kernel.c c_src/wasm/parallel.c
parallel_FLAGS := -DSB_THREADS -matomics -mmutable-globals
$(eval $(call wasi_objects,parallel))

wasm: js/generated/parallel.js

# The stack is 64 KiB for each of 32 workers and for the main thread.
build/wasi/parallel.wasm: $(parallel_OBJECTS) | $(NPM)
	@$(WASI_CC) -nostdlib -Wl,--no-entry,--stack-first,-z,stack-size=2162688 $(STRIP) \
	  -Wl,--shared-memory,--import-memory,--max-memory=2147483648,--export=__stack_pointer $^ -o $@
	@$(WASM_OPT) --enable-mutable-globals $@ -o $@

build/native/threads_test: tests/native/threads/team_test.c $(THREADED) $(HEADERS)
	@mkdir -p $(@D)
	@$(NATIVE_CC) $(NATIVE_FLAGS) -fsanitize=thread -DSB_THREADS $(filter %.c,$^) -lm -o $@

test-native: build/native/threads_test.run

.PHONY: tidy-threads
tidy: tidy-threads
tidy-threads:
	printf '%s\n' $(filter-out $(CORE),$(THREADED)) tests/native/threads/team_test.c \
	  | xargs -P2 -I{} clang-tidy-19 --quiet {} -- $(NATIVE_FLAGS) -DSB_THREADS
	clang-tidy-19 --quiet c_src/wasm/parallel.c -- --target=wasm32 $(WASM_FLAGS) $(parallel_FLAGS)
