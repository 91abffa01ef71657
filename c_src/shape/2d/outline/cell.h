// Cells: the convex areas between a floor and a ceiling, which the sweep line turns into parts.
#pragma once

#include "shape/2d/outline/sweep_line.h"
#include "shape/2d/part_tree.h"

/// Starts a cell above `floor` with an upright cut through `point`.
void sb_cell_open(sb_part_list *parts, sb_side *floor, const sb_side *ceiling, sb_vec point);

/// Takes the cell above `floor` round the corner from `from`, its floor or its ceiling, to `to`.
/// Returns false if it would no longer be convex, or is full.
bool sb_cell_extend(sb_side *floor, const sb_side *from, sb_side *to);

/// Ends the cell above `floor` with an upright cut through `point`, and adds it to the parts.
void sb_cell_close(sb_part_list *parts, sb_side *floor, const sb_side *ceiling, sb_vec point);

/// Adds a stretch that ends at `point` to the parts, as a line, if it is a spike.
void sb_stretch_close(sb_part_list *parts, const sb_side *side, sb_vec point);
