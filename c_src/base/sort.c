#include "base/sort.h"

#define INSERTION_LIMIT 24U
#define WIDE_DIGITS_FROM 1024U

void sb_prefix_sum(uint32_t *counts, uint32_t length) {
  v128_t zero = wasm_i32x4_splat(0);
  v128_t total = zero;
  for (uint32_t *at = counts; at < counts + length; at += SB_LANES) {
    v128_t own = wasm_v128_load(at);
    v128_t sum = wasm_i32x4_add(own, wasm_i32x4_shuffle(zero, own, 3, 4, 5, 6));
    sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(zero, sum, 2, 3, 4, 5));
    wasm_v128_store(at, wasm_i32x4_add(total, wasm_i32x4_sub(sum, own)));
    total = wasm_i32x4_add(total, wasm_i32x4_shuffle(sum, sum, 3, 3, 3, 3));
  }
}

static void insertion_sort(const uint32_t *keys, uint32_t count, uint32_t *order) {
  for (uint32_t i = 0; i < count; i++) {
    uint32_t at = i;
    for (; at > 0 && keys[order[at - 1]] > keys[i]; at--) order[at] = order[at - 1];
    order[at] = i;
  }
}

void sb_sort_by_key(const uint32_t *keys, uint32_t count, uint32_t *order, sb_arena scratch) {
  if (count <= INSERTION_LIMIT) {
    insertion_sort(keys, count, order);
    return;
  }
  // Three passes of 11 bits, or four of 8 where clearing the larger table would cost more.
  uint32_t bits = count < WIDE_DIGITS_FROM ? 8 : 11;
  uint32_t digits = 1U << bits;
  uint32_t *starts = SB_TAKE(&scratch, uint32_t, digits);
  uint32_t *from = order;
  uint32_t *to = SB_TAKE(&scratch, uint32_t, count);
  uint32_t differing = 0;
  for (uint32_t i = 0; i < count; i++) {
    order[i] = i;
    differing |= keys[i] ^ keys[0];
  }
  for (uint32_t shift = 0; shift < 32; shift += bits) {
    if (((differing >> shift) & (digits - 1)) == 0) continue;
    __builtin_memset(starts, 0, sizeof(uint32_t) * digits);
    for (uint32_t i = 0; i < count; i++) starts[(keys[i] >> shift) & (digits - 1)]++;
    sb_prefix_sum(starts, digits);
    for (uint32_t i = 0; i < count; i++) {
      uint32_t item = from[i];
      to[starts[(keys[item] >> shift) & (digits - 1)]++] = item;
    }
    uint32_t *sorted = to;
    to = from;
    from = sorted;
  }
  if (from != order) __builtin_memcpy(order, from, sizeof(uint32_t) * count);
}

double sb_median(double samples[SB_MEDIAN_SAMPLES]) {
  for (uint32_t i = 1; i < SB_MEDIAN_SAMPLES; i++) {
    double value = samples[i];
    uint32_t at = i;
    for (; at > 0 && samples[at - 1] > value; at--) samples[at] = samples[at - 1];
    samples[at] = value;
  }
  return samples[SB_MEDIAN_SAMPLES / 2];
}
