// Turns the caller's rows into a set of valid boxes, slice by slice.
#pragma once

#include "broad/search.h"

/// Writes a box and a tag for each valid row of a slice, and returns how many there were.
typedef uint32_t sb_row_reader(const void *rows, sb_slice slice, float *boxes, uint32_t *tags);

/// Copies the valid ones among `count` rows into the scratch, in their order.
sb_set sb_read_rows(sb_search *search, sb_row_reader *read, const void *rows, uint32_t count,
                    sb_arena *scratch);

/// Leaves `set` as it is if all its rows are valid and there is no margin. Otherwise replaces it
/// with a copy of the valid ones that has the margin added.
void sb_read_boxes(sb_search *search, sb_set *set, sb_arena *scratch);
