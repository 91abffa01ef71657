# Static libraries for games that are themselves compiled to wasm, and the examples that link them.
# build/lib/<toolchain>/ holds libsweepbox.a, libsweepbox3d.a and include/.
.PHONY: lib lib-wasi-sdk lib-emscripten examples

TOOLCHAINS := wasi-sdk emscripten
PUBLIC_HEADERS := c_src/sweepbox.h $(wildcard c_src/sweepbox/*.h)
LIB_NAME_2 := sweepbox
LIB_NAME_3 := sweepbox3d

wasi-sdk_CC := $(WASI_CC)
wasi-sdk_AR := $(if $(WASI_SDK_PATH),$(WASI_SDK_PATH)/bin/llvm-ar,llvm-ar-19)
emscripten_CC := $(EMCC)
emscripten_AR := $(EMCC:%emcc=%emar)

# $(1) is the toolchain and $(2) the dimension. The archive is appended to (q), since objects from
# different folders share names. An example sees nothing but what a user is given.
define library
build/objects/$(1)/$(2)d/%.o: c_src/%.c make/wasm.mk
	@mkdir -p $$(@D)
	@$($(1)_CC) $(WASM_FLAGS) $($(1)_FLAGS) -DSB_DIM=$(2) -MMD -MP -c $$< -o $$@

build/lib/$(1)/lib$(LIB_NAME_$(2)).a: $(LIBRARY_$(2):c_src/%.c=build/objects/$(1)/$(2)d/%.o)
	@mkdir -p $$(@D)
	@rm -f $$@
	@$($(1)_AR) qcs $$@ $$^
lib-$(1): build/lib/$(1)/lib$(LIB_NAME_$(2)).a

build/examples/$(1)/%-$(2)d.wasm: examples/%.c build/lib/$(1)/lib$(LIB_NAME_$(2)).a \
  $(PUBLIC_HEADERS:c_src/%=build/lib/$(1)/include/%)
	@mkdir -p $$(@D)
	$($(1)_CC) -Wall -Wextra -Werror -DSB_DIM=$(2) -Ibuild/lib/$(1)/include $$< \
	  -Lbuild/lib/$(1) -l$(LIB_NAME_$(2)) -o $$@
examples: $(patsubst examples/%.c,build/examples/$(1)/%-$(2)d.wasm,\
  $(wildcard examples/*.c examples/$(2)d/*.c))
endef

define library_headers
build/lib/$(1)/include/%.h: c_src/%.h
	@mkdir -p $$(@D)
	@cp $$< $$@
lib-$(1): $(PUBLIC_HEADERS:c_src/%=build/lib/$(1)/include/%)
endef

$(foreach toolchain,$(TOOLCHAINS),$(eval $(call library_headers,$(toolchain))) \
  $(foreach dim,2 3,$(eval $(call library,$(toolchain),$(dim)))))

lib: $(TOOLCHAINS:%=lib-%)
