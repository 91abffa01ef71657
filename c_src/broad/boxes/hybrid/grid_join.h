#pragma once

#include "broad/survey.h"

/// Finds the pairs between two sets, if all their boxes are small and evenly enough spread.
/// Otherwise it reports nothing.
bool sb_try_grid_join(sb_search *search, const sb_job *job, const sb_survey *survey,
                      sb_arena scratch);
