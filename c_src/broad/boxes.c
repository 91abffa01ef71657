// Checks the caller's boxes, and turns them into a set.
#include "base/sort.h"
#include "broad/broad.h"

// All ones in the lanes of the axes on which min <= max, which NaN fails; other lanes repeat them.
SB_INLINE v128_t check_box(int dim, const float *box) {
  v128_t head = wasm_v128_load(box);
  v128_t tail = wasm_v128_load(box + 2 * dim - SB_LANES);
  return dim == 2 ? wasm_f32x4_le(wasm_i64x2_shuffle(head, head, 0, 0),
                                  wasm_i64x2_shuffle(head, head, 1, 1))
                  : wasm_f32x4_le(wasm_i32x4_shuffle(head, head, 0, 1, 2, 2),
                                  wasm_i32x4_shuffle(tail, tail, 1, 2, 3, 3));
}

SB_INLINE bool all_valid(int dim, const sb_set *set) {
  v128_t valid = wasm_i32x4_splat(-1);
  const float *box = set->boxes;
  for (const float *end = sb_box_at(dim, set, set->count & ~3U); box < end; box += 8 * dim)
    SB_UNROLL for (int k = 0; k < 4; k++) valid =
        wasm_v128_and(valid, check_box(dim, box + k * 2 * dim));
  for (const float *end = sb_box_at(dim, set, set->count); box < end; box += 2 * dim)
    valid = wasm_v128_and(valid, check_box(dim, box));
  return wasm_i32x4_all_true(valid);
}

// Adding the margin to the maxima alone makes a plain overlap test mean "the gap is within it".
SB_INLINE bool copy_valid(int dim, sb_broad *broad, const sb_broad_options *options, sb_set *set,
                          sb_arena *scratch) {
  float *boxes = SB_TAKE(scratch, float, (size_t)set->count * 2 * dim);
  uint32_t *tags = SB_TAKE(scratch, uint32_t, set->count);
  float margin = (float)options->margin;
  v128_t growth = wasm_f32x4_make(0, dim == 3 ? margin : 0, margin, margin);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < set->count; i++) {
    const float *box = sb_box_at(dim, set, i);
    if (!wasm_i32x4_all_true(check_box(dim, box))) {
      if (sb_broad_skip_row(broad, set->tags[i], options)) continue;
      return false;
    }
    float *copy = boxes + (size_t)kept * 2 * dim;
    v128_t tail = wasm_v128_load(box + 2 * dim - SB_LANES);
    if (dim == 3) wasm_v128_store(copy, wasm_v128_load(box));
    // pmax keeps -Infinity where an infinite margin would make it NaN.
    wasm_v128_store(copy + 2 * dim - SB_LANES, wasm_f32x4_pmax(tail, wasm_f32x4_add(tail, growth)));
    tags[kept++] = set->tags[i];
  }
  *set = (sb_set){boxes, tags, kept};
  return true;
}

bool sb_broad_skip_row(sb_broad *broad, uint32_t row, const sb_broad_options *options) {
  if (options->skip_invalid)
    broad->stats.skipped++;
  else
    broad->stats.invalid_row = row;
  return options->skip_invalid;
}

sb_set sb_broad_rows_in_place(sb_broad *broad, const float *boxes, uint32_t first, uint32_t count) {
  if (count == 0) return (sb_set){boxes, broad->row_numbers, 0};
  sb_count_up(broad->row_numbers, broad->numbered, first + count);
  broad->numbered = sb_max_u32(broad->numbered, first + count);
  return (sb_set){boxes + (size_t)first * 2 * broad->search.dim, broad->row_numbers + first, count};
}

bool sb_broad_read_boxes(sb_broad *broad, const float *boxes, uint32_t first, uint32_t count,
                         const sb_broad_options *options, sb_set *set, sb_arena *scratch) {
  int dim = broad->search.dim;
  *set = sb_broad_rows_in_place(broad, boxes, first, count);
  if (count == 0 || (options->margin == 0 && SB_WITH_DIM(dim, all_valid, set))) return true;
  return SB_WITH_DIM(dim, copy_valid, broad, options, set, scratch);
}
