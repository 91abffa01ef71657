// The only file that knows the platform: wasm SIMD128, or SIMDe's copy of it in native builds.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/assert.h"

#ifdef __wasm__
#include <wasm_simd128.h>
/// Makes a function an export of the wasm module, or declares one that the host supplies.
#define SB_EXPORT(name) __attribute__((export_name(#name)))
#define SB_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))
/// In a build with threads: sleeps while an atomic word holds a value, and wakes those that do.
#define SB_SLEEP_WHILE(word, value)                                                                \
  __builtin_wasm_memory_atomic_wait32((int *)(word), (int)(value), -1)
#define SB_WAKE_ALL(word) __builtin_wasm_memory_atomic_notify((int *)(word), UINT32_MAX)
#else
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <sched.h>
#include <simde/wasm/simd128.h>
#define SB_EXPORT(name)
#define SB_IMPORT(name)
#define SB_SLEEP_WHILE(word, value) sched_yield()
#define SB_WAKE_ALL(word) ((void)0)
#endif

/// For a loop written once over a constant such as `dim`, and for the steps of a hot loop.
#define SB_INLINE static inline __attribute__((always_inline))
#define SB_NOINLINE __attribute__((noinline))
/// Before a loop over the axes, so that its vectors stay in registers.
#define SB_UNROLL _Pragma("clang loop unroll(full)")

/// Before a hot loop of a few instructions that steps its pointers, so that they share the steps.
#define SB_UNROLL_FOUR _Pragma("clang loop unroll_count(4)")

#define SB_LANES 4U
#define SB_INFINITY __builtin_inff()
#define SB_NAN __builtin_nanf("")

/// The lowest lane set in a bitmask that is not 0. `mask &= mask - 1` moves on to the next.
SB_INLINE uint32_t sb_first_lane(uint32_t mask) {
  return (uint32_t)__builtin_ctz(mask);
}

SB_INLINE uint32_t sb_min_u32(uint32_t a, uint32_t b) {
  return a < b ? a : b;
}

SB_INLINE uint32_t sb_max_u32(uint32_t a, uint32_t b) {
  return a > b ? a : b;
}

/// Wasm has no prefetch, but a load whose value is not used does as well.
SB_INLINE void sb_prefetch(const void *address) {
  (void)*(const volatile uint8_t *)address;
}
