#pragma once

#include "broad/balls/scan.h"

/// Returns false, with nothing reported, where the centres are too unevenly spread for a grid or
/// the scratch is too small. A `cell_size` of 0 lets it choose.
bool sb_try_ball_grid(sb_search *search, const sb_ball_job *job, float cell_size, sb_arena scratch);
