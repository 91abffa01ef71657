// A cut is a counting sort, made slice by slice: it counts, sums the counts and scatters the boxes.
#include "broad/boxes/hybrid/cut.h"

#include "broad/bins.h"

#define MAX_STRIPS 512U
// Boxes are scattered in blocks, so that those that need copies are still in the cache for that.
#define BLOCK 512U

// Holds the state of one set's counting sort.
typedef struct sorter {
  int dim;
  sb_set set;
  sb_bins bins;
  sb_span *spans;
  uint32_t slices;
  /// Each slice has an entry for each strip: its count of boxes there, until sum_counts replaces
  /// that with where its next box goes.
  uint32_t *cursors;
  float *boxes;
  uint32_t *tags;
} sorter;

static void count_slice(void *context, sb_slice slice) {
  const sorter *own = context;
  uint32_t strips = own->bins.count;
  uint32_t *counts = own->cursors + slice.index * strips;
  uint32_t ending[MAX_STRIPS];
  __builtin_memset(counts, 0, sizeof(uint32_t) * strips);
  __builtin_memset(ending, 0, sizeof(uint32_t) * strips);
  sb_set set = sb_slice_of(own->dim, &own->set, slice);
  sb_span *spans = own->spans + slice.begin;
  sb_find_spans(own->dim, &set, &own->bins, spans);
  SB_UNROLL_FOUR for (uint32_t i = 0; i < set.count; i++, spans++) {
    counts[spans->first]++;
    ending[spans->last]++;
  }
  // A strip also holds the boxes that began before it and have not ended yet.
  for (uint32_t strip = 0, passing = 0; strip < strips; strip++) {
    counts[strip] += passing;
    passing = counts[strip] - ending[strip];
  }
}

// Turns the counts into cursors. Notes where each strip ends, and returns where the last does.
static uint32_t sum_counts(const sorter *own, uint32_t *ends) {
  uint32_t total = 0;
  for (uint32_t strip = 0; strip < own->bins.count; strip++) {
    for (uint32_t slice = 0; slice < own->slices; slice++) {
      uint32_t *cursor = own->cursors + slice * own->bins.count + strip;
      uint32_t count = *cursor;
      *cursor = total;
      total += count;
    }
    ends[strip] = total;
  }
  return total;
}

SB_INLINE void put(int dim, const sorter *own, uint32_t place, const float *box, uint32_t tag) {
  sb_copy_box(dim, own->boxes + (size_t)place * 2 * (size_t)dim, box);
  own->tags[place] = tag;
}

// Lists the boxes that reach more than one strip, and returns the end of the list.
SB_INLINE uint32_t *list_straddlers(const sb_span *spans, uint32_t begin, uint32_t end,
                                    uint32_t *list) {
  v128_t boxes = wasm_i32x4_add(wasm_i32x4_splat((int32_t)begin), wasm_i32x4_make(0, 1, 2, 3));
  uint32_t *next = list;
  for (uint32_t i = begin; i < end; i += SB_LANES) {
    v128_t own = wasm_v128_load(spans + i);
    // This puts `last - first` in the upper half, and its sign is set unless they are equal.
    next = sb_append_lanes(next, boxes,
                           wasm_i32x4_bitmask(wasm_i16x8_sub(wasm_i32x4_shl(own, 16), own)));
    boxes = wasm_i32x4_add(boxes, wasm_i32x4_splat(SB_LANES));
  }
  while (next > list && next[-1] >= end) next--;
  return next;
}

// Whether a box needs copies is a coin toss, so they are made apart from the rest.
SB_INLINE void scatter(int dim, sorter own, sb_slice slice) {
  uint32_t *cursors = own.cursors + slice.index * own.bins.count;
  uint32_t straddlers[BLOCK + SB_LANES];
  for (uint32_t begin = slice.begin; begin < slice.end; begin += BLOCK) {
    uint32_t end = sb_min_u32(begin + BLOCK, slice.end);
    sb_set rest = sb_slice_of(dim, &own.set, (sb_slice){0, begin, end});
    const sb_span *first = own.spans + begin;
    SB_UNROLL_FOUR for (; rest.count > 0; rest.count--, rest.boxes += 2 * dim)
        put(dim, &own, cursors[first++->first]++, rest.boxes, *rest.tags++);
    const uint32_t *noted = list_straddlers(own.spans, begin, end, straddlers);
    for (const uint32_t *next = straddlers; next < noted; next++) {
      sb_span span = own.spans[*next];
      for (uint32_t strip = span.last; strip > span.first; strip--)
        put(dim, &own, cursors[strip]++, sb_box_at(dim, &own.set, *next),
            own.set.tags[*next] | SB_TAG_COPY(own.bins.axis));
    }
  }
}

static void scatter_slice(void *context, sb_slice slice) {
  const sorter *own = context;
  SB_WITH_DIM(own->dim, scatter, *own, slice);
}

static bool is_worth_making(int dim, const sb_job *job, const sb_cut *cut, size_t scratch_left) {
  uint32_t size = sb_job_size(job);
  uint32_t total = sb_job_size(&cut->all);
  if (total > 2 * size) return false;
  double possible = 0;
  uint32_t largest = 0;
  for (uint32_t strip = 0; strip < cut->strips; strip++) {
    sb_job part = {.sets = job->sets};
    for (uint32_t side = 0; side < job->sets; side++)
      part.set[side].count = cut->ends[side][strip] - (strip ? cut->ends[side][strip - 1] : 0);
    possible += sb_possible_pairs(&part);
    largest = sb_max_u32(largest, sb_job_size(&part));
  }
  // Shedding a few outliers spares little now, but lets the next survey see the rest.
  bool sheds_outliers = largest < size && total <= size + size / 16;
  return (possible <= 0.75 * sb_possible_pairs(job) || sheds_outliers) &&
         sb_set_bytes(dim, total) + sb_job_scratch_bytes(dim, largest) + 256 <= scratch_left;
}

bool sb_try_cut(sb_search *search, const sb_job *job, const sb_spread *across, uint32_t strips,
                sb_cut *cut, sb_arena *scratch) {
  if (strips < 2) return false;
  strips = sb_min_u32(strips, MAX_STRIPS);
  int dim = search->dim;
  sb_arena rest = *scratch;
  sorter sorters[2];
  uint32_t *ends[2];
  *cut = (sb_cut){.all = *job};
  for (uint32_t side = 0; side < job->sets; side++) {
    sorter *own = &sorters[side];
    *own = (sorter){dim, job->set[side], .slices = sb_slice_count(search, job->set[side].count)};
    own->spans = SB_TAKE(&rest, sb_span, own->set.count);
    own->cursors = SB_TAKE(&rest, uint32_t, strips * own->slices);
    cut->ends[side] = ends[side] = SB_TAKE(&rest, uint32_t, strips);
  }
  // Long boxes can more than double the count with their copies. Wider strips then get a try.
  do {
    cut->strips = strips;
    for (uint32_t side = 0; side < job->sets; side++) {
      sorters[side].bins = sb_bins_over(across, strips);
      sb_for_slices(search, job->set[side].count, count_slice, &sorters[side]);
      cut->all.set[side].count = sum_counts(&sorters[side], ends[side]);
    }
    strips /= 3;
  } while (strips >= 2 && sb_job_size(&cut->all) > 2 * sb_job_size(job));
  if (!is_worth_making(dim, job, cut, rest.left)) return false;

  for (uint32_t side = 0; side < job->sets; side++) {
    sb_set *all = &cut->all.set[side];
    all->boxes = sorters[side].boxes = SB_TAKE(&rest, float, (size_t)all->count * 2 * dim);
    all->tags = sorters[side].tags = SB_TAKE(&rest, uint32_t, all->count);
    sb_for_slices(search, job->set[side].count, scatter_slice, &sorters[side]);
  }
  *scratch = rest;
  return true;
}
