// Turns the caller's rows into a set of valid boxes.
#ifndef SB_BROAD_ROWS_H
#define SB_BROAD_ROWS_H

#include "broad/broad.h"
#include "broad/slices.h"

/// Writes a box and a tag for each valid row of a slice, and returns how many there were.
typedef uint32_t sb_row_reader(const void *rows, sb_slice slice, float *boxes, uint32_t *tags);

/// Makes a set of rows `first` to `first + count - 1`. Returns false, and notes the row, if one is
/// invalid and may not be skipped.
bool sb_read_rows(sb_broad *broad, sb_row_reader *read, const void *rows, uint32_t first,
                  uint32_t count, const sb_broad_options *options, sb_set *set, sb_arena *scratch);

/// The same for boxes: in place where it can, else as a copy that has the margin added.
bool sb_read_boxes(sb_broad *broad, const float *boxes, uint32_t first, uint32_t count,
                   const sb_broad_options *options, sb_set *set, sb_arena *scratch);

/// The same for boxes that are known to need no copy.
sb_set sb_boxes_in_place(sb_broad *broad, const float *boxes, uint32_t first, uint32_t count);

#endif
