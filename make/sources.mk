# What each module is made of. A folder named 2d or 3d serves only that dimension.
sources = $(sort $(shell find $(1:%=c_src/%) -name '*.c'))
for_2 = $(filter-out $(shell find c_src -path '*/3d/*'),$(call sources,$(1)))
for_3 = $(filter-out $(shell find c_src -path '*/2d/*'),$(call sources,$(1)))

CORE := $(filter-out c_src/broad/threads/%,$(call sources,base tree broad))
LIBRARY_2 := $(CORE) $(call for_2,shape collide world mover)
LIBRARY_3 := $(CORE) $(call for_3,shape collide world)

broad_SOURCES := $(CORE) c_src/wasm/kernel.c c_src/wasm/broad.c
world2d_SOURCES := $(LIBRARY_2) $(call for_2,wasm/world)
world3d_SOURCES := $(LIBRARY_3) $(call for_3,wasm/world)
world2d_FLAGS := -DSB_DIM=2 -DSB_ONLY_DIM=2
world3d_FLAGS := -DSB_DIM=3 -DSB_ONLY_DIM=3

HEADERS := $(shell find c_src -name '*.h')

# No contraction: a fused multiply-add would round differently from one build to the next.
COMMON_FLAGS := -std=c11 -Ic_src -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Werror
