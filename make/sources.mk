# What each module is made of. A file directly in narrow/ or world/ serves both dimensions.
CORE := $(sort $(wildcard c_src/base/*.c c_src/broad/*.c))
bodies = $(sort $(wildcard $(foreach part,narrow world,c_src/$(part)/*.c c_src/$(part)/$(1)/*.c)))
exports = $(sort $(wildcard c_src/wasm/world/*.c c_src/wasm/world/$(1)/*.c))

LIBRARY_2 := $(CORE) $(call bodies,2d)
LIBRARY_3 := $(CORE) $(call bodies,3d)

broad_SOURCES := $(CORE) c_src/wasm/kernel.c c_src/wasm/broad.c
world2d_SOURCES := $(LIBRARY_2) $(call exports,2d)
world3d_SOURCES := $(LIBRARY_3) $(call exports,3d)
# -Os keeps the 2D world within its size budget, and costs about 3% of its speed.
world2d_FLAGS := -DSB_DIM=2 -DSB_ONLY_DIM=2 -Os
world3d_FLAGS := -DSB_DIM=3 -DSB_ONLY_DIM=3

HEADERS := $(shell find c_src -name '*.h')

# No contraction: a fused multiply-add would round differently from one build to the next.
COMMON_FLAGS := -std=c11 -Ic_src -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Werror
