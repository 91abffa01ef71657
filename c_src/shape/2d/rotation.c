// Sine and cosine from +, - and * alone, so that every platform gets the same bits.
#include "shape/2d/convex.h"

#define QUARTER_TURN 0x1.921fb54442d18p0

// Below this, a count of quarter turns times a 33-bit piece of pi / 2 is exact.
#define SMALL_ANGLE 0x1p20

// 1 / (2 pi) in binary. The first word is the part before the point.
static const uint64_t TURNS_PER_RADIAN[] = {
    0x0000000000000000, 0x28BE60DB9391054A, 0x7F09D5F47D4D3770, 0x36D8A5664F10E410,
    0x7F9458EAF7AEF158, 0x6DC91B8E909374B8, 0x01924BBA82746487, 0x3F877AC72C4A69CF,
    0xBA208D7D4BAED121, 0x3A671C09AD17DF90, 0x4E64758E60D4CE7D, 0x272117E2EF7E4A0E,
    0xC7FE25FFF7816603, 0xFBCBC462D6829B47, 0xDB4D9FB3C9F2C26D, 0xD3D18FD9A797FA8B,
    0x5D49EEB1FAF97C5E, 0xCF41CE7DE294A4BA, 0x9AFED7EC47E35742};

typedef struct reduced {
  uint32_t quarter_turns;
  /// Within an eighth of a turn of 0.
  double rest;
} reduced;

static reduced reduce_small(double angle) {
  double turns = __builtin_floor(angle * (1 / QUARTER_TURN) + 0.5);
  double rest = angle - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a6p-34;
  return (reduced){(uint32_t)turns, rest - turns * 0x1.3198a2e037073p-69};
}

// Payne-Hanek reduction: it multiplies the angle by 1 / (2 pi) in fixed point, one bit at a time,
// and lets whole turns overflow out of the sum.
static reduced reduce_large(double angle) {
  uint64_t bits;
  __builtin_memcpy(&bits, &angle, sizeof bits);
  uint64_t mantissa = bits | 1ULL << 52;
  uint32_t lowest = (uint32_t)(bits >> 52 & 0x7FF) + 64 - 1075;
  uint64_t turn = 0;
  for (uint32_t bit = 0; bit <= 52; bit++) {
    const uint64_t *word = TURNS_PER_RADIAN + (lowest + bit) / 64;
    uint32_t shift = (lowest + bit) % 64;
    if (mantissa >> bit & 1) turn += word[0] << shift | word[1] >> 1 >> (63 - shift);
  }
  uint64_t quarters = (turn + (1ULL << 61)) >> 62;
  double rest = (double)(int64_t)(turn - (quarters << 62)) * 0x1p-62 * QUARTER_TURN;
  return (reduced){(uint32_t)quarters, rest};
}

// The Taylor series of the cosine and of sin(x) / x side by side, from the last term that matters.
static const double SERIES[][2] = {
    {1 / 20922789888000.0, 1 / 355687428096000.0},
    {-1 / 87178291200.0, -1 / 1307674368000.0},
    {1 / 479001600.0, 1 / 6227020800.0},
    {-1 / 3628800.0, -1 / 39916800.0},
    {1 / 40320.0, 1 / 362880.0},
    {-1 / 720.0, -1 / 5040.0},
    {1 / 24.0, 1 / 120.0},
    {-1 / 2.0, -1 / 6.0},
};

sb_rotation sb_rotation_from_angle(double angle) {
  if (angle == 0) return (sb_rotation){1, 0};
  double size = __builtin_fabs(angle);
  reduced turn = size < SMALL_ANGLE ? reduce_small(size) : reduce_large(size);
  v128_t square = wasm_f64x2_splat(turn.rest * turn.rest);
  v128_t sums = wasm_f64x2_splat(0);
  SB_UNROLL for (size_t term = 0; term < sizeof SERIES / sizeof *SERIES; term++) {
    sums = wasm_f64x2_mul(wasm_f64x2_add(sums, wasm_v128_load(SERIES[term])), square);
  }
  sb_vec unit = sb_xy(1 + wasm_f64x2_extract_lane(sums, 0),
                      turn.rest + turn.rest * wasm_f64x2_extract_lane(sums, 1));
  // A table, as branches on the quadrant would be mispredicted half of the time.
  static const sb_rotation QUARTERS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  unit = sb_rotate(QUARTERS[turn.quarter_turns & 3], unit);
  return (sb_rotation){unit.x, unit.y * __builtin_copysign(1, angle)};
}

bool sb_normalise_orientation(sb_orientation *orientation) {
  *orientation += 0.0;
  return __builtin_isfinite(*orientation);
}

// To flip y is to flip x and make half a turn.
sb_placed sb_flipped(const sb_placed *placed, uint32_t flips) {
  sb_placed flipped = *placed;
  flipped.shape = sb_flipped_shape(placed->shape, flips);
  if (placed->shape->to_mirror != 0 && (flips & SB_FLIP_Y))
    flipped.rotation = (sb_rotation){-placed->rotation.cos, -placed->rotation.sin};
  return flipped;
}
