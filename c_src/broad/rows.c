#include "broad/rows.h"

typedef struct reading {
  int dim;
  sb_row_reader *read;
  const void *rows;
  float *boxes;
  uint32_t *tags;
  /// Each slice notes here the part of the copy that it has filled.
  sb_slice *kept;
} reading;

typedef struct box_rows {
  int dim;
  const sb_set *set;
  float margin;
  bool is_valid[SB_MAX_SLICES];
} box_rows;

static void read_slice(void *context, sb_slice slice) {
  reading *own = context;
  float *boxes = own->boxes + (size_t)slice.begin * 2 * own->dim;
  slice.end = slice.begin + own->read(own->rows, slice, boxes, own->tags + slice.begin);
  own->kept[slice.index] = slice;
}

sb_set sb_read_rows(sb_search *search, sb_row_reader *read, const void *rows, uint32_t count,
                    sb_arena *scratch) {
  size_t width = 2 * (size_t)search->dim;
  sb_slice filled[SB_MAX_SLICES];
  reading own = {search->dim, read, rows, .kept = filled};
  own.boxes = SB_TAKE(scratch, float, (size_t)count * 2 * search->dim);
  own.tags = SB_TAKE(scratch, uint32_t, count);
  sb_for_slices(search, count, read_slice, &own);

  // A slice with invalid rows leaves a gap, which the later slices close.
  uint32_t kept = own.kept[0].end;
  for (uint32_t i = 1; i < sb_slice_count(search, count); i++) {
    uint32_t from = own.kept[i].begin;
    uint32_t length = own.kept[i].end - from;
    if (from > kept) {
      __builtin_memmove(own.boxes + kept * width, own.boxes + from * width,
                        sizeof(float) * width * length);
      __builtin_memmove(own.tags + kept, own.tags + from, sizeof(uint32_t) * length);
    }
    kept += length;
  }
  return (sb_set){own.boxes, own.tags, kept};
}

// Sets every lane if min <= max on every axis. NaN fails that comparison too.
SB_INLINE v128_t check_box(int dim, const float *box) {
  v128_t head = wasm_v128_load(box);
  v128_t tail = wasm_v128_load(box + 2 * dim - SB_LANES);
  return dim == 2 ? wasm_f32x4_le(wasm_i64x2_shuffle(head, head, 0, 0),
                                  wasm_i64x2_shuffle(head, head, 1, 1))
                  : wasm_f32x4_le(wasm_i32x4_shuffle(head, head, 0, 1, 2, 2),
                                  wasm_i32x4_shuffle(tail, tail, 1, 2, 3, 3));
}

SB_INLINE bool all_valid(int dim, sb_set set) {
  v128_t valid = wasm_i32x4_splat(-1);
  const float *box = set.boxes;
  for (const float *end = sb_box_at(dim, &set, set.count & ~3U); box < end; box += 8 * dim)
    SB_UNROLL for (int k = 0; k < 4; k++) {
      valid = wasm_v128_and(valid, check_box(dim, box + k * 2 * dim));
    }
  for (const float *end = sb_box_at(dim, &set, set.count); box < end; box += 2 * dim)
    valid = wasm_v128_and(valid, check_box(dim, box));
  return wasm_i32x4_all_true(valid);
}

static void check_slice(void *context, sb_slice slice) {
  box_rows *rows = context;
  sb_set set = sb_slice_of(rows->dim, rows->set, slice);
  rows->is_valid[slice.index] = SB_WITH_DIM(rows->dim, all_valid, set);
}

// Adding the margin to the maxima alone makes a plain overlap test mean "the gap is within it".
SB_INLINE uint32_t copy_valid(int dim, sb_set set, float margin, float *boxes, uint32_t *tags) {
  v128_t growth = wasm_f32x4_make(0, dim == 3 ? margin : 0, margin, margin);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < set.count; i++) {
    const float *box = sb_box_at(dim, &set, i);
    float *copy = boxes + (size_t)kept * 2 * dim;
    v128_t tail = wasm_v128_load(box + 2 * dim - SB_LANES);
    if (dim == 3) wasm_v128_store(copy, wasm_v128_load(box));
    // pmax keeps -Infinity where an infinite margin would make it NaN.
    wasm_v128_store(copy + 2 * dim - SB_LANES, wasm_f32x4_pmax(tail, wasm_f32x4_add(tail, growth)));
    tags[kept] = set.tags[i];
    kept += wasm_i32x4_all_true(check_box(dim, box));
  }
  return kept;
}

static uint32_t read_box_slice(const void *context, sb_slice slice, float *boxes, uint32_t *tags) {
  const box_rows *rows = context;
  sb_set set = sb_slice_of(rows->dim, rows->set, slice);
  return SB_WITH_DIM(rows->dim, copy_valid, set, rows->margin, boxes, tags);
}

void sb_read_boxes(sb_search *search, sb_set *set, sb_arena *scratch) {
  if (set->count == 0) return;
  box_rows own = {.dim = search->dim, .set = set, .margin = (float)search->options.margin};
  if (search->options.margin == 0) {
    sb_for_slices(search, set->count, check_slice, &own);
    uint32_t slices = sb_slice_count(search, set->count);
    while (slices > 0 && own.is_valid[slices - 1]) slices--;
    if (slices == 0) return;
  }
  *set = sb_read_rows(search, read_box_slice, &own, set->count, scratch);
}
