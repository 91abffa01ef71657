#pragma once

#include "broad/balls/scan.h"

/// Searches with brute force or the grid for balls, if one suits. Otherwise it reports nothing.
bool sb_try_ball_search(sb_search *search, sb_ball_job *job, sb_arena scratch);

/// Returns a box for each valid ball, and makes the search drop pairs whose balls do not touch.
/// The job must last until the search ends.
sb_set sb_enclose_balls(sb_search *search, const sb_ball_job *job, sb_arena *scratch);
