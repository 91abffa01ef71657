// unpack.wasm, which turns the embedded text of another module back into its bytes: base64, and
// then an LZ4 block. This runs once, and JS would spend most of a first call interpreting such
// loops.
#include "wasm/kernel.h"

// Both loops move 16 bytes at a time, and so may go that far past the end of what they work on.
#define STEP 16

extern uint8_t __heap_base; // NOLINT(bugprone-reserved-identifier): the linker's name for it.

// What each of 16 characters stands for. A to Z are 0 to 25, and then come a to z, 0 to 9, + and /.
static v128_t sextets_of(v128_t text) {
  static const struct {
    int8_t first, value;
  } runs[] = {{'+', 62}, {'/', 63}, {'0', 52}, {'A', 0}, {'a', 26}};
  v128_t offset = wasm_i8x16_splat(0);
#pragma clang loop unroll(full)
  for (int i = 0; i < 5; i++) {
    offset = wasm_v128_bitselect(wasm_i8x16_splat((int8_t)(runs[i].value - runs[i].first)), offset,
                                 wasm_i8x16_ge(text, wasm_i8x16_splat(runs[i].first)));
  }
  return wasm_v128_and(wasm_i8x16_add(text, offset), wasm_i8x16_splat(63));
}

static void decode_base64(uint8_t *text, uint32_t length) {
  for (uint32_t from = 0, to = 0; from < length; from += STEP, to += STEP / 4 * 3) {
    v128_t sextets = sextets_of(wasm_v128_load(text + from));
    // Each two sextets become 12 bits, and each two of those the three low bytes of a lane.
    v128_t low_bytes = wasm_v128_and(sextets, wasm_i16x8_splat(0xff));
    v128_t pairs = wasm_v128_or(wasm_i16x8_shl(low_bytes, 6), wasm_u16x8_shr(sextets, 8));
    v128_t fours = wasm_i32x4_dot_i16x8(pairs, wasm_i16x8_make(4096, 1, 4096, 1, 4096, 1, 4096, 1));
    wasm_v128_store(text + to, wasm_i8x16_shuffle(fours, fours, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13,
                                                  12, 0, 0, 0, 0));
  }
}

// `count` is half of a token. At 15 it goes on in the bytes that follow.
static uint32_t read_count(const uint8_t **from, uint32_t count) {
  for (uint32_t more = count == 15 ? 255 : 0; more == 255; count += more) more = *(*from)++;
  return count;
}

// Only the first `stride` bytes of each step are kept, so that a match can repeat itself.
static uint8_t *copy(uint8_t *to, const uint8_t *from, uint32_t count, uint32_t stride) {
  for (uint32_t i = 0; i < count; i += stride) wasm_v128_store(to + i, wasm_v128_load(from + i));
  return to + count;
}

static void decode_lz4(const uint8_t *from, uint8_t *to, const uint8_t *end) {
  for (;;) {
    uint32_t token = *from++;
    uint32_t literals = read_count(&from, token >> 4);
    to = copy(to, from, literals, STEP);
    if (to >= end) return;
    from += literals;
    uint32_t distance = from[0] | from[1] << 8;
    from += 2;
    to = copy(to, to - distance, read_count(&from, token & 15) + 4,
              distance < STEP ? distance : STEP);
  }
}

/// Grows the memory for a text of `length` and a result of `size`. Returns where the text goes.
SB_EXPORT(reserve) uint8_t *reserve(uint32_t length, uint32_t size) {
  __builtin_wasm_memory_grow(0, (length + size + 2 * STEP) / SB_PAGE_BYTES + 1);
  return &__heap_base;
}

/// Returns where the result is.
SB_EXPORT(unpack) uint8_t *unpack(uint32_t length, uint32_t size) {
  uint8_t *text = &__heap_base;
  uint8_t *result = text + length + STEP;
  decode_base64(text, length);
  decode_lz4(text, result, result + size);
  return result;
}
