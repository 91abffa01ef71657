# Native builds under the sanitizers. In tests/native, NAME_test.c is a program and NAME_fuzz.c a
# libFuzzer target. Those in 2d/ or 3d/ are built for that dimension, and those in world/ for both.
.PHONY: test-native fuzz tidy

NATIVE_CC := clang-19
NATIVE_FLAGS := $(COMMON_FLAGS) -Itests/native -DSB_ASSERTS -O1 -g -Wno-pass-failed
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_LIMIT ?= -seed=1 -runs=5000

NATIVE_2 := $(wildcard tests/native/*.c tests/native/2d/*.c tests/native/world/*.c)
NATIVE_3 := $(wildcard tests/native/3d/*.c tests/native/world/*.c)
programs = $(foreach dim,2 3,$(patsubst tests/native/%.c,build/native/$(dim)d/%,\
  $(filter %_$(1).c,$(NATIVE_$(dim)))))
BROAD_TEST := build/native/2d/broad_test

define native_programs
build/native/$(1)d/%.o: c_src/%.c make/native.mk
	@mkdir -p $$(@D)
	@$(NATIVE_CC) $(NATIVE_FLAGS) $(SANITIZE) -fsanitize=fuzzer-no-link -DSB_DIM=$(1) \
	  -MMD -MP -c $$< -o $$@
$(filter-out $(BROAD_TEST),\
  $(filter build/native/$(1)d/%,$(call programs,test) $(call programs,fuzz))): \
  build/native/$(1)d/%: tests/native/%.c $(LIBRARY_$(1):c_src/%.c=build/native/$(1)d/%.o)
	@mkdir -p $$(@D)
	@$(NATIVE_CC) $(NATIVE_FLAGS) $(SANITIZE) $$(if $$(filter %_fuzz,$$@),-fsanitize=fuzzer) \
	  -DSB_DIM=$(1) $$^ -lm $$(NATIVE_LINK) -o $$@
endef
$(foreach dim,2 3,$(eval $(call native_programs,$(dim))))

%/scarcity_test: NATIVE_LINK := -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

# The longest test by far has a build of its own, without the fuzzers' counters, which slow it by half.
$(BROAD_TEST): tests/native/broad_test.c $(CORE) $(HEADERS) $(wildcard tests/native/*.h) \
  make/native.mk
	@mkdir -p $(@D)
	@$(NATIVE_CC) $(NATIVE_FLAGS) $(SANITIZE) $(filter %.c,$^) -lm -o $@

test-native: $(addsuffix .run,$(call programs,test)) fuzz
fuzz: $(addsuffix .run,$(call programs,fuzz))

%_test.run: %_test
	$<

%_fuzz.run: %_fuzz
	@mkdir -p $<.corpus
	$< $(FUZZ_LIMIT) -timeout=20 -artifact_prefix=$<- $(if $(KEEP_CORPUS),$<.corpus) > $<.log 2>&1 \
	  || { tail -n 60 $<.log; exit 1; }

tidy:
	printf '%s\n' $(sort $(world2d_SOURCES) $(broad_SOURCES) $(NATIVE_2)) \
	  | xargs -P2 -I{} clang-tidy-19 --quiet {} -- $(NATIVE_FLAGS) -DSB_DIM=2
	printf '%s\n' $(filter-out $(CORE),$(world3d_SOURCES) $(NATIVE_3)) \
	  | xargs -P2 -I{} clang-tidy-19 --quiet {} -- $(NATIVE_FLAGS) -DSB_DIM=3
