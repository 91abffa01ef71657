# The shipped modules, from the wasi-sdk toolchain, and the same again from Emscripten.
.PHONY: wasm emscripten

ifdef WASI_SDK_PATH
WASI_CC := $(WASI_SDK_PATH)/bin/clang --target=wasm32-wasip1 \
  --sysroot=$(WASI_SDK_PATH)/share/wasi-sysroot
else
WASI_CC := clang-19 --target=wasm32-wasi
endif
EMCC ?= emcc

MODULES := broad world2d world3d
FEATURES := -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext
# The hot loops are vectorised and unrolled by hand.
WASM_FLAGS := $(COMMON_FLAGS) $(FEATURES) -O2 -fno-unroll-loops -fno-vectorize
# Loop strength reduction gives each array a pointer of its own, and engines then run out of
# registers. Emscripten turns it off by itself.
wasi-sdk_FLAGS := -mllvm -disable-lsr
WASM_OPT := $(BIN)/wasm-opt --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
  --enable-sign-ext --enable-threads --enable-mutable-globals -O3 --low-memory-unused \
  --strip-producers $(if $(PROFILE),-g)
STRIP := $(if $(PROFILE),,-Wl,--strip-all)

LAYOUTS := $(patsubst %,js/generated/layout-%.js,common broad 2d 3d)

wasm: $(MODULES:%=js/generated/%.js) js/generated/unpack.js $(LAYOUTS)
emscripten: $(MODULES:%=build/emscripten/%.js)

define wasi_objects
build/wasi/$(1)/%.o: c_src/%.c make/wasm.mk
	@mkdir -p $$(@D)
	@$$(WASI_CC) $$(WASM_FLAGS) $$(wasi-sdk_FLAGS) $$($(1)_FLAGS) -MMD -MP -c $$< -o $$@
$(1)_OBJECTS := $($(1)_SOURCES:c_src/%.c=build/wasi/$(1)/%.o)
endef
$(foreach module,$(MODULES),$(eval $(call wasi_objects,$(module))))

# Linked without -O, or clang would run whichever wasm-opt is on PATH.
build/wasi/%.wasm: $$($$*_OBJECTS) make/sources.mk scripts/reset-stack.js | $(NPM)
	@$(WASI_CC) -mexec-model=reactor -Wl,--stack-first,-z,stack-size=65536 $(STRIP) \
	  $(call export_flags,$*) $(filter %.o,$^) -o $@
	@node scripts/reset-stack.js $@
	@$(WASM_OPT) $@ -o $@

js/generated/%.js: build/wasi/%.wasm scripts/embed-wasm.js scripts/lz4.js
	node scripts/embed-wasm.js $< $(@D)

# It unpacks the others, so it is embedded as it is.
js/generated/unpack.js: c_src/wasm/unpack.c $(HEADERS) | $(NPM)
	@mkdir -p build/wasi
	@$(WASI_CC) $(WASM_FLAGS) -nostdlib -Wl,--no-entry,--strip-all $< -o build/wasi/unpack.wasm
	@$(WASM_OPT) --strip-target-features build/wasi/unpack.wasm -o build/wasi/unpack.wasm
	node -p '`// Written by make.\nexport default [$${[...fs.readFileSync(0)]}];`' \
	  < build/wasi/unpack.wasm > $@

# Each program in c_src/wasm/layout reports offsets and constants, as wasm32 has them, for JS.
js/generated/layout-%.js: build/wasi/layout/%.wasm scripts/write-layout.js
	node scripts/write-layout.js $< $@

LAYOUT_CC = mkdir -p $(@D) && $(WASI_CC) $(WASM_FLAGS) -nostdlib -Wl,--no-entry $< -o $@
build/wasi/layout/%.wasm: c_src/wasm/layout/%.c $(HEADERS)
	@$(LAYOUT_CC)
build/wasi/layout/2d.wasm build/wasi/layout/3d.wasm: build/wasi/layout/%d.wasm: c_src/wasm/layout/world.c $(HEADERS)
	@$(LAYOUT_CC) -DSB_DIM=$*

build/emscripten/linked/%.wasm: $$($$*_SOURCES) $(HEADERS) make/wasm.mk scripts/reset-stack.js \
  | $(NPM)
	@mkdir -p $(@D)
	@$(EMCC) $(WASM_FLAGS) $($*_FLAGS) --no-entry -sSTANDALONE_WASM \
	  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=65536 -sINITIAL_MEMORY=262144 \
	  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 $(call export_flags,$*) \
	  $($*_SOURCES) -o $@
	@node scripts/reset-stack.js $@

build/emscripten/%.js: build/emscripten/linked/%.wasm scripts/embed-wasm.js scripts/lz4.js
	node scripts/embed-wasm.js $< $(@D)
